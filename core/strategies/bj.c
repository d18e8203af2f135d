/* Backjumping (Gaschnig, 1979).
 * Each value that fails has an earliest level that it conflicts with. If all of a variable's values
 * fail, nothing deeper than the deepest of those levels can help, so jump straight back there. If
 * some value got through, we know no reason for its failure, and step back one level as usual. */
#include <backtrack.h>

static void extend(BtSearch *search)
{
    const int var = bt_choose_variable(search);
    bool went_deeper = false;
    int value;

    while (bt_next_value(search, &value)) {
        bt_assign(search, var, value);
        if (bt_agrees_with_past(search) && bt_accept(search) == BT_UNFINISHED) {
            went_deeper = true;
            extend(search);
        } else {
            bt_note_conflict(search); /* a solution blames every level, so none is jumped over */
        }
        bt_unassign(search);
    }
    if (!went_deeper)
        bt_jump_to(search, bt_deepest_conflict(search));
}

BT_STRATEGY(.name = "bj", .summary = "Backjumping from dead ends (Gaschnig)",
            .traits = BT_JUMPS_BACK, .run = extend);
