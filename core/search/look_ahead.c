/* Testing the values of unset variables against the newest choice: forward checking's verbs. */
#include "search/search.h"

G_GNUC_NO_INLINE static bool passes_with(Context *context, const Constraint *constraint, int var,
                                         int value)
{
    bool passed = false;

    if (constraint->kind == PREFIX) {
        context_set(context, var, value);
        passed = test_constraint(context, constraint, var, BT_NO_VARIABLE);
        context_unset(context, var);
    } else {
        const int before = context->values[var];

        context->values[var] = value;
        passed = test_scope(context, constraint);
        context->values[var] = before;
    }
    return passed;
}

HOT bool would_pass(BtSearch *search, const Constraint *constraint, int var, int value, int other)
{
    Context *context = &search->context;

    count_checks(search, 1);
    if (G_LIKELY(constraint->kind == PAIRS))
        return test_pair(context, constraint, var, value, other, context->values[other]);
    return passes_with(context, constraint, var, value);
}

G_GNUC_NO_INLINE static void list_future_arcs(BtSearch *search, Frame *frame)
{
    search->links.count = frame->links_end;
    frame->future = collect_future_links(search, frame->variable);
    frame->links_end = frame->future.end;
}

HOT bool bt_next_future_arc(BtSearch *search, BtArc *arc)
{
    Frame *frame = this_frame(search);

    if (frame->future.start < 0)
        list_future_arcs(search, frame);

    const int next = frame->future.start + arc->cursor[0];
    if (next >= frame->future.end || search->context.stopped)
        return false;

    const Link *link = &search->links.items[next];
    arc->cursor[0]++;
    arc->future = link->order;
    arc->constraint = link->constraint;
    arc->source = search->level > 0 ? frame->variable : link->variable;
    return true;
}

HOT bool bt_allows(BtSearch *search, const BtArc *arc, int value)
{
    return would_pass(search, constraint_of(search, arc->constraint), arc->future, value,
                      arc->source);
}

gint64 bt_values_ruled_out(BtSearch *search, int var, int value)
{
    gint64 ruled_out = 0;

    if (!is_unset(search, var))
        return 0;

    const int holder = search->holder ? search->holder[value - search->network->lowest] : 0;
    set_variable(search, var, value, search->level + 1);
    const Span links = collect_future_links(search, var);
    for (int i = links.start; i < links.end && !search->context.stopped;) {
        /* A value that several constraints rule out counts once. */
        const int future = search->links.items[i].order;
        Span same = {i, i};

        for (; same.end < links.end && search->links.items[same.end].order == future; same.end++)
            search->links.items[same.end].variable = var;
        for (int other = BT_UNSET; bt_next_in_domain(search, future, &other);)
            ruled_out += count_conflicts(search, same, future, other, 1);
        i = same.end;
    }
    search->links.count = links.start;
    unset_variable(search, var);
    if (search->holder)
        search->holder[value - search->network->lowest] = holder;
    return ruled_out;
}
