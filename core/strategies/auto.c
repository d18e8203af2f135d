/* The fastest right way. It is forward checking again, done a word of values at a time, with the
 * variable order of dom/wdeg. core/auto has its verbs, and the passes that it makes. */
#include <backtrack.h>

#include "auto/booster.h"

static void extend(BtSearch *search)
{
    if (count_subtree_in_bulk(search))
        return;

    const int var = bt_choose_variable(search);
    int value;

    while (bt_next_value(search, &value)) {
        bt_assign(search, var, value);
        if (propagate(search) && bt_accept(search) == BT_UNFINISHED)
            extend(search);
        bt_unassign(search);
    }
}

BT_STRATEGY(.name = "auto", .summary = "The fastest right way", .traits = BT_PRUNES_DOMAINS,
            .at_root = propagate_at_root, .run = extend);
