/* What the engine does with a node that has passed its strategy's tests: it may yet be a mirror
 * image, lack values for the local variables, or fall short of the best so far; or it may be a
 * solution. */
#include "propagation/completion.h"
#include "search/search.h"

static BtVerdict reject(BtSearch *search, BtCause cause)
{
    search->store.failure.cause = cause;
    this_frame(search)->judgement = REJECTED;
    return BT_CUT_OFF;
}

/* Rates the node, by its score or its bound, and compares that with the best so far. */
static bool may_be_good_enough(BtSearch *search, bool is_solution, gint64 *rating)
{
    const BtModel *model = model_of(search);
    const Monitor *monitor = search->monitor;
    BtStore *store = &search->store;

    if (is_solution ? !model->score.call : !(model->bound.call && monitor->has_best))
        return true;
    *rating = is_solution ? context_score(&store->context) : bound_here(search);
    store->failure.rating = *rating;
    store->failure.was_score = is_solution;
    return is_good_enough(search, *rating);
}

void record_solution(BtSearch *search, gint64 score)
{
    Monitor *monitor = search->monitor;
    const bool with_images = search->method->counts_mirror_images;
    const int count = with_images ? find_mirror_images(search) : 1;

    search->path.solved_at = search->path.clock;
    if (has_listener(search)) {
        BtEvent event = event_here(search, BT_EVENT_SOLUTION);

        event.weight = (guint64)count;
        event.score = score;
        event.supersedes = monitor->has_best && score != monitor->best;
        emit(search, event);
    }
    if (!monitor->on_solution(monitor, with_images ? search->images : search->store.context.values,
                              count, score))
        stop_search(search);
}

static bool locals_have_values(BtSearch *search)
{
    BtStore *store = &search->store;
    const bool is_at_fixpoint = this_frame(search)->fixpoint_end == store->trail.count &&
                                store->unset_count == 0 && !model_of(search)->info.ends_at_goal;

    return has_completion(store, is_at_fixpoint);
}

static BtVerdict judge(BtSearch *search, bool is_solution)
{
    const bool was_tested = is_solution || !has_trait(search, BT_TESTS_AT_LEAVES);
    Guide *guide = search->guide;
    gint64 rating = 0;

    if (was_tested && search->method->symmetries && !is_lex_leader(search, is_solution))
        return reject(search, BT_CAUSE_SYMMETRY);
    if (is_solution && model_of(search)->has_locals && !locals_have_values(search))
        return reject(search, BT_CAUSE_CONFLICT);
    if (was_tested && !may_be_good_enough(search, is_solution, &rating))
        return reject(search, BT_CAUSE_BOUND);
    if (is_stopped(&search->store))
        return BT_CUT_OFF;
    if (is_solution && search->accepts_again) {
        this_frame(search)->judgement = REPEATED;
        return BT_CUT_OFF;
    }

    search->store.counts.consistent++;
    this_frame(search)->judgement = is_solution ? SOLVED : ACCEPTED;
    if (guide && guide->on_accept && !guide->on_accept(guide, search, is_solution)) {
        if (search->coverage)
            settle(search); /* what lies below is the guide's affair */
        return BT_CUT_OFF;
    }
    if (is_solution)
        record_solution(search, rating);
    else if (has_listener(search))
        emit(search, event_here(search, BT_EVENT_ACCEPT));
    return is_solution ? BT_SOLVED : BT_UNFINISHED;
}

static bool finishes_early(BtSearch *search)
{
    const BtModel *model = model_of(search);
    Context *context = &search->store.context;

    /* The problem sees only the variables that are set, and could overrule any other decision. */
    if (!model->finish.call || has_trait(search, BT_TESTS_AT_LEAVES | BT_OWN_BRANCHING) ||
        search->method->branching || search->store.level < search->method->path_length)
        return false;

    const bool finished =
        model->finish.call(open_view(context, model->finish.data), search->completion);
    close_view(context);
    return finished;
}

/* Sets the remaining variables as the problem says, for as long as it takes to judge them. */
static BtVerdict judge_completion(BtSearch *search)
{
    BtStore *store = &search->store;
    const Network *network = store->network;
    Context *context = &store->context;

    for (int var = 0; var < network->variable_count; var++) {
        const gint64 index = (gint64)search->completion[var] - network->low[var];

        if (is_unset(store, var) && (index < 0 || index >= network->size[var])) {
            context_fail(context, BT_ERROR_PLUGIN, "%s: finishing early left %s without a value",
                         network->model->info.problem->name, bt_name(&context->view, var));
            return BT_CUT_OFF;
        }
    }
    for (int var = 0; var < network->variable_count; var++)
        if (is_unset(store, var))
            context_set(context, var, search->completion[var]);

    const BtVerdict verdict = judge(search, true);
    for (int var = network->variable_count - 1; var >= 0; var--) {
        if (is_unset(store, var)) {
            context_unset(context, var);
            search->completion[var] = BT_UNSET;
        }
    }
    return verdict;
}

/* A sequence of moves is a solution if it is at a goal, however long it is. */
static BtVerdict judge_moves(BtSearch *search)
{
    const bool is_last = search->store.unset_count == 0;
    const bool was_tested = is_last || !has_trait(search, BT_TESTS_AT_LEAVES);
    const bool at_goal = (was_tested || all_checks_pass(search)) && is_at_goal(&search->store);

    if (at_goal && search->store.level < search->method->path_length) {
        bt_remark(search, "the path goes on past a goal");
        return reject(search, BT_CAUSE_STRATEGY);
    }
    return is_last && !at_goal ? reject(search, BT_CAUSE_NO_GOAL) : judge(search, at_goal);
}

BtVerdict bt_accept(BtSearch *search)
{
    if (G_UNLIKELY(this_frame(search)->judgement != UNJUDGED)) {
        if (this_frame(search)->judgement != RULED_OUT)
            strategy_fault(search, "calls bt_accept twice for one node");
        return BT_CUT_OFF;
    }
    /* Once a limit is hit, look-ahead ends early, so a node that seems to pass may not. */
    if (is_stopped(&search->store))
        return BT_CUT_OFF;
    if (search->method->passes_over_fixed && !pass_over_fixed(search))
        return reject(search, BT_CAUSE_CONFLICT);
    if (model_of(search)->info.ends_at_goal)
        return judge_moves(search);
    if (search->store.unset_count > 0 && finishes_early(search))
        return judge_completion(search);
    return judge(search, search->store.unset_count == 0);
}

BtVerdict bt_accept_again(BtSearch *search)
{
    search->accepts_again = needs_trait(search, "bt_accept_again", BT_REPEATS_NODES);

    const BtVerdict verdict = bt_accept(search);
    search->accepts_again = false;
    return verdict;
}
