/* Chronological backtracking (Golomb and Baumert, 1965).
 * Give the next variable each value in turn, and go deeper only while the new value agrees with
 * every choice made so far. */
#include <backtrack.h>

static void extend(BtSearch *search)
{
    const int var = bt_choose_variable(search);
    int value;

    while (bt_next_value(search, &value)) {
        bt_assign(search, var, value);
        if (bt_agrees_with_past(search) && bt_accept(search) == BT_UNFINISHED)
            extend(search);
        bt_unassign(search);
    }
}

BT_STRATEGY(.name = "bt", .summary = "Chronological backtracking", .run = extend);
