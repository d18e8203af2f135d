/* The four verbs that walk the tree: choose a variable, take its next value, go down, come back.
 *
 * Each verb comes first, and the steps that it is made of follow. A branch marked G_UNLIKELY serves
 * a rare case or catches a plugin's mistake, so pass over it on a first reading. HOT only asks
 * the compiler to inline a function. A *mod* is what follows a + in a name such as fc+mrv. */
#include "search/parts.h"

/* ---- Choosing a variable ---- */

int bt_choose_variable(BtSearch *search)
{
    if (G_UNLIKELY(!begin_choice(search)))
        return next_frame(search)->decision.variable;
    if (search->method->variable_orderings > 0)
        return branch_as_asked(search, best_ranked_variable(search));
    return branch_as_asked(search, next_frame(search)->first_unset);
}

/* The plain list: the variable equals each value that it has left. */
HOT void branch_plainly(BtSearch *search, int var)
{
    Frame *frame = next_frame(search);

    frame->decision = (Decision){var, BT_UNSET, BT_EQ};
    frame->total = (int)search->store.domains[var].size;
}

HOT int branch_as_asked(BtSearch *search, int var)
{
    const Method *method = search->method;

    branch_plainly(search, var);
    if (method->branching || method->value_orderings > 0)
        list_as_asked(search, var);
    return var;
}

/* False if there is nothing to choose: the user or a thread has chosen, or the call is a mistake.
 */
HOT bool begin_choice(BtSearch *search)
{
    const int level = search->store.level;

    if (G_UNLIKELY(this_frame(search)->judgement != ACCEPTED) && !may_choose_unaccepted(search))
        return false;
    open_level(search);
    if (G_UNLIKELY(search->guide))
        search->guide->on_expand(search->guide, search);
    if (G_UNLIKELY(level < search->path.forced_count)) {
        branch_plainly(search, search->path.forced[level].variable);
        list_decision(search, search->path.forced[level]);
        return false;
    }
    return true;
}

/* The frame below the current node still holds what its last level left there. This empties it. */
HOT void open_level(BtSearch *search)
{
    Path *path = &search->path;

    if (G_UNLIKELY(search->store.level == path->deepest))
        deepen(search);
    if (G_UNLIKELY(search->coverage))
        account_for_choice(search);

    /* To choose again before any child is made is only a change of mind. */
    Frame *parent = this_frame(search);
    if (parent->expansions == 0 || parent->expanded_at != path->clock)
        parent->expansions++;
    parent->expanded_at = path->clock;

    Frame *frame = next_frame(search);
    path->decisions.count = frame->listed.start = frame->listed.end = parent->listed.end;
    frame->tried = frame->given = 0;
    path->arcs.count = frame->arcs_end = parent->arcs_end;
    frame->past.start = frame->future.start = NOT_LISTED;
    frame->first_unset = parent->first_unset;
    while (!is_unset(&search->store, frame->first_unset))
        frame->first_unset++;

    conflict_set_empty(&frame->conflicts);
    /* A change to any earlier move might have reached a goal, and made this one needless. */
    if (G_UNLIKELY(model_of(search)->info.ends_at_goal))
        frame->conflicts.all_up_to = search->store.level;
}

/* ---- Taking its next value ---- */

bool bt_next_value(BtSearch *search, int *value)
{
    Frame *frame = next_frame(search);
    Guide *guide = search->guide;

    /* After a stop, or under a jump, each loop ends at once, and so the recursion unwinds. */
    if (is_stopped(&search->store) || search->path.jump_target <= search->store.level)
        return false;
    search->path.jump_target = NO_JUMP;
    if (G_UNLIKELY(this_frame(search)->expansions == 0)) {
        strategy_fault(search,
                       "calls bt_next_value before bt_choose_variable, or before bt_unassign has "
                       "taken back the last value");
        return false;
    }

    const bool is_guided = G_UNLIKELY(guide && guide->next_branch);
    const bool has_next = is_guided ? guide->next_branch(guide, search, &frame->decision)
                                    : next_branch(search, &frame->decision);
    if (!has_next)
        return false;
    frame->given++;
    *value = frame->decision.value;
    return may_make_node(search);
}

/* Moves a plain decision on to the next value in its variable's domain. */
static inline bool step(BtSearch *search, Decision *decision)
{
    if (G_UNLIKELY(model_of(search)->info.tries_highest_first))
        return previous_value(&search->store, decision->variable, &decision->value);
    return next_value(&search->store, decision->variable, &decision->value);
}

/* Moves `decision` on to the next of the level's list. False at its end. */
HOT bool next_branch(BtSearch *search, Decision *decision)
{
    Frame *frame = next_frame(search);

    if (is_listed(frame))
        return next_listed(search, decision);
    while (step(search, decision)) {
        frame->tried++;
        if (G_LIKELY(!search->skips_values) || !is_skipped(search, decision->value))
            return true;
    }
    return false;
}

/* False, having stopped the search, if another node would pass the node limit. */
bool may_make_node(BtSearch *search)
{
    if (search->store.counts.nodes >= search->monitor->node_limit) {
        search->monitor->met_node_limit = true;
        stop_search(search);
    }
    return !is_stopped(&search->store);
}

/* ---- Going down ---- */

/* A strategy usually assigns the value that it was just given, but it may have a loop of its own.
 */
void bt_assign(BtSearch *search, int var, int value)
{
    const Frame *frame = next_frame(search);
    const bool was_given = var == frame->decision.variable && value == frame->decision.value &&
                           value != BT_UNSET && this_frame(search)->expansions > 0;

    if (G_UNLIKELY(!was_given) && !may_assign_ungiven(search, var, value))
        return;
    descend(search, value);
    enter_node(search);
    if (is_listed(frame))
        impose_listed(search, value);
}

HOT void descend(BtSearch *search, int value)
{
    const Frame *parent = this_frame(search);
    Frame *frame = next_frame(search);

    search->path.frame = frame;
    search->store.level++;
    if (G_UNLIKELY(frame->decision.relation != BT_EQ)) {
        frame->highest_value = parent->highest_value;
        return;
    }
    frame->highest_value = MAX(parent->highest_value, value);
    set_variable(search, frame->decision.variable, value, search->store.level);
}

/* ---- Coming back ---- */

/* The reverse of bt_assign. leave_node puts back whatever was pruned at the node. */
void bt_unassign(BtSearch *search)
{
    if (G_UNLIKELY(search->store.level == search->path.resumed_level)) {
        strategy_fault(search, "calls bt_unassign with nothing assigned");
        return;
    }
    leave_node(search);
    ascend(search);
    if (G_UNLIKELY(this_frame(search)->fixpoint_end == FORGOTTEN))
        recompute(search);
}

HOT void ascend(BtSearch *search)
{
    const Decision *decision = &this_frame(search)->decision;

    if (decision->relation == BT_EQ)
        unset_variable(search, decision->variable);
    search->path.frame--;
    search->store.level--;
    search->store.failure.cause = BT_CAUSE_STRATEGY; /* the parent has not failed */
}
