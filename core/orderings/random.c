/* Chance, from --seed. It shuffles the values. After a variable ordering, it also breaks the ties
 * that are left among the variables. */
#include <backtrack.h>

static double any_variable(BtSearch *search, G_GNUC_UNUSED int var)
{
    return bt_random(search);
}

static double any_value(BtSearch *search, G_GNUC_UNUSED int var, G_GNUC_UNUSED int value)
{
    return bt_random(search);
}

BT_STRATEGY(.name = "random", .summary = "Values in random order; ties broken at random",
            .rank_variable = any_variable, .rank_value = any_value);
