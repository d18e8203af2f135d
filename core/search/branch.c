/* Levels that do not try each value in turn. Such a level has either a decision and its negation,
 * as in x <= 5 and x > 5, or one decision that is forced on it. */
#include "search/search.h"

static Decision negation(Decision decision)
{
    static const BtRelation opposite[] = {
        [BT_EQ] = BT_NE, [BT_NE] = BT_EQ, [BT_LE] = BT_GT, [BT_GT] = BT_LE};

    decision.relation = opposite[decision.relation];
    return decision;
}

/* Does the variable have a value left that meets the decision? */
static bool is_possible(const BtSearch *search, Decision decision)
{
    const Domain *domain = &search->store.domains[decision.variable];

    switch (decision.relation) {
    case BT_EQ:
        return domain_has(domain, decision.value);
    case BT_NE:
        return domain->size > domain_has(domain, decision.value);
    case BT_LE:
        return domain->min <= decision.value;
    default:
        return domain->max > decision.value;
    }
}

int branch_by_decisions(BtSearch *search, Decision first, int count)
{
    Frame *frame = next_frame(search);

    frame->values.start = BY_DECISIONS;
    frame->first = first;
    frame->total = count;
    frame->decision = (Decision){first.variable, BT_UNSET, BT_EQ};
    return first.variable;
}

bool next_decision(BtSearch *search, Decision *decision)
{
    Frame *frame = next_frame(search);

    while (frame->tried < frame->total) {
        *decision = frame->tried++ == 0 ? frame->first : negation(frame->first);
        /* The user's choice is a node even if it is hopeless, so that a figure can say why. */
        if (search->store.level < search->method->path_length)
            return true;
        if (is_possible(search, *decision) &&
            (decision->relation != BT_EQ || !is_skipped(search, frame, decision->value)))
            return true;
    }
    return false;
}

HOT bool narrow_by(BtStore *store, Decision decision)
{
    store->reason = (Reason){-1, BT_NO_VARIABLE, BY_ANYTHING};
    switch (decision.relation) {
    case BT_EQ:
        return keep_range(store, decision.variable, decision.value, decision.value);
    case BT_NE:
        return remove_value(store, decision.variable, decision.value);
    case BT_LE:
        return keep_range(store, decision.variable, G_MININT64, decision.value);
    default:
        return keep_range(store, decision.variable, (gint64)decision.value + 1, G_MAXINT64);
    }
}

void make_decision(BtSearch *search, int value)
{
    Frame *frame = next_frame(search);
    const Decision decision = frame->decision;

    if (decision.relation != BT_EQ) {
        frame->highest_value = frame[-1].highest_value;
        search->path.frame++;
        search->store.level++;
        enter_node(search);
        narrow_by(&search->store, decision);
        return;
    }
    descend(search, decision.variable, value);
    enter_node(search);
    if (search->store.level <= search->method->path_length &&
        (value != frame->first.value || !is_possible(search, frame->first)))
        frame->judgement = RULED_OUT;
}

/* ---- The mods ---- */

int first_value(BtSearch *search, int var)
{
    const Domain *domain = &search->store.domains[var];

    if (search->method->value_orderings > 0) {
        const Span values = order_values(search, var);

        search->path.values.count = values.start;
        if (values.start < values.end)
            return search->path.values.items[values.start];
    }
    return (int)(model_of(search)->info.tries_highest_first ? domain->max : domain->min);
}

Decision two_way_branching(BtSearch *search, int var)
{
    return (Decision){var, first_value(search, var), BT_EQ};
}

Decision split_branching(BtSearch *search, int var)
{
    const Domain *domain = &search->store.domains[var];
    const int middle = (int)(domain->min + (domain->max - domain->min) / 2);

    return (Decision){var, middle, first_value(search, var) <= middle ? BT_LE : BT_GT};
}

/* ---- The strategy's own choices ---- */

static bool may_branch_on(BtSearch *search, const char *verb, int var)
{
    if (!is_variable(search, verb, var))
        return false;
    if (!is_unset(&search->store, var))
        strategy_fault(search, "gives %s a variable that is already set", verb);
    else if (model_of(search)->info.has_prefix_test && var != next_frame(search)->first_unset)
        strategy_fault(search, "gives %s a variable out of order, but lacks the trait BT_OWN_ORDER",
                       verb);
    else
        return true;
    return false;
}

int bt_branch_on(BtSearch *search, int var)
{
    if (!begin_choice(search))
        return next_frame(search)->decision.variable;
    return branch_as_asked(
        search, may_branch_on(search, "bt_branch_on", var) ? var : next_frame(search)->first_unset);
}

int bt_branch_two_ways(BtSearch *search, int var, BtRelation relation, int value)
{
    /* x < v is x <= v - 1, and x >= v is x > v - 1. */
    const bool is_strict_below = relation == BT_LT || relation == BT_GE;
    const Decision first = {var, value - (is_strict_below && value > INT_MIN),
                            relation == BT_LT   ? BT_LE
                            : relation == BT_GE ? BT_GT
                                                : relation};

    if (!begin_choice(search))
        return next_frame(search)->decision.variable;
    if (needs_trait(search, "bt_branch_two_ways", BT_OWN_BRANCHING) &&
        may_branch_on(search, "bt_branch_two_ways", var)) {
        if (search->store.domains[var].size <= 1)
            return branch_as_asked(search, var);
        if ((unsigned)relation <= BT_GE && is_possible(search, first) &&
            is_possible(search, negation(first)))
            return branch_by_decisions(search, first, 2);
        if (!is_stopped(&search->store))
            strategy_fault(search, "gives bt_branch_two_ways a decision that does not leave some "
                                   "values on each side");
    }
    return branch_as_asked(search, next_frame(search)->first_unset);
}
