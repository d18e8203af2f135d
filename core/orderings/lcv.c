/* Least constraining value (Frost and Dechter, 1995, who call it look-ahead value ordering).
 * Try first the value that leaves the other variables the most room. It may reach a solution
 * sooner; it saves nothing when all are wanted. */
#include <backtrack.h>

static double values_ruled_out(BtSearch *search, int var, int value)
{
    return (double)bt_values_ruled_out(search, var, value);
}

BT_STRATEGY(.name = "lcv", .summary = "The value that rules out the fewest others goes first",
            .rank_value = values_ruled_out);
