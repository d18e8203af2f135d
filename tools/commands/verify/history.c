/* Keeping the steps of a search, and finding where two searches part. */
#include "commands/verify/history.h"

#include "commands/verify/finding.h"
#include "plugin/child.h"

enum { STEPS_PER_REPORT = 64 };

const Step *step_at(const History *history, guint64 node)
{
    return node <= history->entries->len ? entry_at(history, node)->step : NULL;
}

/* The solution of a local search has the number of the last move, and adds nothing to it. */
static bool hear(const Step *step, void *data)
{
    GArray *entries = data;

    if (step->kind == STEP_JUMP)
        g_array_index(entries, HistoryEntry, entries->len - 1).jump =
            (LastJump){step->exhausted_variable, step->target_level};
    if (!makes_a_node(step) || step->node <= entries->len)
        return true;
    g_array_append_vals(entries, &(HistoryEntry){step_copy(step), .jump.variable = BT_NO_VARIABLE},
                        1);
    if (entries->len % STEPS_PER_REPORT == 0)
        child_progresses();
    return true;
}

History *history_of(const char *name, const BtModel *model, BtOptions options, GError **error)
{
    History *history = g_new(History, 1);

    *history = (History){name, model, speaker_new(model, 1, AS_TYPED),
                         .entries = g_array_new(FALSE, FALSE, sizeof(HistoryEntry))};
    history->result = run_in_steps(
        model, options, (Audience){hear, .data = history->entries, .wants_removals = true}, error);
    return history;
}

void history_free(History *history)
{
    for (guint i = 0; i < history->entries->len; i++)
        g_free(g_array_index(history->entries, HistoryEntry, i).step);
    g_array_unref(history->entries);
    speaker_free(history->speaker);
    bt_result_free(history->result);
    g_free(history);
}

/* Does the history reach this far? If a limit stopped the search, its last node may be unjudged. */
static bool is_known(const History *history, guint64 node)
{
    return !met_limit(history->result) || node < history->entries->len;
}

guint64 first_difference(const History *a, const History *b)
{
    for (guint64 node = 1; is_known(a, node) && is_known(b, node); node++) {
        const Step *one = step_at(a, node), *other = step_at(b, node);

        if (!one && !other)
            break;
        if (!is_same_choice(one, other) || one->kind != other->kind)
            return node;
    }
    return 0;
}

bool is_same_choice(const Step *a, const Step *b)
{
    return a && b && a->parent == b->parent && is_same_decision(a->decision, b->decision);
}
