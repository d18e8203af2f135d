/* Queens as a newcomer would write it: one pair test, with no promise and no tuned callback. It
 * measures the engine alone. */
#include <backtrack.h>

static bool at_peace(G_GNUC_UNUSED const BtView *view, int row, int column, int other_row,
                     int other_column)
{
    return column != other_column && ABS(column - other_column) != ABS(row - other_row);
}

static void build(BtModel *model)
{
    const int n = bt_int(model, "n");

    bt_add_positions(model, "x", n, n);
    bt_require_all_pairs(model, at_peace, NULL);
}

BT_PROBLEM(.name = "plain-queens", .summary = "Queens with no help for the engine",
           .params = BT_PARAMS({"n", BT_INT, "8", .min = 1, .max = 100, .help = "board size"}),
           .build = build);
