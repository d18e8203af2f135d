/* Backtracking, with the mistakes that students make. */
#include "fault.h"

#include <signal.h>

static bool looks_good(BtSearch *search)
{
    if (has_fault("crash") && bt_level(search) == 3)
        raise(SIGSEGV);
    if (has_fault("loop"))
        loop_for_ever();
    while (has_fault("spin"))
        bt_agrees_with_past(search);
    if (has_fault("forgetful"))
        return bt_first_conflict(search, bt_level(search) - 1) == BT_NO_CONFLICT;
    return has_fault("trusting") || bt_agrees_with_past(search);
}

static void extend(BtSearch *search)
{
    const int var = bt_choose_variable(search);
    int value;

    while (bt_next_value(search, &value)) {
        bt_assign(search, var, value);

        const bool good = looks_good(search);
        if (good && bt_accept(search) == BT_UNFINISHED)
            extend(search);
        if (!has_fault("unassign"))
            bt_unassign(search);
        if (good && has_fault("greedy"))
            break;
    }
}

static void run(BtSearch *search)
{
    extend(search);
    if (has_fault("twice"))
        extend(search);
}

BT_STRATEGY(.name = "faulty", .summary = "Backtracking, perhaps with a mistake", .run = run);
