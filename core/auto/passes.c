/* How `auto` goes about a question. It asks the problem for a tuned way first; failing that, it
 * makes one or more passes over the tree, each with a plan of its own. */
#include "auto/books.h"

enum {
    SMALL_SPACE = 1 << 24, /* assignments: few enough to take in the textbook's order */
    MOST_SORTED = 10000,   /* solutions that may wait to be sorted */
    FIRST_BUDGET = 2000,   /* nodes, and then some for each variable */
    BUDGET_PER_VARIABLE = 4,
};

static double preferred(BtSearch *search, int var, int value)
{
    const BtModel *model = search->network->model;
    const int rank =
        model->preference.call(open_view(&search->context, model->preference.data), var, value);

    close_view(&search->context);
    return rank;
}

static double shuffled(BtSearch *search, G_GNUC_UNUSED int var, G_GNUC_UNUSED int value)
{
    return bt_random(search);
}

static bool is_small(const Network *network)
{
    double space = 1;

    for (int var = 0; var < network->variable_count && space <= SMALL_SPACE; var++)
        space *= network->given[var] == BT_UNSET ? network->size[var] : 1;
    return space <= SMALL_SPACE;
}

static guint64 first_budget(const Run *run)
{
    return FIRST_BUDGET + BUDGET_PER_VARIABLE * (guint64)run->network->variable_count;
}

static Plan in_order(Plan plan)
{
    plan.in_order = true;
    plan.variable_orderings = plan.value_orderings = 0;
    return plan;
}

static bool may_rename_values(const Run *run, const Plan *plan)
{
    const BtModel *model = run->model;

    return model->interchangeable_values && g_hash_table_size(model->givens) == 0 && !plan->sym &&
           !model->info.tries_highest_first && !model->finish.call;
}

/* The plan for a few solutions, or for the best. */
static Plan to_find_some(const Run *run, Plan plan)
{
    static const BtStrategy preference = {.rank_value = preferred};

    plan.one_new_value = plan.wanted == 1 && may_rename_values(run, &plan);
    if (is_small(run->network))
        return in_order(plan);
    if (run->model->preference.call)
        plan.value_order[plan.value_orderings++] = &preference;
    return plan;
}

/* One early mistake can cost a search hours, so start again with a growing budget, other values
 * first, and the weights learnt so far (Gomes, Selman and Kautz, 1998). */
static void find_some(Run *run, Plan plan)
{
    static const BtStrategy shuffle = {.rank_value = shuffled};
    g_autofree guint32 *dead_ends = g_new0(guint32, run->network->variable_count);

    plan = to_find_some(run, plan);
    if (is_small(run->network) || plan.wanted > MOST_SORTED) {
        run_once(run, &plan);
        return;
    }
    plan.keeps = plan.lists;
    plan.dead_ends = dead_ends;
    plan.node_budget = first_budget(run);
    if (run_once(run, &plan))
        return;
    plan.value_order[plan.value_orderings++] = &shuffle;
    do {
        forget_solutions(run);
        plan.node_budget += plan.node_budget / 2;
    } while (!run_once(run, &plan));
}

/* Solutions come in the textbook's order. If they are few, it is quicker to find them in any order
 * and sort them; if they are many, that order finds them quickly enough. */
static void list_all(Run *run, Plan plan)
{
    if (!is_small(run->network) && !plan.in_order) {
        Plan sorting = plan;

        sorting.keeps = true;
        sorting.wanted = MIN(MOST_SORTED, SMALL_SPACE / run->network->variable_count + 1);
        run_once(run, &sorting);
        if (run_is_stopped(run) || run->total.solutions < sorting.wanted)
            return;
        forget_solutions(run);
    }
    plan = in_order(plan);
    run_once(run, &plan);
}

static void count_all(Run *run, Plan plan)
{
    const BtModel *model = run->model;
    const bool sees_constraints_only = model->info.goal == BT_NO_OBJECTIVE && !plan.sym &&
                                       !model->finish.call && !model->info.has_prefix_test;

    plan.one_new_value = model->info.goal == BT_NO_OBJECTIVE && may_rename_values(run, &plan);
    plan.leaves_out_free = sees_constraints_only;
    /* Most counts are over before threads could be started. */
    if (run->options.shard_count == 0) {
        plan.node_budget = run->options.node_limit > 0 ? 0 : first_budget(run);
        if (run_once(run, &plan))
            return;
        forget_solutions(run);
    }
    plan.node_budget = 0;
    plan.counts_in_bulk =
        sees_constraints_only && !plan.one_new_value && run->options.node_limit == 0;
    run_in_parts(run, &plan);
}

static void answer(Run *run, Plan plan)
{
    if (plan.wanted > 0)
        find_some(run, plan);
    else if (plan.lists)
        list_all(run, plan);
    else
        count_all(run, plan);
}

/* Proves the best score first, so that ties need not be kept until then. */
static void optimise(Run *run, Plan plan)
{
    Plan first = plan;

    first.wanted = 1;
    first = to_find_some(run, first);
    run_once(run, &first);
    if (plan.wanted == 1 || run_is_stopped(run) || run->total.solutions == 0)
        return;

    const gint64 score = run->total.score;
    g_autoptr(GArray) optimum = g_steal_pointer(&run->total.kept);
    forget_solutions(run);
    plan.knows_optimum = true;
    plan.keeps = false;
    answer(run, plan);
    /* A limit may come before the optimum has been found a second time. */
    if (run->total.solutions == 0) {
        forget_solutions(run);
        tally_add(run, &run->total, 1, score);
        run->total.kept = g_steal_pointer(&optimum);
    }
}

static void make_passes(Run *run, Plan plan)
{
    /* A listener is shown one tree. */
    if (run->options.on_event) {
        plan = plan.wanted > 0          ? to_find_some(run, plan)
               : is_small(run->network) ? in_order(plan)
                                        : plan;
        run_once(run, &plan);
        return;
    }
    if (run->model->info.goal != BT_NO_OBJECTIVE && run->options.shard_count == 0)
        optimise(run, plan);
    else
        answer(run, plan);
}

void run_auto(Run *run, Plan plan)
{
    if (run_tuned(run) || !run_prepare(run, &plan))
        return;
    plan.variable_order[plan.variable_orderings++] = &auto_ordering;
    make_passes(run, run->model->info.has_prefix_test ? in_order(plan) : plan);
    deliver_kept(run, true);
}
