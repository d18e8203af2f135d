/* The verbs that walk the tree: choose a variable, take its next value, go down, come back. */
#include "search/search.h"

#include "auto/booster.h"

int first_unset_variable(const BtSearch *search)
{
    int var = this_frame(search)->scan_start;

    while (var < search->network->variable_count && !is_unset(search, var))
        var++;
    return var;
}

static int pick_variable(BtSearch *search, int first_unset)
{
    if (search->level < search->route_length)
        return search->route[search->level].variable;
    if (search->booster && !search->plan->in_order)
        return booster_choose(search);
    return search->plan->variable_orderings > 0 ? best_ranked_variable(search) : first_unset;
}

int bt_choose_variable(BtSearch *search)
{
    const Frame *parent = this_frame(search);
    Frame *frame = this_frame(search) + 1;

    if (search->unset_count == 0) {
        strategy_fault(search, "went deeper with no variable left; heed what bt_accept returns");
        return 0;
    }
    if (G_UNLIKELY(parent->judgement != ACCEPTED) && !search->context.stopped)
        strategy_fault(search, "went deeper from a node that bt_accept has not passed");
    search->deepest = MAX(search->deepest, search->level + 1);
    search->links.count = parent->links_end;
    search->ordered_values.count = parent->values_end;

    frame->scan_start = first_unset_variable(search);
    frame->variable = pick_variable(search, frame->scan_start);
    frame->last_value = BT_UNSET;
    frame->tried = 0;
    frame->total = domain_size(search, frame->variable);
    frame->past.start = frame->future.start = frame->ordered.start = -1;
    if (search->plan->value_orderings > 0 && frame->total > 1 &&
        search->level >= search->route_length)
        frame->ordered = order_values(search, frame->variable);
    frame->links_end = parent->links_end;
    frame->values_end = search->ordered_values.count;
    frame->conflicts.all_up_to = frame->conflicts.listed.count = frame->conflicts.tidy_count = 0;
    frame->blamed_pruning = false;
    return frame->variable;
}

static bool previous_in_domain(const BtSearch *search, int var, int *value)
{
    const int low = search->network->low[var];
    int index = *value == BT_UNSET ? search->network->size[var] : *value - low;

    while (--index >= 0) {
        if (in_domain(search, var, low + index)) {
            *value = low + index;
            return true;
        }
    }
    return false;
}

/* Moves the frame's last_value on to the next value in the domain, in the order wanted. */
static bool step(BtSearch *search, Frame *frame)
{
    if (search->level < search->route_length) {
        const bool is_first = frame->last_value == BT_UNSET;

        frame->last_value = search->route[search->level].value;
        return is_first && in_domain(search, frame->variable, frame->last_value);
    }
    if (frame->ordered.start >= 0) {
        if (frame->ordered.start == frame->ordered.end)
            return false;
        frame->last_value = search->ordered_values.items[frame->ordered.start++];
        return true;
    }
    if (search->network->model->info.tries_highest_first)
        return previous_in_domain(search, frame->variable, &frame->last_value);
    return bt_next_in_domain(search, frame->variable, &frame->last_value);
}

/* A value that is skipped is neither a node nor a check. */
static bool is_skipped(BtSearch *search, Frame *frame)
{
    if (search->plan->one_new_value && frame->last_value - 1 > frame[-1].highest_used)
        return true;
    if (!search->holder)
        return false;

    const int holder = search->holder[frame->last_value - search->network->lowest];
    if (holder != BT_NO_VARIABLE && (search->plan->strategy->traits & BT_JUMPS_BACK))
        level_set_add(&frame->conflicts, search->level_of[holder]);
    return holder != BT_NO_VARIABLE;
}

static bool may_make_node(BtSearch *search)
{
    const guint64 limit = search->run->options.node_limit, budget = search->plan->node_budget;

    if (limit > 0 && search->run->total.counts.nodes + search->tally.counts.nodes >= limit) {
        run_stop(search->run, BT_NODE_LIMIT);
        search->context.stopped = true;
    } else if (budget > 0 && search->tally.counts.nodes >= budget) {
        search->tally.gave_up = search->context.stopped = true;
    }
    return !search->context.stopped;
}

bool bt_next_value(BtSearch *search, int *value)
{
    Frame *frame = this_frame(search) + 1;

    if (search->context.stopped || search->jump_target <= search->level)
        return false;
    search->jump_target = NO_JUMP;
    if (search->deepest <= search->level) {
        strategy_fault(search, "calls bt_next_value before bt_choose_variable");
        return false;
    }
    while (step(search, frame)) {
        frame->tried++;
        if (!is_skipped(search, frame)) {
            *value = frame->last_value;
            return may_make_node(search);
        }
    }
    return search->probe && probe_descend(search, value);
}

void enter_node(BtSearch *search)
{
    Frame *frame = this_frame(search);

    frame->judgement = UNJUDGED;
    frame->time = ++search->clock;
    frame->trail_start = search->trail.count;
    search->failure.cause = BT_CAUSE_STRATEGY;
    search->tally.counts.nodes++;
    spend(search, 8);
    if (search->listener)
        emit(search, event_here(search, BT_EVENT_TRY));
}

static bool is_sound_choice(const BtSearch *search, int var, int value)
{
    const Network *network = search->network;

    return search->deepest > search->level && var == this_frame(search)[1].variable &&
           is_unset(search, var) && value >= network->low[var] &&
           (gint64)value - network->low[var] < network->size[var];
}

void bt_assign(BtSearch *search, int var, int value)
{
    if (G_UNLIKELY(!is_sound_choice(search, var, value))) {
        strategy_fault(search,
                       "assigns other than a value of the variable that it has just chosen");
        return;
    }

    /* A strategy with a loop of its own over the values must meet the limits too. */
    if (G_UNLIKELY(value != this_frame(search)[1].last_value))
        may_make_node(search);

    Frame *frame = ++search->frame;
    search->level++;
    frame->highest_used = MAX(frame[-1].highest_used, value);
    set_variable(search, var, value, search->level);
    enter_node(search);
}

static void note_dead_end(BtSearch *search)
{
    if (search->degrees)
        weigh_dead_end(search);
    if (search->listener)
        emit_rejection(search);
    if (search->level == 0 && !search->run->result->root_reason)
        search->run->result->root_reason = g_strdup(failure_reason(search));
}

void leave_node(BtSearch *search)
{
    const Frame *frame = this_frame(search);
    /* A node that failed is dead even if a limit came at the same moment. */
    const bool is_dead = frame->judgement == REJECTED ||
                         (frame->judgement == UNJUDGED &&
                          (!search->context.stopped || search->failure.cause != BT_CAUSE_STRATEGY));

    if (is_dead)
        note_dead_end(search);
    if (search->listener) {
        BtEvent event = event_here(search, BT_EVENT_BACK);

        event.cut_short = search->context.stopped && !is_dead && frame->judgement != SOLVED;
        emit(search, event);
    }
    if (search->trail.count > frame->trail_start)
        undo_pruning(search, frame->trail_start);
}

void bt_unassign(BtSearch *search)
{
    if (G_UNLIKELY(search->level == 0)) {
        strategy_fault(search, "calls bt_unassign with nothing assigned");
        return;
    }
    leave_node(search);
    unset_variable(search, this_frame(search)->variable);
    search->frame--;
    search->level--;
    search->failure.cause = BT_CAUSE_STRATEGY;
}
