/* Conflict-directed backjumping (Prosser, 1993).
 * Each level keeps a conflict set: the earlier levels that ruled out its values. When the values
 * run out, jump to the deepest of them, and hand it the rest of the set. The reasons travel with
 * the jump, so unlike bj, this can jump again from where it lands. */
#include <backtrack.h>

static void extend(BtSearch *search)
{
    const int var = bt_choose_variable(search);
    int value;

    while (bt_next_value(search, &value)) {
        bt_assign(search, var, value);
        if (bt_agrees_with_past(search) && bt_accept(search) == BT_UNFINISHED)
            extend(search);
        else
            bt_note_conflict(search); /* a solution blames every level, so none is jumped over */
        bt_unassign(search);
    }

    const int culprit = bt_deepest_conflict(search);
    bt_pass_conflicts_to(search, culprit);
    bt_jump_to(search, culprit);
}

BT_STRATEGY(.name = "cbj", .summary = "Conflict-directed backjumping (Prosser)",
            .traits = BT_JUMPS_BACK, .run = extend);
