/* The verbs that walk the tree: choose a variable, take its next value, go down, come back. */
#include "search/search.h"

/* The search is about to go deeper than ever before. */
G_GNUC_NO_INLINE static void deepen(BtSearch *search)
{
    Path *path = &search->path;
    const int level = search->store.level;
    const gintptr stack_used = ABS((gintptr)__builtin_frame_address(0) - search->stack_start);

    if (++path->deepest + 1 == path->room) {
        path->frames = g_renew(Frame, path->frames, 2 * (size_t)path->room);
        memset(path->frames + path->room, 0, (size_t)path->room * sizeof(Frame));
        path->room *= 2;
        path->frame = path->frames + level;
    }
    if (level >= MOST_LEVELS + LEVELS_PER_VARIABLE * search->store.network->variable_count ||
        stack_used > search->monitor->stack_size)
        outgrow(search, "the search can go no deeper than level %d; split suits a wide domain",
                level);
}

HOT Frame *open_level(BtSearch *search)
{
    Path *path = &search->path;

    if (G_UNLIKELY(search->store.level == path->deepest))
        deepen(search);
    if (G_UNLIKELY(search->coverage))
        account_for_choice(search);

    Frame *parent = this_frame(search), *frame = next_frame(search);
    parent->expansions += parent->expansions == 0 || parent->expanded_at != path->clock;
    parent->expanded_at = path->clock;
    path->arcs.count = frame->arcs_end = parent->arcs_end;
    path->values.count = frame->values_end = parent->values_end;
    frame->first_unset = parent->first_unset;
    while (!is_unset(&search->store, frame->first_unset))
        frame->first_unset++;
    frame->past.start = frame->future.start = frame->values.start = NOT_LISTED;
    frame->tried = frame->given = 0;
    conflict_set_empty(&frame->conflicts);
    /* A change to any earlier move might have reached a goal, and made this one needless. */
    if (model_of(search)->info.ends_at_goal)
        frame->conflicts.all_up_to = search->store.level;
    return frame;
}

G_GNUC_NO_INLINE static bool may_go_deeper_all_the_same(BtSearch *search)
{
    if (search->store.unset_count == 0)
        strategy_fault(search, "went deeper with no variable left; heed what bt_accept returns");
    else if (has_trait(search, BT_LOCAL_SEARCH))
        strategy_fault(search, "chooses a variable, but a local search has no tree; use bt_move");
    else if (!is_stopped(&search->store))
        strategy_fault(search, "went deeper from a node that bt_accept has not passed");
    return search->store.unset_count > 0;
}

HOT bool begin_choice(BtSearch *search)
{
    if (G_UNLIKELY(this_frame(search)->judgement != ACCEPTED) &&
        !may_go_deeper_all_the_same(search))
        return false;
    open_level(search);
    if (G_UNLIKELY(search->guide))
        search->guide->on_expand(search->guide, search);
    if (G_LIKELY(search->store.level >= search->path.forced_count))
        return true;
    branch_by_decisions(search, search->path.forced[search->store.level], 1);
    return false;
}

HOT int branch_as_asked(BtSearch *search, int var)
{
    const Method *method = search->method;
    const int size = (int)search->store.domains[var].size;
    Frame *frame = next_frame(search);

    if (method->branching && size > 1) {
        const Decision first = method->branching(search, var);

        if (first.value != BT_UNSET)
            return branch_by_decisions(search, first, 2);
    }
    if (method->value_orderings > 0 && size > 1) {
        frame->values = order_values(search, var);
        frame->values_end = frame->values.end;
    }
    frame->decision = (Decision){var, BT_UNSET, BT_EQ};
    frame->total = size;
    return var;
}

int bt_choose_variable(BtSearch *search)
{
    if (!begin_choice(search))
        return next_frame(search)->decision.variable;
    return branch_as_asked(search, search->method->variable_orderings > 0
                                       ? best_ranked_variable(search)
                                       : next_frame(search)->first_unset);
}

/* Moves `value` on to the next in the variable's domain, in the order wanted. */
static bool step(BtSearch *search, Frame *frame, int var, int *value)
{
    gint64 lower = 0;

    if (frame->values.start != NOT_LISTED) {
        if (frame->values.start == frame->values.end)
            return false;
        *value = search->path.values.items[frame->values.start++];
        return true;
    }
    if (!model_of(search)->info.tries_highest_first)
        return next_value(&search->store, var, value);
    if (!domain_previous(&search->store.domains[var], *value == BT_UNSET ? INT_MAX : *value - 1,
                         &lower))
        return false;
    *value = (int)lower;
    return true;
}

/* A value that a mod skips is neither a node nor a check. */
HOT bool is_skipped(BtSearch *search, Frame *frame, int value)
{
    if (search->method->breaks_value_symmetry && value - 1 > frame[-1].highest_value)
        return true;
    if (!search->holder)
        return false;

    const int holder = search->holder[value - search->store.network->lowest];
    if (holder != BT_NO_VARIABLE && has_trait(search, BT_JUMPS_BACK))
        conflict_set_add(&frame->conflicts, search->store.level_of[holder]);
    return holder != BT_NO_VARIABLE;
}

HOT bool next_branch(BtSearch *search, Decision *decision)
{
    Frame *frame = next_frame(search);

    if (frame->values.start == BY_DECISIONS)
        return next_decision(search, decision);
    while (step(search, frame, decision->variable, &decision->value)) {
        frame->tried++;
        if (!is_skipped(search, frame, decision->value))
            return true;
    }
    return false;
}

bool may_make_node(BtSearch *search)
{
    if (search->store.counts.nodes >= search->monitor->node_limit) {
        search->monitor->met_node_limit = true;
        stop_search(search);
    }
    return !is_stopped(&search->store);
}

bool bt_next_value(BtSearch *search, int *value)
{
    Decision *decision = &next_frame(search)->decision;
    Guide *guide = search->guide;

    if (is_stopped(&search->store) || search->path.jump_target <= search->store.level)
        return false;
    search->path.jump_target = NO_JUMP;
    if (G_UNLIKELY(this_frame(search)->expansions == 0)) {
        strategy_fault(search,
                       "calls bt_next_value before bt_choose_variable, or before bt_unassign has "
                       "taken back the last value");
        return false;
    }
    if (!(guide && guide->next_branch ? guide->next_branch(guide, search, decision)
                                      : next_branch(search, decision)))
        return false;
    next_frame(search)->given++;
    *value = decision->value;
    return may_make_node(search);
}

/* Judges a choice that is not the one that bt_next_value has just given. */
G_GNUC_NO_INLINE static bool is_sound_choice(BtSearch *search, int var, int value)
{
    const Frame *frame = next_frame(search);

    if (this_frame(search)->expansions == 0) {
        strategy_fault(search, "calls bt_assign before bt_choose_variable, or before bt_unassign "
                               "has taken back the last value");
    } else if (var != frame->decision.variable) {
        strategy_fault(search, "gives bt_assign another variable than the one just chosen");
    } else if (!is_declared(search, var, value)) {
        strategy_fault(search, "gives bt_assign a value that its variable does not have: %d",
                       value);
    } else if (frame->values.start == BY_DECISIONS && frame->total == 2) {
        strategy_fault(search, "branches two ways, so bt_assign needs the value that "
                               "bt_next_value gave");
    } else {
        /* A strategy with its own loop over the values is stopped too, once those loops run out. */
        may_make_node(search);
        return true;
    }
    return false;
}

HOT void descend(BtSearch *search, int var, int value)
{
    Frame *frame = ++search->path.frame;

    frame->highest_value = MAX(frame[-1].highest_value, value);
    set_variable(search, var, value, ++search->store.level);
}

HOT void ascend(BtSearch *search)
{
    const Decision *decision = &this_frame(search)->decision;

    if (decision->relation == BT_EQ)
        unset_variable(search, decision->variable);
    search->path.frame--;
    search->store.level--;
    search->store.failure.cause = BT_CAUSE_STRATEGY;
}

void bt_assign(BtSearch *search, int var, int value)
{
    const Frame *frame = next_frame(search);

    if (G_UNLIKELY(var != frame->decision.variable || value != frame->decision.value ||
                   value == BT_UNSET || frame[-1].expansions == 0) &&
        !is_sound_choice(search, var, value))
        return;
    if (frame->values.start == BY_DECISIONS) {
        make_decision(search, value);
        return;
    }
    descend(search, var, value);
    enter_node(search);
}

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
