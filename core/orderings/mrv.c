/* Minimum remaining values, or fail first (Haralick and Elliott, 1980).
 * Take the variable with the fewest values left: it branches least, and fails soonest. */
#include <backtrack.h>

static double values_left(BtSearch *search, int var)
{
    return bt_values_left(search, var);
}

BT_STRATEGY(.name = "mrv", .summary = "The variable with the fewest values left goes first",
            .rank_variable = values_left);
