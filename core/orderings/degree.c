/* The degree heuristic. After mrv, it gives the order of Brelaz's DSATUR (1979).
 * Take the variable that shares the most constraints with unset ones: it narrows the most. */
#include <backtrack.h>

/* The lowest rank goes first, so a high degree has to give a low one. */
static double negated_degree(BtSearch *search, int var)
{
    return -(double)bt_degree(search, var);
}

BT_STRATEGY(.name = "degree", .summary = "The variable tied to the most unset ones goes first",
            .rank_variable = negated_degree);
