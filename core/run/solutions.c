/* What becomes of a solution: it is counted, compared with the best, and kept or handed over. */
#include "search/search.h"

enum { MOST_KEPT_VALUES = 1 << 28 };

static GError *too_many_to_count(void)
{
    return g_error_new(BT_ERROR, BT_ERROR_LIMIT, "too many solutions to count: 2^128 or more");
}

static void forget(Tally *tally)
{
    tally->solutions = 0;
    tally->has_score = false;
    g_clear_pointer(&tally->kept, g_array_unref);
}

void forget_solutions(Run *run)
{
    forget(&run->total);
}

/* Makes room for solutions with this score. False if the tally's own are better. */
static bool admit_score(const BtModel *model, Tally *tally, gint64 score)
{
    if (model->info.goal == BT_NO_OBJECTIVE)
        return true;
    if (tally->has_score && is_better(model, tally->score, score))
        return false;
    if (tally->has_score && score != tally->score)
        forget(tally);
    if (!tally->has_best || is_better(model, score, tally->best))
        tally->best = score;
    tally->has_score = tally->has_best = true;
    tally->score = score;
    return true;
}

static bool add_solutions(const BtModel *model, Tally *tally, BtCount solutions, gint64 score)
{
    return solutions == 0 || !admit_score(model, tally, score) ||
           !__builtin_add_overflow(tally->solutions, solutions, &tally->solutions);
}

bool tally_add(Run *run, Tally *tally, BtCount solutions, gint64 score)
{
    if (add_solutions(run->model, tally, solutions, score))
        return true;
    run_fail(run, too_many_to_count());
    return false;
}

void tally_hand_in(Run *run, Tally *tally)
{
    Tally *total = &run->total;

    pthread_mutex_lock(&run->lock);
    const bool fits = add_solutions(run->model, total, tally->solutions, tally->score);
    total->counts.nodes += tally->counts.nodes;
    total->counts.consistent += tally->counts.consistent;
    total->counts.checks += tally->counts.checks;
    total->gave_up |= tally->gave_up;
    /* Only a search on one thread keeps solutions. */
    if (tally->kept && !total->kept)
        total->kept = g_steal_pointer(&tally->kept);
    pthread_mutex_unlock(&run->lock);

    if (!fits)
        run_fail(run, too_many_to_count());
    forget(tally);
    tally->counts = (Counts){0};
}

bool score_is_wanted(const BtSearch *search, gint64 score)
{
    const Tally *tally = &search->tally;
    const guint64 wanted = search->plan->wanted;

    if (!tally->has_best || is_better(search->network->model, score, tally->best))
        return true;
    return score == tally->best && (wanted == 0 || tally->solutions < wanted);
}

static bool deliver(Run *run, const int *values)
{
    if (run->options.on_solution(values, run->options.solution_data))
        return true;
    run_stop(run, BT_INTERRUPTED);
    return false;
}

static void list_solution(BtSearch *search, const int *values)
{
    const guint length = (guint)search->network->variable_count;
    GArray **kept = &search->tally.kept;

    if (!search->plan->keeps) {
        search->context.stopped |= !deliver(search->run, values);
        return;
    }
    if (!*kept)
        *kept = g_array_sized_new(FALSE, FALSE, sizeof(int), 1);
    if ((*kept)->len + length > MOST_KEPT_VALUES)
        context_fail(&search->context, BT_ERROR_LIMIT,
                     "too many equally good solutions to keep until the best is proved; ask for "
                     "fewer, or use the strategy auto");
    else
        g_array_append_vals(*kept, values, length);
}

/* How many solutions one stands for, when variables or values have been left out. 0 if too many. */
static BtCount multiplicity(const BtSearch *search)
{
    const Network *network = search->network;
    BtCount ways = search->free_factor;

    if (!search->plan->one_new_value || search->plan->wanted > 0)
        return ways;
    /* The values in use could be renamed to any others. */
    for (gint64 value = network->lowest; value <= this_frame(search)->highest_used; value++)
        if (__builtin_mul_overflow(ways, network->highest - value + 1, &ways))
            return 0;
    return ways;
}

static void add_many(BtSearch *search, guint64 solutions, gint64 score)
{
    BtCount ways = multiplicity(search);

    if (ways == 0 || __builtin_mul_overflow(ways, solutions, &ways) ||
        !add_solutions(search->network->model, &search->tally, ways, score)) {
        run_fail(search->run, too_many_to_count());
        search->context.stopped = true;
    }
}

void record_solutions(BtSearch *search, guint64 solutions)
{
    if (solutions > 0)
        add_many(search, solutions, 0);
}

void record_solution(BtSearch *search, gint64 score)
{
    const Plan *plan = search->plan;
    const BtModel *model = search->network->model;
    Tally *tally = &search->tally;
    const bool has_objective = model->info.goal != BT_NO_OBJECTIVE;
    const bool supersedes = tally->has_score && score != tally->score;
    const bool with_images = plan->sym && !search->run->options.unique;
    const int images = with_images ? find_mirror_images(search) : 1;

    if (search->listener) {
        BtEvent event = event_here(search, BT_EVENT_SOLUTION);

        event.weight = (guint64)images;
        event.score = score;
        event.supersedes = supersedes;
        emit(search, event);
    }
    admit_score(model, tally, score);
    for (int i = 0; i < images && (plan->wanted == 0 || tally->solutions < plan->wanted); i++) {
        add_many(search, 1, score);
        if (plan->lists && !(search->context.stopped && i > 0))
            list_solution(search, with_images
                                      ? search->images + (size_t)i * model->info.variable_count
                                      : search->context.values);
    }
    /* With an objective, enough solutions are not yet known to be the best. */
    if (plan->wanted > 0 && tally->solutions >= plan->wanted &&
        (!has_objective || plan->knows_optimum))
        search->context.stopped = true;
}

/* In the order in which plain backtracking would find them. */
static int compare_solutions(const void *left, const void *right, void *data)
{
    const BtModelInfo *info = data;
    const int *a = *(const int *const *)left, *b = *(const int *const *)right;

    for (int var = 0; var < info->variable_count; var++)
        if (a[var] != b[var])
            return (a[var] < b[var]) != info->tries_highest_first ? -1 : 1;
    return 0;
}

void deliver_kept(Run *run, bool sorted)
{
    const BtModelInfo *info = &run->model->info;
    g_autoptr(GArray) kept = g_steal_pointer(&run->total.kept);
    g_autoptr(GPtrArray) solutions = g_ptr_array_new();

    if (!kept || run->error)
        return;
    for (size_t i = 0; i < run->total.solutions; i++)
        g_ptr_array_add(solutions, &g_array_index(kept, int, i * info->variable_count));
    if (sorted)
        g_ptr_array_sort_with_data(solutions, compare_solutions, (void *)info);
    for (guint i = 0; i < solutions->len; i++)
        if (!deliver(run, solutions->pdata[i]))
            break;
}
