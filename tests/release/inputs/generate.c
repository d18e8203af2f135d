/* Generate and test: brute force.
 * Build every full assignment, and only then look at the constraints. With the perm mod it builds
 * every permutation. The other strategies are measured by how much of this tree they avoid. */
#include <backtrack.h>

static void extend(BtSearch *search)
{
    const int var = bt_choose_variable(search);
    int value;

    while (bt_next_value(search, &value)) {
        bt_assign(search, var, value);
        const bool may_stand = !bt_all_assigned(search) || bt_satisfies_all(search);
        if (may_stand && bt_accept(search) == BT_UNFINISHED)
            extend(search);
        bt_unassign(search);
    }
}

BT_STRATEGY(.name = "generate", .summary = "Generate every assignment, then test it",
            .traits = BT_TESTS_AT_LEAVES, .run = extend);
