#include "auto/booster.h"
#include "search/search.h"
void booster_free(G_GNUC_UNUSED Booster *booster)
{
}
bool propagate_at_root(BtSearch *search)
{
    return propagate(search);
}
bool propagate(BtSearch *search)
{
    for (BtArc arc = BT_ARC_START; bt_next_future_arc(search, &arc);) {
        for (int value = BT_UNSET; bt_next_in_domain(search, arc.future, &value);)
            if (!bt_allows(search, &arc, value))
                bt_prune(search, &arc, value);
        if (bt_wiped_out(search, arc.future))
            return false;
    }
    return true;
}
int booster_choose(BtSearch *search)
{
    return first_unset_variable(search);
}
void forget_dead_ends(G_GNUC_UNUSED BtSearch *search)
{
}
bool count_subtree_in_bulk(G_GNUC_UNUSED BtSearch *search)
{
    return false;
}
void run_auto(Run *run, Plan plan)
{
    if (run_tuned(run) || !run_prepare(run, &plan))
        return;
    if (run->options.shard_count > 0)
        run_in_parts(run, &plan);
    else
        run_once(run, &plan);
    deliver_kept(run, true);
}
