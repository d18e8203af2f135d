/* How `auto` goes about a question. It asks the problem for a tuned way first; failing that, it
 * searches the tree once or more, each time with a plan of its own. */
#include "run/auto/auto.h"

enum {
    SMALL_SPACE = 1 << 24, /* assignments: few enough to take in the textbook's order */
    MOST_SORTED = 10000,   /* solutions that may wait to be sorted */
};

static bool is_small(const Network *network)
{
    double space = 1;

    for (int var = 0; var < network->variable_count && space <= SMALL_SPACE; var++)
        space *= network->given[var] == BT_UNSET ? network->size[var] : 1;
    return space <= SMALL_SPACE;
}

static bool keeps_textbook_order(const Run *run)
{
    return is_small(run->network) && !run->model->keeps_to_annotation;
}

/* The plan with variables and values taken as `bt` would take them. */
static Plan in_order(Plan plan)
{
    plan.method.variable_orderings = plan.method.value_orderings = 0;
    return plan;
}

static bool may_rename_values(const Run *run, const Plan *plan)
{
    const BtModel *model = run->model;

    return model->interchangeable_values && g_hash_table_size(model->givens) == 0 &&
           plan->method.path_length == 0 && !plan->breaks_symmetry &&
           !model->info.tries_highest_first && !model->finish.call;
}

/* The plan for a few solutions, or for the best. */
static Plan to_find_some(const Run *run, Plan plan)
{
    plan.method.breaks_value_symmetry = plan.wanted == 1 && may_rename_values(run, &plan);
    if (keeps_textbook_order(run))
        return in_order(plan);
    if (run->model->preference.call)
        plan.method.value_order[plan.method.value_orderings++] = &prefer_strategy;
    return plan;
}

static void find_some(Run *run, Plan plan)
{
    plan = to_find_some(run, plan);
    if (keeps_textbook_order(run) || plan.wanted > MOST_SORTED)
        run_once(run, &plan, 0);
    else
        run_race(run, &plan);
}

/* Solutions come in the textbook's order. If they are few, it is quicker to find them in any order
 * and sort them; if they are many, that order finds them quickly enough. */
static void list_all(Run *run, Plan plan)
{
    if (!is_small(run->network) && plan.method.variable_orderings > 0) {
        Plan sorting = plan;

        sorting.keeps = true;
        sorting.wanted = MIN(MOST_SORTED, SMALL_SPACE / run->network->variable_count + 1);
        run_once(run, &sorting, 0);
        if (run_is_stopped(run) || run->total.solutions < sorting.wanted)
            return;
        tally_forget(&run->total);
    }
    plan = in_order(plan);
    run_once(run, &plan, 0);
}

static bool is_formula(const Run *run)
{
    return (gint64)run->network->highest - run->network->lowest <= 1 &&
           !has_only_arithmetic(run->model);
}

/* A count that has met no solution may have none. Of a formula, learning shows that far sooner, so
 * this searches for one. True if that leaves nothing to count, or the run is stopped. */
static bool try_to_refute(Run *run, Plan plan)
{
    plan.wanted = 1;
    plan.leaves_out_free = false;
    find_some(run, plan);
    return run->total.solutions == 0 || run_is_stopped(run);
}

static void count_all(Run *run, Plan plan)
{
    const BtModel *model = run->model;
    const bool sees_constraints_only = model->info.goal == BT_NO_OBJECTIVE &&
                                       !plan.breaks_symmetry && !model->finish.call &&
                                       !model->info.has_prefix_test;

    plan.method.breaks_value_symmetry =
        model->info.goal == BT_NO_OBJECTIVE && may_rename_values(run, &plan);
    plan.leaves_out_free = sees_constraints_only && plan.method.path_length == 0;
    /* Most counts are over before threads could be started. */
    if (run->options.shard_count == 0) {
        if (run_once(run, &plan, run->options.node_limit > 0 ? 0 : first_budget(run->network)))
            return;
        if (run->total.solutions == 0 && !plan.knows_optimum && is_formula(run) &&
            try_to_refute(run, plan))
            return;
        tally_forget(&run->total);
    }
    plan.counts_in_bulk =
        sees_constraints_only && !plan.method.breaks_value_symmetry && run->options.node_limit == 0;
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
    find_some(run, first);
    if (plan.wanted == 1 || run_is_stopped(run) || run->total.solutions == 0)
        return;

    const gint64 score = run->total.score;
    g_autoptr(GArray) optimum = g_steal_pointer(&run->total.kept);
    tally_forget(&run->total);
    plan.knows_optimum = true;
    plan.keeps = false;
    answer(run, plan);
    /* A limit may come before the optimum has been found a second time. */
    if (run->total.solutions == 0) {
        tally_forget(&run->total);
        tally_add(run, &run->total, 1, score);
        run->total.kept = g_steal_pointer(&optimum);
    }
}

static void search_for_answer(Run *run, Plan plan)
{
    /* A listener is shown one tree. */
    if (run->options.on_event) {
        if (plan.wanted > 0)
            plan = to_find_some(run, plan);
        else if (is_small(run->network))
            plan = in_order(plan);
        run_once(run, &plan, 0);
        return;
    }
    /* Prices are rounded as the processor rounds, and every shard must cut the tree alike. */
    if (run->options.shard_count == 0)
        relax(run->network);
    if (run->model->info.goal != BT_NO_OBJECTIVE && run->options.shard_count == 0)
        optimise(run, plan);
    else
        answer(run, plan);
}

void run_auto(Run *run, Plan plan)
{
    if (run_tuned(run) || !run_prepare(run, &plan))
        return;
    plan.method.variable_order[plan.method.variable_orderings++] = &failing_variables;
    /* A listener is shown a node for each variable, as under the other strategies. */
    plan.method.passes_over_fixed = !run->options.on_event && !run->model->info.has_prefix_test;
    if (plan.method.passes_over_fixed && !run->model->finish.call)
        plan.method.branching = auto_branching;
    search_for_answer(run, run->model->info.has_prefix_test ? in_order(plan) : plan);
    deliver_kept(run, true);
}
