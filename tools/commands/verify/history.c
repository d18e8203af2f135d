/* Keeping the steps of a search, and finding where two searches part. */
#include "commands/verify/history.h"

#include "commands/verify/finding.h"

const Step *step_at(const History *history, guint64 node)
{
    return node <= history->entries->len ? entry_at(history, node)->step : NULL;
}

static Interest meet(G_GNUC_UNUSED const Step *step, void *data)
{
    return ((const History *)data)->interest;
}

static bool hear(const Step *step, void *data)
{
    const History *history = data;
    const guint count = history->entries->len;

    if (step->kind == STEP_JUMP)
        entry_at(history, count)->jump = (LastJump){step->exhausted_variable, step->target_level};
    /* The solution of a local search has the number of the last move, and adds nothing to it. */
    if (!makes_a_node(step) || step->node <= count)
        return true;

    const HistoryEntry entry = {
        (int)step->parent, step->decision, step->kind, .jump.variable = BT_NO_VARIABLE,
        .step = history->interest == INTEREST_FULL ? step_copy(step) : NULL};

    g_array_append_val(history->entries, entry);
    return true;
}

History *history_of(const char *name, const BtModel *model, BtOptions options, Interest interest,
                    GError **error)
{
    History *history = g_new(History, 1);
    const Audience audience = {hear, meet, history, .wants_removals = true};

    *history = (History){name, model, interest, speaker_new(model, 1, AS_TYPED),
                         .entries = g_array_new(FALSE, FALSE, sizeof(HistoryEntry))};
    history->result = run_in_steps(model, options, audience, error);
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
        if (node > a->entries->len && node > b->entries->len)
            break;
        if (!is_same_choice(a, node, b, node) || entry_at(a, node)->kind != entry_at(b, node)->kind)
            return node;
    }
    return 0;
}

bool is_same_choice(const History *a, guint64 in_a, const History *b, guint64 in_b)
{
    return in_a <= a->entries->len && in_b <= b->entries->len &&
           entry_at(a, in_a)->parent == entry_at(b, in_b)->parent &&
           is_same_decision(entry_at(a, in_a)->decision, entry_at(b, in_b)->decision);
}
