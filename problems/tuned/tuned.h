/* Faster ways for `auto` with particular puzzles. The catalogue calls each of these after the
 * puzzle's own build. They add no constraint, so a puzzle has the same solutions without them, and
 * a named strategy makes the same tree. */
#pragma once

#include <backtrack.h>

/* Attach a tuned counter and a tuned solver. */
void assignment_tune(BtModel *model);
void crossword_tune(BtModel *model);
void diagonals_tune(BtModel *model);
void hamiltonian_tune(BtModel *model);
void knapsack_tune(BtModel *model);
void knights_tour_tune(BtModel *model);
void queens_tune(BtModel *model);
void subset_sum_tune(BtModel *model);
void tsp_tune(BtModel *model);

/* Give `auto` a solution that a formula gives. */
void langford_tune(BtModel *model);
void latin_square_tune(BtModel *model);
void magic_square_tune(BtModel *model);
void permutations_tune(BtModel *model);

enum { MOST_SEARCHED = 25 }; /* variables; so few are searched at once, and need no formula */
enum {
    MOST_IN_ORDER = 1 << 24
}; /* assignments; up to so many, solutions come as `bt` finds them */

/* For a solver that knows just one solution. False, to decline, unless that is all that is wanted.
 */
static inline bool offer_formula(BtJob *job, const int *values, int count)
{
    if (bt_job_wanted(job) != 1 || bt_job_unique(job) || count <= MOST_SEARCHED)
        return false;
    bt_job_offer(job, values);
    return true;
}

/* For a counter whose work is all one part: is this the thread, and the shard, that does it? */
static inline bool takes_the_only_part(BtJob *job)
{
    guint64 part = 0;

    return bt_job_next_part(job, 1, &part);
}

/* A count that is too large to hold stays at this. */
#define TOO_MANY (~(BtCount)0)

static inline BtCount add_counts(BtCount a, BtCount b)
{
    return a > TOO_MANY - b ? TOO_MANY : a + b;
}

static inline void report_count(BtJob *job, BtCount count)
{
    if (count == TOO_MANY)
        bt_job_abort(job, "too many solutions to count: 2^128 or more");
    else
        bt_job_add(job, count);
}
