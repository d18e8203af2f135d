/* A caption is shorter than a line of the trace, as the board above it says the rest. */
#include "commands/trace/captions.h"

#include "commands/trace/words.h"
#include "draw/scene/notation.h"

#include <backtrack/private.h>

#define FEW_VALUES 3
#define MAX_VALUES_NAMED 9

char *letter_of(guint index)
{
    const char last = (char)('a' + index % 26);

    return index < 26 ? g_strdup_printf("(%c)", last)
                      : g_strdup_printf("(%c%c)", (char)('a' + index / 26 - 1), last);
}

bool shows_each_rejection(const BtModel *model, int var)
{
    return !moves_its_piece(model, var) &&
           (gint64)bt_highest_value(model, var) - bt_lowest_value(model, var) < FEW_VALUES;
}

/* Where neither dots nor boards show them, the caption names the rejected values. */
static void append_rejected(GString *text, const Trace *trace, const Position *position)
{
    const BtModel *model = trace->model;
    const int count = position->rejected_count;

    if (count == 0 || moves_its_piece(model, position->rejected->variable) ||
        shows_each_rejection(model, position->rejected->variable))
        return;
    if (count > MAX_VALUES_NAMED) {
        g_string_append_printf(text, " (%d values rejected)", count);
        return;
    }
    for (int i = 0; i < count; i++) {
        g_string_append(text, i == 0 ? " (not " : ", ");
        append_value(text, trace, position->rejected[i].variable, position->rejected[i].value);
    }
    g_string_append_c(text, ')');
}

static void append_retreat(GString *text, const Trace *trace, const Step *step)
{
    const BtModel *model = trace->model;

    if (bt_model_info(model)->has_choice_labels || step->exhausted_variable == BT_NO_VARIABLE) {
        g_string_append(text, "dead end:\n");
    } else {
        bt_append_name(text, model, step->exhausted_variable);
        g_string_append(text, " is stuck:\n");
    }
    if (step->kind == STEP_BACK)
        g_string_append(text, "back up");
    else if (step->target_variable == BT_NO_VARIABLE)
        g_string_append(text, "give up");
    else
        bt_append_name(g_string_append(text, "jump to "), model, step->target_variable);
    if (step->kind == STEP_JUMP)
        append_listed(g_string_append(text, "\nconflict set "), trace, step);
}

/* Why the node died; or else that it is a solution, and its label or score. */
static void append_verdict(GString *text, const BtModel *model, const Step *step, int base)
{
    g_autoptr(GString) note = g_string_new(NULL);

    if (step->kind == STEP_REJECT)
        g_string_append(note, step->reason);
    else
        bt_append_label(note, model, step->event->values, base);
    if (step->kind == STEP_SOLUTION) {
        if (note->len == 0 && bt_model_info(model)->goal != BT_NO_OBJECTIVE)
            g_string_printf(note, "scoring %s", bt_score_text(model, step->event->score).text);
        g_string_prepend(note, note->len > 0 ? "solution: " : "solution");
    }
    if (step->kind == STEP_ACCEPT && step->waiting && step->has_bound)
        g_string_printf(note, "bound %s", bt_score_text(model, step->bound).text);
    if (note->len > 0)
        g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", note->str);
}

char *caption_of(const Trace *trace, const Step *step, const Position *position)
{
    GString *text = g_string_new(NULL);

    if (step->kind == STEP_EXPAND || step->kind == STEP_KILL) {
        append_step(text, trace, step);
        g_string_replace(text, "; ", "\n", 0);
    } else if (step->kind == STEP_MOVE) {
        append_step(text, trace, step);
        g_string_replace(text, "; conflicts", "\nconflicts", 0);
        if (position->conflicts)
            g_string_truncate(text, (gsize)(strrchr(text->str, '\n') - text->str));
    } else if (makes_a_node(step)) {
        if (step->waiting)
            g_string_printf(text, "node %" G_GUINT64_FORMAT ": ", step->node);
        if (!(trace->traits & BT_LOCAL_SEARCH))
            append_tried(text, trace, step);
        append_rejected(text, trace, position);
        append_verdict(text, trace->model, step, trace->base);
    } else {
        append_retreat(text, trace, step);
    }
    return typeset_for(trace->model, text);
}
