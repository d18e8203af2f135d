/* The tuned code of `tsp`.
 *
 *     patching.c       a first tour
 *     local_search.c   a good tour, quickly
 *     one_tree.c       a lower bound on the tours that use some edges and shun others
 *     solver.c         branch and bound with those two, and the best tours in order */
#pragma once

#include "readers/costs/costs.h"

/* As cost_at, but a missing edge has a price. It is above any real cost, and a tour of them cannot
 * overflow. */
static inline gint64 price_at(const Costs *costs, int from, int to)
{
    return MIN(cost_at(costs, from, to), G_MAXINT64 / 2 / COSTS_MAX_SIZE);
}

/* ---- patching.c ---- */

/* Makes one cycle of several. next[c] is the city after c, which may at first be c. */
void patch_cycles(const Costs *costs, int *next);

/* ---- local_search.c ---- */

/* `tour` starts as the cycles to patch, and ends as the cities in order from city 0. Where edges
 * are missing, it may still use one. */
void find_good_tour(BtJob *job, const Costs *costs, bool is_symmetric, int *tour);

/* ---- one_tree.c ---- */

enum { MOST_VERTICES = 2 * COSTS_MAX_SIZE };

typedef struct {
    gint64 cost;
    gint64 weight;  /* the cost and the penalties of both ends; the least of all, if required */
    gint16 ends[2]; /* the lower first */
    bool is_required, is_in_tree;
} Edge;

/* The tours of an undirected graph that use all its required edges. */
typedef struct {
    int vertex_count, edge_count;
    gint64 *penalty;
    int *degree;  /* in the 1-tree */
    gint64 bound; /* no tour costs less */
    Edge edges[];
} Tours;

/* With room for so many edges, and none yet. It is one block, so free it with g_free. */
Tours *tours_new(int vertex_count, int edge_room);

/* How hard to work on a bound: so many steps, whose length falls from the first rate to the last.
 */
typedef struct {
    int steps;
    double first_rate, last_rate;
} Effort;

/* Raises the bound towards `target`, and drops edges that are in no tour of cost `limit` or less.
 * False if there is no such tour, or if the job is stopped. */
bool tighten(Tours *tours, BtJob *job, gint64 limit, gint64 target, Effort effort);

/* Is the 1-tree a tour? Then it is the best of these, and the bound is its cost. */
bool is_tour(const Tours *tours);
