/* Permutations: backtracking with no constraint but "not used yet". */
#include <backtrack.h>

static void build(BtModel *model)
{
    const int n = bt_int(model, "n");

    bt_add_positions(model, "x", n, n);
    bt_require_different(model, NULL, n, "{value} is used by {other}");
    bt_promise_permutation(model);

    bt_board(model, n, n, BT_PLAIN);
    bt_board_mark_rows(model, BT_MARK_DISC);
    bt_promise_board_symmetry(model, BT_TURNS_AND_FLIPS);
}

BT_PROBLEM(.name = "permutations", .summary = "Arrange 1 to n in every order",
           .params = BT_PARAMS({"n", BT_INT, "4", .min = 1, .max = 10000, .help = "how many"}),
           .examples = BT_WORDS("1", "2", "3", "4", "5"), .build = build);
