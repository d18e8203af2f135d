/* Backmarking (Gaschnig, 1977).
 * The same nodes as bt, with fewer checks. Each value remembers when it was last tested and where
 * it failed. Against levels that have not changed since, the result would be the same: if it failed
 * at one of them it fails again, and otherwise testing can start below them. */
#include <backtrack.h>

typedef struct {
    guint64 tested_at; /* by bt_clock */
    int failed_at;     /* a level, or BT_NO_CONFLICT */
} Mark;

static bool agrees_by_marks(BtSearch *search, int var, int value)
{
    Mark *mark = bt_memo(search, var, value);
    const int first_changed = bt_first_level_since(search, mark->tested_at);

    if (mark->failed_at < first_changed)
        return false;
    mark->tested_at = bt_clock(search);
    mark->failed_at = bt_first_conflict(search, first_changed);
    return mark->failed_at == BT_NO_CONFLICT;
}

static void extend(BtSearch *search)
{
    const int var = bt_choose_variable(search);
    int value;

    while (bt_next_value(search, &value)) {
        bt_assign(search, var, value);
        if (agrees_by_marks(search, var, value) && bt_accept(search) == BT_UNFINISHED)
            extend(search);
        bt_unassign(search);
    }
}

BT_STRATEGY(.name = "bm", .summary = "Backmarking: bt without its repeated checks",
            .traits = BT_FIXED_ORDER, .memo_size = sizeof(Mark), .run = extend);
