/* Forward checking (Haralick and Elliott, 1980).
 * After each choice, strike out the future values that it rules out. What is left agrees with the
 * past, so we never look back; an empty domain ends the branch before we reach that variable. */
#include <backtrack.h>

static bool look_ahead(BtSearch *search)
{
    for (BtArc arc = BT_ARC_START; bt_next_future_arc(search, &arc);) {
        for (int value = BT_UNSET; bt_next_in_domain(search, arc.future, &value);)
            if (!bt_allows(search, &arc, value))
                bt_prune(search, &arc, value);
        if (bt_wiped_out(search, arc.future))
            return false;
    }
    return true;
}

static void extend(BtSearch *search)
{
    const int var = bt_choose_variable(search);
    int value;

    while (bt_next_value(search, &value)) {
        bt_assign(search, var, value);
        if (look_ahead(search) && bt_accept(search) == BT_UNFINISHED)
            extend(search);
        bt_unassign(search); /* also puts back what look_ahead struck out */
    }
}

/* At the root, look_ahead applies the constraints that need no earlier choice. */
BT_STRATEGY(.name = "fc", .summary = "Forward checking", .traits = BT_PRUNES_DOMAINS,
            .at_root = look_ahead, .run = extend);
