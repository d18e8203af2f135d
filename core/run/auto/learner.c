/* The search of `auto` that learns. It is learn+activity+restarts, with more freedom.
 *
 * It decides on derived variables too, such as whether one task comes before another. It shortens
 * its nogoods. With an objective, it tries each variable first at its value in the best solution,
 * and so searches near that (Demirović, Chu and Stuckey, 2018). */
#include "run/auto/auto.h"
#include "run/auto/heap.h"
#include "search/learning.h"

#include <math.h>

typedef struct Learner Learner;
struct Learner {
    BtSearch *search;
    Heap open; /* by activity; it holds every variable that is not fixed, less the store's first */
    IntSet stirred;
    double bump;  /* as it was when the keys were last read */
    gint64 *best; /* by variable: its value in the last solution; NULL before the first */
    Hint *hints;
    bool follows_annotation;
    BtNogood *conflict; /* that is being analysed, or NULL */

    /* A leap asks for a score so much better than the best, for one run between restarts. */
    gint64 leap;
    int solutions_in_a_row; /* that each came within one run */
};

const BtStrategy learner_strategy = {.version = BT_INTERFACE_VERSION,
                                     .name = "auto",
                                     .traits = BT_PRUNES_DOMAINS | BT_SPARES_EFFORT | BT_LEARNS,
                                     .at_root = bt_propagate};

/* Before any conflict, the model's own variables go first, in order. */
static double first_activity(const Learner *learner, int var)
{
    static const double NEGLIGIBLE = 1e-12;
    const int count = learner->search->store.network->variable_count;

    if (is_derived(var) || learner->hints[var].is_result)
        return 0;
    return NEGLIGIBLE * (2.0 * count - var - 2.0 * count * learner->hints[var].suggested);
}

static Learner *learner_new(BtSearch *search)
{
    const int first = search->store.first_variable, end = search->store.network->variable_count;
    Learner *learner = g_new(Learner, 1);

    *learner = (Learner){search, heap_new(end - first), int_set_new(end - first),
                         .hints = hints_new(search->store.network)};
    search->learning->stirred = &learner->stirred;
    for (int var = first; var < end; var++) {
        if (var == BT_NO_VARIABLE)
            continue;
        search->learning->activity[var] = first_activity(learner, var);
        int_set_add(&learner->stirred, var - first);
    }
    return learner;
}

void learner_free(Learner *learner)
{
    BtSearch *search = learner->search;

    search->learning->stirred = NULL;
    end_learning(search);
    search->left_nodes_out = false; /* another racer may have finished */
    heap_free(&learner->open);
    int_set_free(&learner->stirred);
    if (learner->best)
        g_free(learner->best + search->store.first_variable);
    g_free(learner->hints);
    g_free(learner);
}

/* ---- Deciding ---- */

/* BT_NO_VARIABLE if all are fixed. */
static int most_active(Learner *learner)
{
    const BtStore *store = &learner->search->store;
    const Learning *learning = learner->search->learning;
    const double *activity = learning->activity + store->first_variable;
    Heap *open = &learner->open;

    /* If all activities have been scaled down, the heap is made again. */
    while (learning->bump < learner->bump && open->count > 0) {
        int_set_add(&learner->stirred, open->items[0].number);
        heap_drop_first(open);
    }
    learner->bump = learning->bump;

    for (int i = 0; i < learner->stirred.count; i++) {
        const int number = learner->stirred.items[i];

        if (open->place_of[number] != NOT_IN_HEAP ||
            !is_fixed(store, number + store->first_variable))
            heap_raise(open, number, activity[number]);
    }
    int_set_clear(&learner->stirred);
    while (open->count > 0 && is_fixed(store, open->items[0].number + store->first_variable))
        heap_drop_first(open);
    return open->count > 0 ? open->items[0].number + store->first_variable : BT_NO_VARIABLE;
}

static gint64 wanted_value(const Learner *learner, int var)
{
    const BtSearch *search = learner->search;
    const Domain *domain = &search->store.domains[var];
    const gint64 last = search->learning->last_value[var];

    if (var == model_of(search)->objective)
        return model_of(search)->info.goal == BT_MAXIMIZE ? domain->max : domain->min;
    if (learner->best)
        return learner->best[var];
    if (last != NO_VALUE)
        return last;
    return !is_derived(var) && learner->hints[var].lean > 0 ? domain->max : domain->min;
}

static BtAtom towards(const BtStore *store, int var, gint64 value)
{
    const Domain *domain = &store->domains[var];

    if (value >= domain->max)
        return at_least(var, domain->max);
    if (value <= domain->min)
        return at_most(var, domain->min);
    if (domain->is_small && domain_has(domain, value))
        return (BtAtom){var, BT_EQ, value};
    return at_most(var, value);
}

/* The scores that are better than the best by the leap, if some are left and some others too. */
static bool may_leap(const Learner *learner, BtAtom *atom)
{
    const BtSearch *search = learner->search;

    if (learner->leap == 0 || decision_level(search) > 0)
        return false;

    const Domain *scores = &search->store.domains[model_of(search)->objective];
    const gint64 leap = MIN(learner->leap, (scores->max - scores->min) / 2);

    if (model_of(search)->info.goal == BT_MAXIMIZE)
        *atom = at_least(model_of(search)->objective, scores->min + leap);
    else
        *atom = at_most(model_of(search)->objective, scores->max - leap);
    return leap > 0;
}

/* False if every variable is fixed. */
static bool choose(Racer *racer, BtAtom *atom)
{
    Learner *learner = racer->learner;
    BtSearch *search = learner->search;
    const int level = decision_level(search);

    if (may_leap(learner, atom))
        return true;
    if (learner->follows_annotation && ask_annotation(racer, level, atom))
        return true;

    const int var = most_active(learner);
    if (var == BT_NO_VARIABLE)
        return false;
    *atom = towards(&search->store, var, wanted_value(learner, var));
    return true;
}

/* ---- Restarting ---- */

/* With an annotation, it and the activities each have a run of the same length in turn. */
static void restart(Racer *racer)
{
    static const double FIRST_RUN = 100, GROWTH = 1.2; /* in conflicts */
    Learner *learner = racer->learner;
    BtSearch *search = learner->search;
    const guint64 run = racer->guidance == BY_BOTH_IN_TURN ? racer->restarts / 2 : racer->restarts;

    back_to_level(search, search->learning->floor);
    learner->follows_annotation = racer->guidance == BY_ANNOTATION ||
                                  (racer->guidance == BY_BOTH_IN_TURN && racer->restarts % 2 == 0);
    racer->progress.count = 0;
    learner->leap = learner->solutions_in_a_row = 0;
    racer->next_restart =
        search->learning->conflicts + (guint64)(FIRST_RUN * pow(GROWTH, (double)run));
    if (racer->guidance == BY_ANNOTATION)
        racer->next_restart = G_MAXUINT64;
    racer->restarts++;
}

/* ---- The search ---- */

/* A solution that comes easily after another suggests that far better ones would too. */
static void note_solution(Learner *learner)
{
    enum { FEW_IN_A_ROW = 3 };
    const BtStore *store = &learner->search->store;
    const int first = store->first_variable, end = store->network->variable_count;

    if (!learner->best)
        learner->best = g_new(gint64, (size_t)(end - first)) - first;
    for (int var = first; var < end; var++)
        learner->best[var] = store->domains[var].min;
    if (++learner->solutions_in_a_row > FEW_IN_A_ROW)
        learner->leap = MIN(2 * learner->leap + 1, BT_MAX_MAGNITUDE);
}

/* Returns true. */
static bool propagate(Learner *learner)
{
    if (!bt_propagate(learner->search))
        learner->conflict = bt_conflict(learner->search);
    return true;
}

/* One step from a dead node or a solution. An analysis may be long, so a turn can end within it.
 * False if the search is over. */
static bool learn(Learner *learner)
{
    BtNogood *nogood = learner->conflict;

    if (nogood->at_deepest > 1) {
        bt_replace_by_reason(nogood, 0);
        return true;
    }
    if (!nogood->is_of_decisions)
        shorten_nogood(nogood);
    learner->conflict = NULL;
    return bt_learn_and_jump(learner->search, nogood) && propagate(learner);
}

/* The same, from a node at a fixpoint. */
static bool go_on(Racer *racer)
{
    Learner *learner = racer->learner;
    BtSearch *search = learner->search;
    BtAtom atom;

    if (search->learning->conflicts >= racer->next_restart)
        restart(racer);
    forget_if_due(search);
    if (choose(racer, &atom)) {
        search->store.counts.consistent += search->store.level > 0;
        return decide_atom(search, atom) && propagate(learner);
    }
    pass_over_all_fixed(search, false);
    if (bt_accept(search) == BT_SOLVED && model_of(search)->objective != BT_NO_VARIABLE)
        note_solution(learner);
    learner->conflict = bt_conflict(search);
    return true;
}

bool advance_learner(Racer *racer, gint64 until)
{
    BtSearch *search = racer->worker->search;

    if (!racer->learner)
        racer->learner = learner_new(search);
    while (work_done(search) < until) {
        const bool goes_on = racer->learner->conflict ? learn(racer->learner) : go_on(racer);

        if (!goes_on || is_stopped(&search->store))
            return true;
    }
    return false;
}
