/* The plain search of `auto`. It is `propagate`, but it counts the dead ends that each variable has
 * had a part in, and takes the variables that fail most first (Boussemart and others, 2004). */
#include "run/auto/auto.h"

/* A variable that is a function of others counts as having so many times its values. */
enum { RESULT_PENALTY = 100 };

static Hint *hint_of(const BtSearch *search, int var)
{
    return (Hint *)search->strategy_memory + var;
}

static void count_failure(BtSearch *search, int var)
{
    hint_of(search, var)->failures++;
    touch(&search->store, var);
}

/* The blame falls on the newest variable, and on those of the constraint that has failed. */
static void blame_variables(BtSearch *search)
{
    const Failure *failure = &search->store.failure;
    const Check check = failure->check;

    count_failure(search, newest_variable(search));
    if (failure->cause == BT_CAUSE_BOUND || check.constraint < 0)
        return;

    const Constraint *constraint = constraint_of(&search->store, check.constraint);
    for (int i = 0; i < arity(constraint, check); i++)
        count_failure(search, checked_variable(constraint, check, i));
}

/* One step of a search in depth, whose current node has chosen its variable. True if it has gone
 * down, to a node that must now choose. This is `extend` of strategies/propagate.c as a loop, so
 * that it can stop and go on. */
static inline bool goes_down(BtSearch *search, bool *is_over)
{
    int value = 0;

    if (bt_next_value(search, &value)) {
        bt_assign(search, next_frame(search)->decision.variable, value);
        if (!bt_propagate(search))
            blame_variables(search);
        else if (bt_accept(search) == BT_UNFINISHED)
            return true;
    } else if (search->store.level == 0) {
        *is_over = true;
        return false;
    }
    bt_unassign(search);
    return false;
}

static void forget_failures(BtSearch *search)
{
    for (int var = 0; var < search->store.network->variable_count; var++) {
        if (hint_of(search, var)->failures > 0)
            touch(&search->store, var);
        hint_of(search, var)->failures = 0;
    }
}

/* A restart keeps the failures so far. One part of a count does not, since its tree must be the
 * same whichever parts its thread has done before. */
static void start(BtSearch *search)
{
    if (search->guide)
        forget_failures(search);
    bt_choose_variable(search);
    for (bool is_over = false; !is_over;)
        if (goes_down(search, &is_over))
            bt_choose_variable(search);
}

static bool prepare_root(BtSearch *search)
{
    search->strategy_memory = hints_new(search->store.network);
    return bt_propagate(search);
}

const BtStrategy auto_strategy = {.version = BT_INTERFACE_VERSION,
                                  .name = "auto",
                                  .summary = "The fastest right way",
                                  .traits = BT_PRUNES_DOMAINS | BT_SPARES_EFFORT,
                                  .at_root = prepare_root,
                                  .run = start};

/* ---- In a race ---- */

bool ask_annotation(Racer *racer, int level, BtAtom *atom)
{
    const int known = MIN(level, racer->progress.count);
    BtProgress progress = known > 0 ? racer->progress.items[known - 1] : (BtProgress){0};
    const bool has_one =
        racer->worker->run->model->annotation(racer->worker->search, &progress, atom);

    racer->progress.count = known;
    while (racer->progress.count <= level)
        PUSH(racer->progress, progress);
    return has_one;
}

static void choose(Racer *racer)
{
    BtSearch *search = racer->worker->search;
    BtAtom atom;

    if (racer->guidance == BY_ANNOTATION && ask_annotation(racer, search->store.level, &atom))
        branch_both_ways(search, (Decision){atom.variable, (int)atom.value, atom.relation});
    else
        bt_choose_variable(search);
}

/* After a restart, a solution could be found a second time. */
static bool may_restart(const Racer *racer)
{
    const BtSearch *search = racer->worker->search;

    return racer->guidance == BY_FAILURES && model_of(search)->info.goal == BT_NO_OBJECTIVE &&
           racer->worker->tally.solutions == 0 && !is_stopped(&search->store);
}

static void restart(Racer *racer)
{
    BtSearch *search = racer->worker->search;

    plan_next_attempt(racer);
    while (search->store.level > 0)
        bt_unassign(search);
    choose(racer);
}

bool advance_plainly(Racer *racer, gint64 until)
{
    BtSearch *search = racer->worker->search;
    bool is_over = false;

    if (racer->restarts == 0)
        restart(racer);
    while (!is_over && work_done(search) < until) {
        if (goes_down(search, &is_over))
            choose(racer);
        else if (!is_over && search->store.counts.nodes >= racer->next_restart &&
                 may_restart(racer))
            restart(racer);
    }
    return is_over || is_stopped(&search->store);
}

/* ---- Which variable ---- */

/* The variables that the problem suggests, then as dom/wdeg does. The weights are kept on variables
 * and not on constraints, which spares a visit to the neighbours at every node. */
static double values_per_weight(BtSearch *search, int var)
{
    const Hint *hint = hint_of(search, var);
    const gint64 size = search->store.domains[var].size;

    if (hint->suggested < 0)
        return hint->suggested;
    if (size == 1)
        return 0;
    return (double)size * (hint->is_result ? RESULT_PENALTY : 1) / (hint->degree + hint->failures);
}

const BtStrategy failing_variables = {.rank_variable = values_per_weight};

/* ---- Which children ---- */

static bool has_bounds_watchers(const Queue *queue, int var)
{
    const unsigned *first = &queue->first_watcher[watcher_group(queue, var, 0)];

    return first[ON_MIN] < first[ON_VALUES] || first[ON_MAX] < first[ON_NOTHING];
}

static bool orders_values_by(const BtSearch *search, const BtStrategy *ordering)
{
    for (int i = 0; i < search->method->value_orderings; i++)
        if (search->method->value_order[i] == ordering)
            return true;
    return false;
}

/* A problem's own order of values is followed. Failing that, the side that seems better for the
 * objective comes first; but with no variable ordering, solutions must come in the textbook's
 * order, so the objective has no say. */
Decision auto_branching(BtSearch *search, int var)
{
    const Method *method = search->method;
    const Domain *domain = &search->store.domains[var];
    const Decision each_value = {var, BT_UNSET, BT_EQ};

    if (method->breaks_value_symmetry || orders_values_by(search, &prefer_strategy))
        return each_value;

    const int lean = method->variable_orderings > 0 ? hint_of(search, var)->lean : 0;
    const int middle = (int)(domain->min + (domain->max - domain->min) / 2);
    const bool uses_bounds = has_bounds_watchers(search->store.queue, var);

    if (domain->size <= (uses_bounds ? MOST_TRIED_WITH_BOUNDS : MOST_TRIED)) {
        if (lean == 0)
            return each_value;
        return (Decision){var, (int)(lean > 0 ? domain->max : domain->min), BT_EQ};
    }
    if (lean != 0)
        return (Decision){var, middle, lean > 0 ? BT_GT : BT_LE};
    /* A toss spares the shuffle of a wide domain. */
    if (orders_values_by(search, &random_strategy))
        return (Decision){var, middle, bt_random(search) < 0.5 ? BT_GT : BT_LE};
    return split_branching(search, var);
}
