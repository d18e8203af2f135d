/* Two searches for the same answer, which share the effort (Gomes and Selman, 2001).
 *
 * Learning wins on schedules and formulas, and plain search where a nogood says no more than the
 * path to it. So each has its own store, and they take turns. They pass the best score on, and the
 * first to finish ends the race. A turn is so much counted work, so on one thread a run comes out
 * the same every time. On two, they run side by side. */
#include "run/auto/auto.h"
#include "search/learning.h"

#include <math.h>

enum { PLAIN, LEARNER, RACERS };

enum { WORK_OF_A_TURN = 20000 };

typedef struct {
    Racer racers[RACERS];
    bool has_learner;
    double favour; /* for what the learner's nogoods may do later */
    double credit; /* the work that the learner is owed, counted as the plain search's */
    int threads;   /* that have started; it is set atomically */
} Race;

/* ---- The start ---- */

/* The learner sets no variable until all are fixed, so it cannot serve what reads those set. Two
 * searches cannot share a problem's static variables either. */
static bool suits_learning(const BtModel *model, const Plan *plan)
{
    const bool has_hidden_score =
        model->info.goal != BT_NO_OBJECTIVE && model->objective == BT_NO_VARIABLE;

    return plan->wanted == 1 && plan->method.branching && plan->method.path_length == 0 &&
           !plan->breaks_symmetry && !has_hidden_score && !model->needs_one_thread;
}

static Race race_for(const BtModel *model, Plan plan)
{
    /* A nogood over sums and alldifferents is long, and seldom applies a second time. */
    static const double FAVOUR = 2.5, FAVOUR_IN_ARITHMETIC = 0.1;
    Race race = {.has_learner = suits_learning(model, &plan),
                 .favour = has_only_arithmetic(model) ? FAVOUR_IN_ARITHMETIC : FAVOUR};
    Guidance guidance = model->keeps_to_annotation ? BY_ANNOTATION : BY_FAILURES;

    plan.keeps = plan.lists;
    plan.method.breaks_value_symmetry &= guidance == BY_FAILURES;
    race.racers[PLAIN] =
        (Racer){plan, advance_plainly, guidance, .own_orderings = plan.method.value_orderings};

    if (model->annotation && !model->keeps_to_annotation)
        guidance = BY_BOTH_IN_TURN;
    plan.method.strategy = &learner_strategy;
    plan.method.variable_orderings = 0;
    plan.method.breaks_value_symmetry = false;
    race.racers[LEARNER] = (Racer){plan, advance_learner, guidance, .worker = NULL};
    return race;
}

/* ---- How a racer is doing ---- */

static Counts counts_of(const Racer *racer)
{
    return racer->worker ? racer->worker->search->store.counts : (Counts){0};
}

static guint64 dead_ends_of(const Racer *racer)
{
    return counts_of(racer).nodes - counts_of(racer).consistent;
}

static gint64 work_of(const Racer *racer)
{
    return racer->worker ? work_done(racer->worker->search) : 0;
}

static bool has_solution(const Racer *racer)
{
    return racer->worker && racer->worker->tally.solutions > 0;
}

/* Its path has grown too long, so the other must go on alone. */
static bool has_dropped_out(const Racer *racer)
{
    return racer->worker && racer->worker->monitor.met_size_limit;
}

/* The one with the better solution, or NULL. */
static const Racer *leader(const Race *race, const BtModel *model)
{
    const Racer *plain = &race->racers[PLAIN], *learner = &race->racers[LEARNER];

    if (!has_solution(learner))
        return has_solution(plain) ? plain : NULL;
    if (has_solution(plain) &&
        !is_better(model, learner->worker->tally.score, plain->worker->tally.score))
        return plain;
    return learner;
}

/* The learner's effort, where the plain search's is 1. Each level that a nogood leaves out doubles
 * the part of the tree that it rules out. Against that stands what a dead end costs each of them.
 */
static double share_of_learner(const Race *race, const BtModel *model)
{
    static const double LEAST = 0.1, MOST = 6;
    static const double LEAD = 2; /* for the one that has found the best so far */
    enum { FIRST_NOGOODS = 50, FIRST_SPARED = 200 }; /* it is believed in until more is known */
    const Racer *plain = &race->racers[PLAIN], *learner = &race->racers[LEARNER];
    const Learning *learning = learner->worker->search->learning;
    const double spared = (double)(learning->levels_spared + FIRST_SPARED) /
                          (double)(learning->nogoods + FIRST_NOGOODS);
    const double cost = (double)work_of(learner) / (double)(dead_ends_of(learner) + 1);
    const double plain_cost = (double)work_of(plain) / (double)(dead_ends_of(plain) + 1);
    double share = race->favour * exp2(spared) * plain_cost / cost;

    if (leader(race, model))
        share *= leader(race, model) == learner ? LEAD : 1 / LEAD;
    return CLAMP(share, LEAST, MOST);
}

/* ---- Turns ---- */

/* A run with a node limit has one thread. */
static guint64 nodes_left(const Race *race, const Run *run)
{
    if (run->options.node_limit == 0)
        return G_MAXINT64;

    const guint64 nodes = run->total.counts.nodes + counts_of(&race->racers[PLAIN]).nodes +
                          counts_of(&race->racers[LEARNER]).nodes;
    return run->options.node_limit - MIN(nodes, run->options.node_limit);
}

/* True if the racer's search is over, or is stopped. */
static bool take_turn(Race *race, Run *run, Racer *racer)
{
    const guint64 nodes = nodes_left(race, run);
    const bool is_first = !racer->worker;

    if (nodes == 0) {
        run_stop(run, BT_NODE_LIMIT);
        return true;
    }
    if (is_first)
        racer->worker = worker_new(run, &racer->plan);

    Worker *worker = racer->worker;
    BtStore *store = &worker->search->store;
    worker->monitor.node_limit = store->counts.nodes + nodes;
    if (is_first && !open_root(worker->search))
        return true;

    /* A poll takes the best score from the other racer, and gives it. */
    store->poll(store);
    const bool is_over = racer->advance(racer, work_of(racer) + WORK_OF_A_TURN);
    store->poll(store);
    if (worker->monitor.met_node_limit)
        run_stop(run, BT_NODE_LIMIT);
    return is_over;
}

/* NULL if neither can go on. */
static Racer *next_up(Race *race)
{
    enum { FEW_DEAD_ENDS = 4 };
    Racer *plain = &race->racers[PLAIN], *learner = &race->racers[LEARNER];

    if (!race->has_learner || has_dropped_out(learner))
        return has_dropped_out(plain) ? NULL : plain;
    if (has_dropped_out(plain))
        return learner;
    /* A search that goes straight to its answer needs no help, which would cost a second store. */
    if (dead_ends_of(plain) < FEW_DEAD_ENDS && !has_solution(plain))
        return plain;
    return race->credit > 0 ? learner : plain;
}

static void win(Run *run)
{
    LOCK(run);

    run->is_won = true;
}

static void run_in_turns(Run *run, void *data)
{
    Race *race = data;

    for (Racer *racer = next_up(race); racer; racer = next_up(race)) {
        const gint64 before = work_of(racer);

        if (take_turn(race, run, racer) && !has_dropped_out(racer)) {
            win(run);
            return;
        }

        const double work = (double)(work_of(racer) - before);
        race->credit +=
            racer == &race->racers[PLAIN] ? work : -work / share_of_learner(race, run->model);
    }
}

static void run_side_by_side(Run *run, void *data)
{
    Race *race = data;
    Racer *racer = &race->racers[g_atomic_int_add(&race->threads, 1)];

    while (!take_turn(race, run, racer))
        continue;
    if (!has_dropped_out(racer))
        win(run);
}

/* ---- The finish ---- */

/* Hands its counts in, and its solutions only if they are the answer. */
static void retire(Racer *racer, const Run *run, bool has_answer)
{
    if (!racer->worker)
        return;
    if (!has_answer)
        tally_forget(&racer->worker->tally);
    if (run->is_won && has_dropped_out(racer))
        g_clear_pointer(&racer->worker->search->note, g_free);
    g_clear_pointer(&racer->learner, learner_free);
    g_clear_pointer(&racer->worker, worker_free);
    g_free(racer->progress.items);
}

void run_race(Run *run, const Plan *plan)
{
    Race race = race_for(run->model, *plan);
    Racer *plain = &race.racers[PLAIN];

    /* The threads of a count are not for this, since no one has asked for them. */
    if (race.has_learner && run->options.threads > 1 && run->options.solutions == 1)
        run_on_threads(run, RACERS, run_side_by_side, &race);
    else
        run_on_threads(run, 1, run_in_turns, &race);
    if (!run->is_won)
        run_stop(run, BT_SIZE_LIMIT);

    const Racer *ahead = leader(&race, run->model);
    if (!ahead && plain->worker)
        worker_close_root(plain->worker);
    for (int i = 0; i < RACERS; i++)
        retire(&race.racers[i], run, &race.racers[i] == ahead);
    run->is_won = false;
}
