/* Recording a search from its events. */
#include "commands/verify/history.h"

#include "commands/verify/finding.h"

#include "plugin/child.h"

Step *step_at(const History *history, int index)
{
    return index < (int)history->steps->len ? &g_array_index(history->steps, Step, index) : NULL;
}

static void add_step(History *history, const BtEvent *event)
{
    enum { STEPS_PER_REPORT = 64 };
    const Step step = {.parent = (int)event->parent,
                       .level = event->level,
                       .variable = event->variable,
                       .value = event->value,
                       .relation = event->relation,
                       .verdict = event->kind,
                       .emptied = BT_NO_VARIABLE,
                       .jump_variable = BT_NO_VARIABLE};

    g_array_append_val(history->steps, step);
    if (history->steps->len % STEPS_PER_REPORT == 0)
        child_progresses();
}

static void add_pruning(History *history, const BtEvent *event, int low, int high)
{
    const Pruning pruning = {(int)event->node, event->variable, low, high};

    g_array_append_val(history->prunings, pruning);
}

/* The event's variable loses what it had outside low..high. */
static void add_narrowing(History *history, const BtEvent *event, int low, int high)
{
    const int lowest = bt_lowest_value(history->model, event->variable);
    const int highest = bt_highest_value(history->model, event->variable);

    if (low > lowest)
        add_pruning(history, event, lowest, low - 1);
    if (high < highest)
        add_pruning(history, event, high + 1, highest);
}

/* A decision other than = takes values away, with no event of its own for that. */
static void add_decision(History *history, const BtEvent *event)
{
    add_step(history, event);
    if (event->relation == BT_NE)
        add_pruning(history, event, event->value, event->value);
    else if (event->relation == BT_LE)
        add_narrowing(history, event, INT_MIN, event->value);
    else if (event->relation == BT_GT)
        add_narrowing(history, event, event->value + 1, INT_MAX);
}

static void add_verdict(History *history, const BtEvent *event)
{
    Step *step = step_at(history, (int)event->node);

    step->verdict = event->kind;
    if (event->kind != BT_EVENT_REJECT)
        return;
    step->reason = g_string_chunk_insert_const(history->reasons, bt_event_reason(event));
    if (event->cause == BT_CAUSE_WIPE_OUT)
        step->emptied = event->culprits[0];
}

static void add_jump(History *history, const BtEvent *event)
{
    Step *last = step_at(history, (int)history->steps->len - 1);

    last->jump_variable = event->culprits[0];
    last->jump_level = event->target_level;
}

static bool hear(const BtEvent *event, void *history)
{
    switch (event->kind) {
    case BT_EVENT_TRY:
        add_decision(history, event);
        break;
    case BT_EVENT_MOVE:
        add_step(history, event);
        break;
    case BT_EVENT_PRUNE:
        add_pruning(history, event, event->value, event->value);
        break;
    case BT_EVENT_NARROW:
        add_narrowing(history, event, event->low, event->high);
        break;
    case BT_EVENT_ACCEPT:
    case BT_EVENT_REJECT:
    case BT_EVENT_SOLUTION:
        add_verdict(history, event);
        break;
    case BT_EVENT_JUMP:
        add_jump(history, event);
        break;
    default:
        break;
    }
    return true;
}

History *history_of(const char *name, const BtModel *model, BtOptions options, GError **error)
{
    History *history = g_new(History, 1);

    *history = (History){.name = name,
                         .model = model,
                         .steps = g_array_new(FALSE, FALSE, sizeof(Step)),
                         .prunings = g_array_new(FALSE, FALSE, sizeof(Pruning)),
                         .reasons = g_string_chunk_new(1024)};
    options.on_event = hear;
    options.event_data = history;
    options.with_moves = true;
    history->result = bt_run(model, &options, error);
    return history;
}

void history_free(History *history)
{
    g_array_unref(history->steps);
    g_array_unref(history->prunings);
    g_string_chunk_free(history->reasons);
    bt_result_free(history->result);
    g_free(history);
}

/* Does the history reach this far? If a limit stopped the search, its last step may be unjudged. */
static bool is_known(const History *history, int index)
{
    return !met_limit(history->result) || index + 1 < (int)history->steps->len;
}

int first_difference(const History *a, const History *b)
{
    for (int index = 0; is_known(a, index) && is_known(b, index); index++) {
        const Step *one = step_at(a, index), *other = step_at(b, index);

        if (!one && !other)
            break;
        if (!is_same_choice(one, other) || one->verdict != other->verdict)
            return index;
    }
    return -1;
}

bool is_same_choice(const Step *a, const Step *b)
{
    return a && b && a->parent == b->parent && a->variable == b->variable &&
           a->relation == b->relation && a->value == b->value;
}
