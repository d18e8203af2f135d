/* Maintaining arc consistency (Sabin and Freuder, 1994), by AC-3 (Mackworth, 1977).
 * A value may stay only while each neighbour has some value that goes with it: its support. When a
 * variable loses a value, its neighbours may have lost a support, so they are revised in turn. The
 * queue holds variables, each standing for all the arcs that point to it. */
#include <backtrack.h>

static void revise(BtSearch *search, const BtArc *arc)
{
    for (int value = BT_UNSET; bt_next_in_domain(search, arc->future, &value);)
        if (!bt_has_support(search, arc, value))
            bt_prune(search, arc, value); /* which puts the variable in the queue */
}

static bool make_arc_consistent(BtSearch *search)
{
    int changed;

    while (bt_next_changed(search, &changed)) {
        for (BtArc arc = BT_ARC_START; bt_next_arc_from(search, changed, &arc);) {
            revise(search, &arc);
            if (bt_wiped_out(search, arc.future))
                return false;
        }
    }
    return true;
}

static void extend(BtSearch *search)
{
    const int var = bt_choose_variable(search);
    int value;

    while (bt_next_value(search, &value)) {
        bt_assign(search, var, value);
        if (make_arc_consistent(search) && bt_accept(search) == BT_UNFINISHED)
            extend(search);
        bt_unassign(search);
    }
}

BT_STRATEGY(.name = "mac", .summary = "Maintaining arc consistency (AC-3)",
            .traits = BT_PRUNES_DOMAINS, .at_root = make_arc_consistent, .run = extend);
