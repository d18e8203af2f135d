/* What becomes of a search's solutions: they are counted, compared with the best, and kept or
 * handed over. */
#include "run/auto/auto.h"

/* With no limit from the user, a local search has so many moves, and some more for each variable.
 */
enum { PATIENCE = 100000, PATIENCE_PER_VARIABLE = 100 };

enum { MOST_KEPT_VALUES = 1 << 28 };

/* Of all threads together. With their places in a strategy's queue, they take under 1 GiB. */
enum { MOST_KEPT_NODES = 10000000 };

/* What a search leaves of its thread's stack for callbacks. */
enum { STACK_SPARE = 4 << 20 };

static bool wants_more(const Worker *worker)
{
    return worker->plan->wanted == 0 || worker->tally.solutions < worker->plan->wanted;
}

/* The user's score to beat stands in for the best until there is one, but it has no ties. */
void tell_best(Worker *worker)
{
    const Method *method = &worker->plan->method;
    const bool has_found = worker->tally.has_best && !worker->ignores_best;

    worker->monitor.has_best = has_found || method->has_beat;
    worker->monitor.best = has_found ? worker->tally.best : method->beat;
    worker->monitor.wants_ties = has_found && wants_more(worker);
}

static bool may_go_on(Monitor *monitor)
{
    Worker *worker = (Worker *)monitor;
    Run *run = worker->run;
    const guint64 nodes = MAX(worker->search->store.counts.nodes, worker->nodes_reported);
    const bool go_on = run_may_go_on(run, &worker->tally, nodes - worker->nodes_reported,
                                     run->options.on_progress ? fraction_done(worker->search) : 0);

    worker->nodes_reported = nodes;
    tell_best(worker);
    return go_on;
}

static bool on_event(Monitor *monitor, const BtEvent *event)
{
    Run *run = ((Worker *)monitor)->run;

    if (run->options.on_event(event, run->options.event_data))
        return true;
    run_stop(run, BT_INTERRUPTED);
    return false;
}

bool worker_count(Worker *worker, guint64 solutions, gint64 score)
{
    if (solutions == 0)
        return true;

    BtCount ways = multiplicity(worker);
    if (ways > 0 && !__builtin_mul_overflow(ways, solutions, &ways))
        return tally_add(worker->run, &worker->tally, ways, score);
    run_fail(worker->run, too_many_to_count());
    return false;
}

static bool list_solution(Worker *worker, const int *values)
{
    const guint length = (guint)worker->run->network->variable_count;
    GArray **kept = &worker->tally.kept;

    if (!worker->plan->keeps)
        return deliver(worker->run, values);
    if (!*kept)
        *kept = g_array_sized_new(FALSE, FALSE, sizeof(int), 1);
    if ((*kept)->len + length <= MOST_KEPT_VALUES) {
        g_array_append_vals(*kept, values, length);
        return true;
    }
    run_fail(worker->run,
             g_error_new(BT_ERROR, BT_ERROR_LIMIT,
                         "too many equally good solutions to keep until the best is proved; ask "
                         "for fewer, or use the strategy auto"));
    return false;
}

/* Searches that race may each find a better solution at the same time, so this takes the lock. */
static bool tell_if_best(Run *run, const int *values, gint64 score)
{
    LOCK(run);

    if (run->total.has_best && !is_better(run->model, score, run->total.best))
        return true;
    run->total.has_best = true;
    run->total.best = score;
    return run->options.on_improvement(values, run->options.solution_data);
}

static bool tell_improvement(Worker *worker, const int *values, gint64 score)
{
    Run *run = worker->run;
    const bool is_heard = run->options.on_improvement && worker->plan->lists &&
                          run->model->info.goal != BT_NO_OBJECTIVE;

    if (!is_heard || tell_if_best(run, values, score))
        return true;
    run_stop(run, BT_INTERRUPTED);
    return false;
}

static bool on_solution(Monitor *monitor, const int *values, int count, gint64 score)
{
    Worker *worker = (Worker *)monitor;
    const Plan *plan = worker->plan;
    const BtModelInfo *info = &worker->run->model->info;
    bool go_on = tell_improvement(worker, values, score);

    if (worker->tally.has_score && score != worker->tally.score)
        tally_forget(&worker->tally);
    for (int i = 0; i < count && wants_more(worker); i++) {
        go_on &= worker_count(worker, 1, score);
        if (plan->lists && go_on)
            go_on = list_solution(worker, values + (size_t)i * info->variable_count);
    }
    tell_best(worker);
    /* With an objective, enough solutions are not yet known to be the best. */
    return go_on && (wants_more(worker) || (info->goal != BT_NO_OBJECTIVE && !plan->knows_optimum));
}

Worker *worker_new(Run *run, const Plan *plan)
{
    const guint64 limit = run->options.node_limit;
    Worker *worker = g_new(Worker, 1);

    /* Only a run on one thread has a node limit, so no other is changing the total. */
    *worker = (Worker){
        .monitor = {may_go_on, on_solution, .on_event = run->options.on_event ? on_event : NULL},
        .run = run,
        .plan = plan,
        .free_factor = 1,
        .user_limit = limit > 0 ? limit - MIN(limit, run->total.counts.nodes) : G_MAXUINT64};
    worker->monitor.node_limit = worker->user_limit;
    worker->monitor.wants_revisions = run->options.on_event && run->options.with_revisions;
    worker->monitor.most_kept = MOST_KEPT_NODES / MAX(run->options.threads, 1);
    worker->monitor.stack_size =
        run->stack_size ? (gintptr)run->stack_size - STACK_SPARE : G_MAXSSIZE;
    worker->search = search_new(run->network, &plan->method, &worker->monitor);
    if (plan->leaves_out_free)
        leave_out_free_variables(worker);
    return worker;
}

void worker_free(Worker *worker)
{
    BtSearch *search = worker->search;

    if (search->store.context.error)
        run_fail(worker->run, g_steal_pointer(&search->store.context.error));
    if (search->random)
        g_atomic_int_set(&worker->run->used_seed, true);
    /* A search that has stopped has either met a limit, or found all that was wanted. */
    if (search->left_nodes_out && !is_stopped(&search->store))
        g_atomic_int_set(&worker->run->left_nodes_out, true);
    worker->tally.counts = search->store.counts;
    tally_counters(worker->run, &search->counters);
    tally_note(worker->run, g_steal_pointer(&search->note), worker->monitor.met_size_limit);
    tally_hand_in(worker->run, &worker->tally);
    search_free(search);
    g_free(worker);
}

bool worker_open_root(Worker *worker)
{
    const bool has_tree = open_root(worker->search);

    if (worker->monitor.met_size_limit)
        run_stop(worker->run, BT_SIZE_LIMIT);
    return has_tree;
}

bool worker_explore(Worker *worker, guint64 budget)
{
    Monitor *monitor = &worker->monitor;
    BtStore *store = &worker->search->store;

    monitor->node_limit =
        budget > 0 ? MIN(store->counts.nodes + budget, worker->user_limit) : worker->user_limit;
    monitor->met_node_limit = false;
    tell_best(worker);
    explore(worker->search);
    if (monitor->met_size_limit)
        run_stop(worker->run, BT_SIZE_LIMIT);
    if (monitor->met_node_limit && monitor->node_limit == worker->user_limit)
        run_stop(worker->run, BT_NODE_LIMIT);
    if (!monitor->met_node_limit || store->context.error || run_is_stopped(worker->run))
        return true;
    store->context.stopped = false;
    return false;
}

void worker_close_root(Worker *worker)
{
    BtResult *result = worker->run->result;

    if (worker->search->store.level != 0)
        return;
    if (is_dead(worker->search) && !result->root_reason)
        result->root_reason = g_strdup(failure_reason(worker->search));
    leave_node(worker->search);
}

/* The arguments and the result of run_once. */
typedef struct {
    const Plan *plan;
    guint64 budget;
    bool finished;
} WholeSearch;

static void search_whole_tree(Run *run, void *data)
{
    WholeSearch *whole = data;
    g_autoptr(Worker) worker = worker_new(run, whole->plan);

    if (worker_open_root(worker))
        whole->finished = worker_explore(worker, whole->budget);
    worker_close_root(worker);
}

bool run_once(Run *run, const Plan *plan, guint64 budget)
{
    const BtOptions *options = &run->options;
    WholeSearch whole = {plan, budget, .finished = true};

    if ((plan->method.strategy->traits & BT_LOCAL_SEARCH) && options->node_limit == 0 &&
        options->time_limit <= 0)
        whole.budget = PATIENCE - 1 + PATIENCE_PER_VARIABLE * (guint64)run->network->variable_count;
    /* A search before this one may have used the very last node. */
    if (options->node_limit > 0 && run->total.counts.nodes >= options->node_limit)
        run_stop(run, BT_NODE_LIMIT);
    else
        run_on_threads(run, 1, search_whole_tree, &whole);
    return whole.finished;
}
