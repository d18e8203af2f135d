/* dom/wdeg (Boussemart, Hemery, Lecoutre and Sais, 2004).
 * A constraint gains weight each time that it causes a dead end. Take the variable with the fewest
 * values for the weight of its constraints, so that the search learns where the hard part is. */
#include <backtrack.h>

#include <math.h>

static double values_per_weight(BtSearch *search, int var)
{
    const gint64 weight = bt_weighted_degree(search, var);

    return weight > 0 ? bt_values_left(search, var) / (double)weight : INFINITY;
}

BT_STRATEGY(.name = "wdeg", .summary = "dom/wdeg: few values and many dead ends go first",
            .rank_variable = values_per_weight);
