/* Forward checking with conflict-directed backjumping (Prosser, 1993).
 * The look-ahead of fc.c, with the jumps of cbj.c. A wipe-out blames the levels that pruned the
 * emptied variable; a variable that runs out of values also blames those that pruned it. */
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
        else
            bt_note_conflict(search);
        bt_unassign(search);
    }

    const int culprit = bt_deepest_conflict(search);
    bt_pass_conflicts_to(search, culprit);
    bt_jump_to(search, culprit);
}

BT_STRATEGY(.name = "fc-cbj", .summary = "Forward checking with conflict-directed backjumping",
            .traits = BT_PRUNES_DOMAINS | BT_JUMPS_BACK, .at_root = look_ahead, .run = extend);
