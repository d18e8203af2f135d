/* `auto` is the fastest right way that we know, and is free to change its nodes and checks.
 *
 *     portfolio.c   which searches to run, for each kind of question
 *     race.c        two searches for one solution, or the best, which share the effort
 *     strategy.c    a plain search: `propagate`, with an ordering and a branching of its own
 *     attempts.c    when that search starts again, and how it then orders the values
 *     learner.c     a search that learns, with shorten.c and heap.h
 *     hints.c       what those read from the model
 *     relaxation.c  what the linear constraints imply together, with prices.c
 *     shortcuts.c   solutions that stand for many
 *     bulk.c        a count of a small binary problem, with no nodes on the path
 *     tuned.c       a problem's own counter or solver, which takes the place of all this */
#pragma once

#include "run/worker.h"

/* A domain is split if it has more values than the first, or than the second where a propagator can
 * use a new bound. */
enum { MOST_TRIED = 64, MOST_TRIED_WITH_BOUNDS = 4 };

/* What one search knows of one variable. */
typedef struct {
    double degree;   /* one more than the number of its pairs and scopes */
    double failures; /* how many dead ends it has had a part in */
    int suggested;   /* below 0 for the variables of bt_start_with, the first lowest; else 0 */
    int lean;        /* 1 if a higher value seems to better the objective, -1 if a lower; else 0 */
    bool is_result;  /* it is a function of other variables */
} Hint;

/* How a search picks its decisions. */
typedef enum { BY_FAILURES, BY_ANNOTATION, BY_BOTH_IN_TURN } Guidance;

/* A search that can stop at any node, and go on later. */
typedef struct Racer Racer;
struct Racer {
    Plan plan; /* first, so that its worker's plan leads back to the racer */
    /* Searches until its work is `until`. True once it is over, or is stopped. */
    bool (*advance)(Racer *racer, gint64 until);
    Guidance guidance;
    Worker *worker;             /* NULL before its first turn */
    STACK(BtProgress) progress; /* of the annotation, by level */
    guint64 restarts, next_restart;
    struct Learner *learner; /* or NULL */

    /* For attempts.c. */
    int own_orderings;      /* of values, which the plan came with */
    guint64 short_attempts; /* that are left before the next long one */
    guint32 uses[1024]; /* how often an attempt has ended with a value in use, by its low bits */
};

/* ---- race.c ---- */

/* Seeks as many solutions as the plan wants, or one of the best. */
void run_race(Run *run, const Plan *plan);

/* ---- learner.c ---- */

extern const BtStrategy learner_strategy;

bool advance_learner(Racer *racer, gint64 until);
void learner_free(struct Learner *learner);

/* ---- shorten.c ---- */

/* Drops the atoms that follow from the others. */
void shorten_nogood(BtNogood *nogood);

/* ---- hints.c ---- */

/* One for each variable. Free them with g_free. */
Hint *hints_new(const Network *network);
/* Is it all sums, alldifferents and bare tests, with no logic and no global constraint? */
bool has_only_arithmetic(const BtModel *model);

/* ---- relaxation.c ---- */

/* Gives the network its `combined_sum`, if the model has one that is of use. */
void relax(Network *network);

/* ---- shortcuts.c ---- */

/* Sets each variable that is in no constraint, and notes in how many ways it could be set. */
void leave_out_free_variables(Worker *worker);
/* How many solutions the current one stands for; 0 if too many to count. */
BtCount multiplicity(const Worker *worker);

/* ---- strategy.c ---- */

extern const BtStrategy auto_strategy, failing_variables, prefer_strategy, random_strategy;

Decision auto_branching(BtSearch *search, int var);
bool advance_plainly(Racer *racer, gint64 until);
/* The annotation's decision at a level, going on from that of the level before. False if none. */
bool ask_annotation(Racer *racer, int level, BtAtom *atom);

/* ---- attempts.c ---- */

/* The nodes that a search is given before it is taken to be a long one. */
guint64 first_budget(const Network *network);
/* Gives up the attempt at the current node, and sets the next one's order and `next_restart`. */
void plan_next_attempt(Racer *racer);

/* ---- tuned.c ---- */

/* False if the problem declines. */
bool run_tuned(Run *run);
