/* A trace as a lettered strip of boards, as in Horowitz and Sahni. There is a board for each value
 * that is accepted and for each dead end. A value that clashes at once gets no board of its own,
 * but a dot on the next one. */
#include "trace/trace.h"

#include "cli/signals.h"
#include "pictures/gallery.h"

#define MAX_PANELS 200
#define MAX_VARIABLES 10000
#define MAX_VALUES_NAMED 9

typedef struct {
    const Trace *trace;
    const BtModelInfo *info;
    GArray *panels;
    GPtrArray *owned;    /* what the panels point to */
    GPtrArray *rejected; /* for each node of the path, the Choices turned down just below it */
    bool has_unseen_dots;
} Strip;

static void *own(Strip *strip, void *memory)
{
    g_ptr_array_add(strip->owned, memory);
    return memory;
}

/* (a) to (z), then (aa). */
static char *letter_of(guint index)
{
    const char last = (char)('a' + index % 26);

    return index < 26 ? g_strdup_printf("(%c)", last)
                      : g_strdup_printf("(%c%c)", (char)('a' + index / 26 - 1), last);
}

static void keep_choices(Strip *strip, GArray *choices, const Choice **list, int *count)
{
    *count = (int)choices->len;
    *list = own(strip, g_array_free(choices, FALSE));
}

static void add_missing_values(GArray *pruned, const BtModel *model, const BtSearch *search,
                               int var)
{
    int left = BT_UNSET;
    bool has_more = bt_next_in_domain(search, var, &left);

    for (gint64 value = bt_lowest_value(model, var); value <= bt_highest_value(model, var);
         value++) {
        if (has_more && value == left)
            has_more = bt_next_in_domain(search, var, &left);
        else
            g_array_append_vals(pruned, &(Choice){var, (int)value}, 1);
    }
}

/* What look-ahead has struck out, if there is a grid to shade. */
static GArray *pruned_choices(const Strip *strip, const BtEvent *event)
{
    GArray *pruned = g_array_new(FALSE, FALSE, sizeof(Choice));

    if ((strip->trace->traits & BT_PRUNES_DOMAINS) && strip->info->board)
        for (int var = 0; var < strip->info->variable_count; var++)
            if (event->values[var] == BT_UNSET)
                add_missing_values(pruned, strip->trace->model, event->search, var);
    return pruned;
}

/* The values of `var` that were turned down below the node at `level`. Those that `perm` passed
 * over, being in use, have a dot too, as they do in the books. */
static GArray *dotted_choices(const Strip *strip, const int *values, int level, int var)
{
    GArray *dotted = g_array_copy(strip->rejected->pdata[level]);

    if (!strip->info->is_permutation || (strip->trace->traits & BT_PRUNES_DOMAINS) ||
        var == BT_NO_VARIABLE || !moves_its_piece(strip->trace->model, var))
        return dotted;
    for (int other = 0; other < strip->info->variable_count; other++) {
        const int used = values[other];

        if (used != BT_UNSET && (values[var] == BT_UNSET || used < values[var]))
            g_array_append_vals(dotted, &(Choice){var, used}, 1);
    }
    return dotted;
}

/* Where no dots can show them, the caption names the rejected values. */
static void append_rejected(GString *text, const Trace *trace, const Position *position)
{
    const int count = position->rejected_count;

    if (count == 0 || moves_its_piece(trace->model, position->rejected->variable))
        return;
    if (count > MAX_VALUES_NAMED) {
        g_string_append_printf(text, " (%d values rejected)", count);
        return;
    }
    for (int i = 0; i < count; i++) {
        const Choice *choice = &position->rejected[i];

        g_string_append(text, i == 0 ? " (not " : ", ");
        if (bt_model_info(trace->model)->has_choice_labels)
            bt_append_choice(text, trace->model, choice->variable, choice->value, trace->base);
        else
            bt_append_value(text, trace->model, choice->variable, choice->value, trace->base);
    }
    g_string_append_c(text, ')');
}

static char *caption_of(const Trace *trace, const Step *step, const Position *position)
{
    GString *text = g_string_new(NULL);

    if (!makes_a_node(step)) {
        bt_append_name(text, trace->model, step->spent_variable);
        g_string_append(text, " is stuck: ");
        if (step->kind == STEP_BACK)
            g_string_append(text, "back up");
        else if (step->target_variable == BT_NO_VARIABLE)
            g_string_append(text, "give up");
        else
            bt_append_name(g_string_append(text, "jump to "), trace->model, step->target_variable);
        return g_string_free(text, FALSE);
    }
    if (step->variable == BT_NO_VARIABLE)
        g_string_append(text, "start");
    else
        bt_append_choice(text, trace->model, step->variable, step->value, trace->base);
    append_rejected(text, trace, position);
    if (step->kind == STEP_REJECT)
        g_string_append_printf(text, ": %s", step->reason);
    if (step->kind == STEP_SOLUTION)
        g_string_append(text, ": solution");
    if (step->kind == STEP_SOLUTION && bt_model_info(trace->model)->goal != BT_NO_OBJECTIVE)
        g_string_append_printf(text, ", scoring %" G_GINT64_FORMAT, step->event->score);
    return g_string_free(text, FALSE);
}

static void add_panel(Strip *strip, const Step *step)
{
    const BtEvent *event = step->event;
    const bool is_node = makes_a_node(step);
    Position position = {
        .values = own(strip, g_memdup2(event->values, strip->info->variable_count * sizeof(int))),
        .newest = is_node ? step->variable : BT_NO_VARIABLE,
        .dead = step->kind == STEP_REJECT,
    };

    if (position.dead) {
        position.clashing =
            own(strip, g_memdup2(event->culprits, event->culprit_count * sizeof(int)));
        position.clashing_count = event->culprit_count;
    }
    keep_choices(strip, pruned_choices(strip, event), &position.pruned, &position.pruned_count);
    if (!is_node || step->level > 0)
        keep_choices(strip,
                     is_node
                         ? dotted_choices(strip, event->values, step->level - 1, step->variable)
                         : dotted_choices(strip, event->values, step->level, step->spent_variable),
                     &position.rejected, &position.rejected_count);

    const Panel panel = {strip->trace->model, position, own(strip, letter_of(strip->panels->len)),
                         own(strip, caption_of(strip->trace, step, &position))};

    g_array_append_val(strip->panels, panel);
    strip->has_unseen_dots = false;
}

static bool deserves_a_panel(const Strip *strip, const Step *step)
{
    switch (step->kind) {
    case STEP_ACCEPT: /* the root is worth a board only if something has happened to it */
        return step->level > 0 || step->pruned > 0;
    case STEP_REJECT:
        return step->level == 0 || step->event->cause != BT_CAUSE_CONFLICT ||
               (strip->trace->traits & BT_TESTS_AT_LEAVES);
    case STEP_BACK:
        return strip->has_unseen_dots;
    default:
        return step->kind != STEP_UNJUDGED;
    }
}

static bool take_step(const Step *step, void *data)
{
    Strip *strip = data;

    if (deserves_a_panel(strip, step))
        add_panel(strip, step);
    else if (step->kind == STEP_REJECT)
        strip->has_unseen_dots = true;
    if (step->kind == STEP_REJECT && step->level > 0)
        g_array_append_vals(strip->rejected->pdata[step->level - 1],
                            &(Choice){step->variable, step->value}, 1);
    if (step->kind == STEP_ACCEPT) {
        g_ptr_array_set_size(strip->rejected, step->level);
        g_ptr_array_add(strip->rejected, g_array_new(FALSE, FALSE, sizeof(Choice)));
    }
    return strip->panels->len <= MAX_PANELS;
}

static bool write_strip(const Strip *strip, const BtResult *result, PictureFormat format,
                        GError **error)
{
    const Trace *trace = strip->trace;
    const Gallery gallery = {
        .panels = (const Panel *)(void *)strip->panels->data,
        .count = (int)strip->panels->len,
        .title = trace->title,
        .footnote = result->status != BT_COMPLETE ? PARTIAL_FOOTNOTE
                    : result->count == 0          ? "There is no solution."
                                                  : NULL,
        .style = trace->style,
        .base = trace->base,
    };

    if (gallery.count > MAX_PANELS) {
        g_set_error(error, BT_ERROR, BT_ERROR_LIMIT,
                    "the strip would have more than %d boards; draw its start with --node-limit "
                    "%d, choose a strategy that prunes more, or use 'backtrack tree'",
                    MAX_PANELS, MAX_PANELS / 2);
        return false;
    }
    return write_gallery(&gallery, trace->path, format, error);
}

BtResult *trace_as_strip(const Trace *trace, PictureFormat format, GError **error)
{
    const BtModelInfo *info = bt_model_info(trace->model);
    g_autoptr(GArray) panels = g_array_new(FALSE, FALSE, sizeof(Panel));
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) rejected = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    Strip strip = {trace, info, panels, owned, rejected, false};

    if (info->variable_count > MAX_VARIABLES) {
        g_set_error(error, BT_ERROR, BT_ERROR_LIMIT,
                    "%d variables are too many for a strip of boards; the limit is %d",
                    info->variable_count, MAX_VARIABLES);
        return NULL;
    }
    g_autoptr(BtResult) result =
        run_in_steps(trace->model, trace->options, take_step, &strip, error);

    signals_set_searching(false);
    return result && write_strip(&strip, result, format, error) ? g_steal_pointer(&result) : NULL;
}
