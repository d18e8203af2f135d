/* Testing the values of unset variables against the newest choice: forward checking's verbs. */
#include "search/search.h"

/* Tells the current node from others, in the room that an arc has. */
static inline int stamp(const BtSearch *search)
{
    return (int)(this_frame(search)->time + 1);
}

HOT bool bt_next_future_arc(BtSearch *search, BtArc *arc)
{
    Frame *frame = this_frame(search);

    if (frame->decision.relation != BT_EQ)
        return false;
    if (frame->future.start == NOT_LISTED)
        frame->future = keep_arcs(search, list_future_arcs);

    const int next = frame->future.start + arc->cursor[ARCS_GIVEN];
    if (next >= frame->future.end || is_stopped(&search->store) || is_at_goal(&search->store))
        return false;

    const Arc *listed = &search->path.arcs.items[next];
    arc->cursor[ARCS_GIVEN]++;
    arc->cursor[GIVEN_AT] = stamp(search);
    arc->future = listed->future;
    arc->constraint = listed->constraint;
    arc->source = listed->other;
    return give_arc(search, arc);
}

HOT bool bt_next_in_domain(const BtSearch *search, int var, int *value)
{
    return is_variable((BtSearch *)search, "bt_next_in_domain", var) &&
           next_value(&search->store, var, value);
}

/* An arc to the future can be checked at the node that gave it. Any other arc may lack a value. */
G_GNUC_NO_INLINE static bool may_check(BtSearch *search, const BtArc *arc, int value)
{
    if (!is_real_arc(search, "bt_allows", arc) ||
        !is_value(search, "bt_allows", arc->future, value))
        return false;
    if (can_check_now(&search->store, check_of(arc)))
        return true;
    strategy_fault(search, "calls bt_allows on an arc whose other variables are not all set; use "
                           "bt_has_support");
    return false;
}

HOT bool bt_allows(BtSearch *search, const BtArc *arc, int value)
{
    if (G_UNLIKELY(arc->cursor[GIVEN_AT] != stamp(search) ||
                   !is_declared(search, arc->future, value)) &&
        !may_check(search, arc, value))
        return true;
    return allows(&search->store, check_of(arc), value) || refute(search, arc, value, BY_CONFLICT);
}

/* Why a value is pruned that is not the last to have failed. Only a backjumper needs to know, so
 * only then is the value tested again, uncounted. It may not fail on this arc at all. */
G_GNUC_NO_INLINE static ReasonKind find_reason(BtSearch *search, BtArc arc, int value)
{
    BtStore *store = &search->store;
    const guint64 checks = store->counts.checks;
    ReasonKind kind = BY_ANYTHING;

    if (!has_trait(search, BT_JUMPS_BACK) || !is_from_verb(&arc) ||
        !is_declared(search, arc.future, value))
        return kind;
    if (can_check_now(store, check_of(&arc)) && !bt_allows(search, &arc, value))
        kind = BY_CONFLICT;
    else if (!bt_has_support(search, &arc, value))
        kind = BY_NO_SUPPORT;
    store->counts.checks = checks;
    return kind;
}

HOT void bt_prune(BtSearch *search, const BtArc *arc, int value)
{
    const Refutation *last = &search->refutation;
    const bool was_refuted = last->constraint == arc->constraint && last->source == arc->source &&
                             last->variable == arc->future && last->value == value &&
                             last->time == this_frame(search)->time && is_from_verb(arc);

    if (!needs_trait(search, "bt_prune", BT_PRUNES_DOMAINS) ||
        (!was_refuted && !is_variable(search, "bt_prune", arc->future)))
        return;
    search->store.reason = (Reason){arc->constraint, arc->source,
                                    was_refuted ? last->kind : find_reason(search, *arc, value)};
    remove_value(&search->store, arc->future, value);
}

bool bt_wiped_out(BtSearch *search, int var)
{
    if (!is_variable(search, "bt_wiped_out", var) || search->store.domains[var].size > 0)
        return false;
    search->store.failure.cause = BT_CAUSE_WIPE_OUT;
    search->store.failure.check.variable = var;
    return true;
}

gint64 bt_values_ruled_out(BtSearch *search, int var, int value)
{
    BtStore *store = &search->store;
    gint64 ruled_out = 0;

    if (!is_value(search, "bt_values_ruled_out", var, value) || !is_unset(store, var))
        return 0;

    const int holder = search->holder ? search->holder[value - store->network->lowest] : 0;
    set_variable(search, var, value, store->level + 1);
    const Span arcs = list_future_arcs(search, var);
    for (Span same = {arcs.start, arcs.start}; same.end < arcs.end && !is_stopped(store);
         same.start = same.end) {
        /* A value that several constraints rule out counts once. */
        const int future = search->path.arcs.items[same.start].future;

        while (same.end < arcs.end && search->path.arcs.items[same.end].future == future)
            same.end++;
        for (int other = BT_UNSET; next_value(store, future, &other);)
            ruled_out += count_conflicts(search, same, future, other, 1);
    }
    search->path.arcs.count = arcs.start;
    unset_variable(search, var);
    if (search->holder)
        search->holder[value - store->network->lowest] = holder;
    return ruled_out;
}
