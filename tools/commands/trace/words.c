/* What each kind of step says. */
#include "commands/trace/words.h"

#include "draw/boards/domains.h"
#include "draw/scene/notation.h"
#include "support/spelling.h"

#include <backtrack/private.h>

#define MOST_LISTED 12
#define MOST_NARROWED 4
#define MOST_CONFLICTS 32

/* ---- Parts ---- */

const char *relation_sign(BtRelation relation)
{
    return BT_WORDS("=", "!=", "<=", ">", "<", ">=")[relation];
}

static void say_name(GString *text, const Trace *trace, const char *before, int var)
{
    bt_append_name(g_string_append(text, before), trace->model, var);
}

void append_value(GString *text, const Trace *trace, int var, int value)
{
    (trace->is_drawn ? append_drawn_value : bt_append_value)(text, trace->model, var, value,
                                                             trace->base);
}

void append_tried(GString *text, const Trace *trace, const Step *step)
{
    if (step->variable == BT_NO_VARIABLE) {
        g_string_append(text, "start");
    } else if (step->relation == BT_EQ) {
        (trace->is_drawn ? append_drawn_choice : bt_append_choice)(
            text, trace->model, step->variable, step->value, trace->base);
    } else {
        say_name(text, trace, "", step->variable);
        g_string_append_printf(text, " %s ", relation_sign(step->relation));
        append_value(text, trace, step->variable, step->value);
    }
}

void append_listed(GString *text, const Trace *trace, const Step *step)
{
    g_string_append_c(text, '{');
    for (int i = 0; i < step->list_length; i++) {
        if (i == MOST_LISTED - 2 && step->list_length > MOST_LISTED) {
            g_string_append(text, ", ...");
            i = step->list_length - 1;
        }
        say_name(text, trace, i > 0 ? ", " : "", step->list[i]);
    }
    g_string_append_c(text, '}');
}

void append_arc(GString *text, const Trace *trace, const Step *step)
{
    const bool has_ends = step->revision.other != BT_NO_VARIABLE;

    say_name(text, trace, "", step->revision.variable);
    if (has_ends)
        say_name(text, trace, " against ", step->revision.other);
    /* A constraint with no name is called by its variables, which have just been given. */
    if (!has_ends || !g_str_has_prefix(step->reason, "the constraint on "))
        g_string_append_printf(text, " (%s)", step->reason);
}

/* " red: 1, green: 0", or where the values are places in a row, " 1 0 2". */
static void say_conflicts(GString *text, const Trace *trace, const Step *step)
{
    const int var = step->variable, low = bt_lowest_value(trace->model, var);
    const bool are_places = bt_value_kind(trace->model, var) == BT_POSITION;

    for (int i = 0; i < step->list_length; i++) {
        if (step->list_length > MOST_CONFLICTS && low + i != step->value &&
            low + i != step->values[var])
            continue;
        if (!are_places || step->list_length > MOST_CONFLICTS) {
            g_string_append(text, g_ascii_isdigit(text->str[text->len - 1]) ? ", " : " ");
            append_value(text, trace, var, low + i);
            g_string_append_c(text, ':');
        }
        g_string_append_printf(text, " %d", step->list[i]);
    }
}

static void say_waiting(GString *text, const Trace *trace, const Step *step)
{
    const int count = g_tree_nnodes(step->waiting);
    GTreeNode *entry = g_tree_node_first(step->waiting);
    gint64 best = 0;

    g_string_append(text, count > 0 ? "waiting:" : "none waiting");
    for (int i = 0; i < MIN(count, MOST_LISTED); i++, entry = g_tree_node_next(entry)) {
        const Waiting *node = g_tree_node_value(entry);

        g_string_append_printf(text, "%s %" G_GUINT64_FORMAT, i > 0 ? "," : "", node->node);
        if (node->has_bound)
            g_string_append_printf(text, " (%s)", bt_score_text(trace->model, node->bound).text);
    }
    if (count > MOST_LISTED)
        g_string_append_printf(text, " and %d more", count - MOST_LISTED);
    if (bt_best_score(step->event->search, &best))
        g_string_append_printf(text, "; best so far %s", bt_score_text(trace->model, best).text);
}

/* ---- Outcomes ---- */

static void say_narrowed(GString *text, const Trace *trace, const Step *step, int var)
{
    const int low = bt_lowest_left(step->event->search, var);
    const int high = bt_highest_left(step->event->search, var);

    say_name(text, trace, "", var);
    append_value(g_string_append(text, " to "), trace, var, low);
    if (high > low)
        append_value(g_string_append(text, ".."), trace, var, high);
}

static void say_accepted(GString *text, const Trace *trace, const Step *step)
{
    const gsize start = text->len;
    const guint narrowed = step->narrowed->len;

    for (guint i = 0; i < MIN(narrowed, MOST_NARROWED); i++)
        say_narrowed(g_string_append(text, i > 0 ? ", " : "narrow "), trace, step,
                     g_array_index(step->narrowed, int, i));
    if (narrowed > MOST_NARROWED)
        g_string_append_printf(text, " and %u more", narrowed - MOST_NARROWED);
    if (step->pruned > 0)
        g_string_append_printf(text, "%sprune %d value%s", text->len > start ? "; " : "",
                               step->pruned, plural(step->pruned));
    if (step->has_bound)
        g_string_append_printf(text, "%sbound %s", text->len > start ? "; " : "",
                               bt_score_text(trace->model, step->bound).text);
}

/* The solution is given by the problem's own label if it has one, and else by its values. */
static void say_solution(GString *text, const Trace *trace, const Step *step)
{
    const BtEvent *event = step->event;

    if (bt_model_info(trace->model)->goal == BT_NO_OBJECTIVE)
        g_string_append_printf(text, "solution %" G_GUINT64_FORMAT, step->solution_number);
    else
        g_string_append_printf(text, "%ssolution, scoring %s",
                               event->supersedes && step->solution_number > 1 ? "better " : "",
                               bt_score_text(trace->model, event->score).text);
    if (event->weight > 1)
        g_string_append_printf(text, ", which stands for %" G_GUINT64_FORMAT, event->weight);
    if (trace->is_drawn)
        return;

    const gsize start = g_string_append(text, ": ")->len;
    bt_append_label(text, trace->model, event->values, trace->base);
    if (text->len == start)
        append_values(text, trace->model, event->values, trace->base);
}

static void say_removed(GString *text, const Trace *trace, const Step *step)
{
    const Revision *revision = &step->revision;

    g_string_append(text, revision->removed->len > 0 ? "remove " : "no change");
    append_set(text, trace->model, revision->variable, revision->removed, trace->base,
               (Listing){trace->is_drawn ? append_drawn_value : bt_append_value, ", ", 4});
}

void append_outcome(GString *text, const Trace *trace, const Step *step)
{
    if (step->kind == STEP_ACCEPT)
        say_accepted(text, trace, step);
    else if (step->kind == STEP_REJECT)
        g_string_append_printf(text, "reject, %s", step->reason);
    else if (step->kind == STEP_SOLUTION)
        say_solution(text, trace, step);
    else if (step->kind == STEP_UNJUDGED)
        g_string_append(text, "stopped before it was judged");
    else if (step->kind == STEP_REVISE)
        say_removed(text, trace, step);
}

/* ---- Whole steps ---- */

static void say_node(GString *text, const Trace *trace, const Step *step)
{
    if (step->kind == STEP_SOLUTION && (trace->traits & BT_LOCAL_SEARCH))
        g_string_append(text, "no conflict is left");
    else
        append_tried(g_string_append(text, step->level > 0 ? "try " : ""), trace, step);

    const gsize start = g_string_append(text, ": ")->len;
    append_outcome(text, trace, step);
    if (text->len == start)
        g_string_truncate(text, start - 2);
}

/* A problem that labels its choices ("with 3") has variables that its user never sees. */
static void say_back(GString *text, const Trace *trace, const Step *step)
{
    const bool has_labels = bt_model_info(trace->model)->has_choice_labels;
    const int var = step->exhausted_variable;

    append_tried(g_string_append(text, has_labels ? "back up from '" : "back up from "), trace,
                 step);
    g_string_append(text, has_labels ? "': " : ": ");
    if (var != BT_NO_VARIABLE && trace->forced[var] != bt_given_value(trace->model, var))
        g_string_append(text, "the path allows nothing else");
    else if (has_labels || var == BT_NO_VARIABLE)
        g_string_append(text, "nothing more to try");
    else
        say_name(text, trace, "no more values for ", var);
}

static void say_jump(GString *text, const Trace *trace, const Step *step)
{
    if (step->target_variable == BT_NO_VARIABLE)
        g_string_append(text, "backjump to the start");
    else
        say_name(text, trace, "backjump to ", step->target_variable);
    say_name(text, trace, ": no more values for ", step->exhausted_variable);
    append_listed(g_string_append(text, ", whose conflict set is "), trace, step);
}

static void say_revision(GString *text, const Trace *trace, const Step *step)
{
    append_arc(g_string_append(text, "revise "), trace, step);
    append_outcome(g_string_append(text, ": "), trace, step);
    if (step->list_length > 0)
        append_listed(g_string_append(text, "; queue "), trace, step);
}

static void say_turn(GString *text, const Trace *trace, const Step *step)
{
    g_string_append_printf(text, "%s node %" G_GUINT64_FORMAT,
                           step->kind == STEP_KILL ? "kill" : "expand", step->node);
    if (step->kind == STEP_KILL)
        g_string_append_printf(text, ": %s", step->reason);
    else if (step->has_bound)
        g_string_append_printf(text, " (%s)", bt_score_text(trace->model, step->bound).text);
    say_waiting(g_string_append(text, "; "), trace, step);
}

static void say_move(GString *text, const Trace *trace, const Step *step)
{
    const int var = step->variable, from = step->values[var];

    say_name(text, trace, from == BT_UNSET ? "set " : from == step->value ? "keep " : "move ", var);
    if (from != BT_UNSET && from != step->value)
        append_value(g_string_append(text, " from "), trace, var, from);
    append_value(g_string_append(text, from == step->value ? " at " : " to "), trace, var,
                 step->value);
    say_conflicts(g_string_append(text, "; conflicts"), trace, step);
}

void append_step(GString *text, const Trace *trace, const Step *step)
{
    static void (*const sayers[])(GString *, const Trace *, const Step *) = {
        [STEP_ACCEPT] = say_node,   [STEP_REJECT] = say_node,     [STEP_SOLUTION] = say_node,
        [STEP_UNJUDGED] = say_node, [STEP_BACK] = say_back,       [STEP_JUMP] = say_jump,
        [STEP_TRY] = say_node,      [STEP_REVISE] = say_revision, [STEP_EXPAND] = say_turn,
        [STEP_KILL] = say_turn,     [STEP_MOVE] = say_move,
    };

    sayers[step->kind](text, trace, step);
}
