/* `auto` is the fastest right way that we know, and is free to change its nodes and checks.
 *
 *     portfolio.c   which searches to run, for each kind of question
 *     strategy.c    one such search: `propagate`, with an ordering and a branching of its own
 *     hints.c       what those two read from the model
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

/* ---- hints.c ---- */

/* One for each variable. Free them with g_free. */
Hint *hints_new(const Network *network);

/* ---- shortcuts.c ---- */

/* Sets each variable that is in no constraint, and notes in how many ways it could be set. */
void leave_out_free_variables(Worker *worker);
/* How many solutions the current one stands for; 0 if too many to count. */
BtCount multiplicity(const Worker *worker);

/* ---- strategy.c ---- */

extern const BtStrategy failing_variables, prefer_strategy, random_strategy;

Decision auto_branching(BtSearch *search, int var);

/* ---- tuned.c ---- */

/* False if the problem declines. */
bool run_tuned(Run *run);
