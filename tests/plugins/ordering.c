/* The last variable first, or a mistake. */
#include "fault.h"

static double rank_variable(G_GNUC_UNUSED BtSearch *search, int var)
{
    if (has_fault("crash") && var == 2)
        abort();
    return -var;
}

BT_STRATEGY(.name = "backward", .summary = "The last variable first",
            .rank_variable = rank_variable);
