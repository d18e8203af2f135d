/* What the engine does with a node that has passed its strategy's tests: it may yet be a mirror
 * image, or fall short of the best so far; or it may be a solution. */
#include "search/search.h"

static BtVerdict reject(BtSearch *search, BtCause cause)
{
    search->failure.cause = cause;
    this_frame(search)->judgement = REJECTED;
    return BT_CUT_OFF;
}

static bool may_be_good_enough(BtSearch *search, bool is_solution, gint64 *rating)
{
    const BtModel *model = search->network->model;

    /* Every shard must cut the tree alike, whatever has been found so far. */
    if (model->info.goal == BT_NO_OBJECTIVE || search->parts)
        return true;
    if (!is_solution && !(model->bound.call && search->tally.has_best))
        return true;
    *rating = is_solution ? context_score(&search->context) : context_bound(&search->context);
    search->failure.rating = *rating;
    search->failure.was_score = is_solution;
    return score_is_wanted(search, *rating);
}

static BtVerdict judge(BtSearch *search, bool is_solution)
{
    const bool was_tested = is_solution || !(search->plan->strategy->traits & BT_TESTS_AT_LEAVES);
    gint64 rating = 0;

    if (was_tested && search->plan->sym && !leads_its_mirror_images(search))
        return reject(search, BT_CAUSE_SYMMETRY);
    if (was_tested && !may_be_good_enough(search, is_solution, &rating))
        return reject(search, BT_CAUSE_BOUND);
    if (search->context.stopped)
        return BT_CUT_OFF;

    search->tally.counts.consistent++;
    /* The way to a part was counted once, when the tree was cut up. */
    if (search->level <= search->route_length && search->route)
        search->tally.counts = search->before_route;
    this_frame(search)->judgement = is_solution ? SOLVED : ACCEPTED;
    if (search->parts && (is_solution || search->level == search->cut_level)) {
        record_part(search);
        return BT_CUT_OFF;
    }
    if (is_solution) {
        record_solution(search, rating);
        return BT_SOLVED;
    }
    if (search->listener)
        emit(search, event_here(search, BT_EVENT_ACCEPT));
    return search->probe ? probe_accept(search) : BT_UNFINISHED;
}

static bool finishes_early(BtSearch *search)
{
    const BtModel *model = search->network->model;

    if (!model->finish.call || (search->plan->strategy->traits & BT_TESTS_AT_LEAVES))
        return false;

    const bool finished =
        model->finish.call(open_view(&search->context, model->finish.data), search->completion);
    close_view(&search->context);
    return finished;
}

/* Sets the remaining variables as the problem says, for as long as it takes to judge them. */
static BtVerdict judge_completion(BtSearch *search)
{
    const Network *network = search->network;
    Context *context = &search->context;

    for (int var = 0; var < network->variable_count; var++) {
        const gint64 index = (gint64)search->completion[var] - network->low[var];

        if (is_unset(search, var) && (index < 0 || index >= network->size[var])) {
            context_fail(context, BT_ERROR_PLUGIN, "%s: finishing early left %s without a value",
                         network->model->info.problem->name, bt_name(&context->view, var));
            return BT_CUT_OFF;
        }
    }
    for (int var = 0; var < network->variable_count; var++)
        if (is_unset(search, var))
            context_set(context, var, search->completion[var]);

    const BtVerdict verdict = judge(search, true);
    for (int var = network->variable_count - 1; var >= 0; var--) {
        if (is_unset(search, var)) {
            context_unset(context, var);
            search->completion[var] = BT_UNSET;
        }
    }
    return verdict;
}

BtVerdict bt_accept(BtSearch *search)
{
    if (G_UNLIKELY(this_frame(search)->judgement != UNJUDGED))
        strategy_fault(search, "calls bt_accept twice for one node");
    /* Once a limit is hit, look-ahead ends early, so a node that seems to pass may not. */
    if (search->context.stopped)
        return BT_CUT_OFF;
    if (search->unset_count > 0 && finishes_early(search))
        return judge_completion(search);
    return judge(search, search->unset_count == 0);
}
