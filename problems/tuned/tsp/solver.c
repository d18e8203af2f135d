/* The best tours, by branch and bound on edges (Held and Karp, 1971). Local search gives a tour to
 * beat. Where the bound does not rule out a better one, an edge of the 1-tree is first required,
 * and then forbidden.
 *
 * 1-trees need costs that are the same both ways. If they are not, each city becomes two vertices,
 * one to enter by and one to leave by, with a required edge between (Jonker and Volgenant, 1983).
 * Such costs are first lessened by the prices of the Hungarian method, which takes the same from
 * every tour. The edges that are then near 0 are those of the good tours. */
#include "tours.h"
#include "tuned/assignment/hungarian.h"
#include "tuned/memo.h"
#include "tuned/tuned.h"

enum {
    MOST_ORDERED = 22, /* up to so many cities, even a single tour is the first in order */
    FEW_CITIES = 10,
};

static const gint64 SCALED_COST = (gint64)1 << 36; /* the dearest edge, with room for fractions */

typedef struct {
    BtJob *job;
    const Costs *costs;
    int n;
    int exits;    /* city c is entered by vertex c, and left by vertex `exits` + c */
    gint64 scale; /* a cost of 1, on an Edge */
    gint64 best;  /* the cost of `tour`; until there is one, more than that of any */
    bool has_tour;
    int tour[COSTS_MAX_SIZE]; /* at first, the cycles to patch */
    Memos *memos;             /* if the best tours are only counted */
    bool is_done;             /* no more are wanted */
} Solver;

static const Effort BRANCH_EFFORT = {.steps = 30, .first_rate = 2, .last_rate = 0.2};

static Effort root_effort(const Tours *tours)
{
    return (Effort){.steps = 10 * tours->vertex_count, .first_rate = 2, .last_rate = 0.01};
}

static Tours *whole_graph(const Solver *solver)
{
    const int n = solver->n;
    Tours *tours = tours_new(n + solver->exits, n * n);

    for (int to = 0; to < n; to++)
        for (int from = solver->exits > 0 ? 0 : to + 1; from < n; from++) {
            const gint64 cost = from == to ? 0 : cost_at(solver->costs, from, to);

            if (cost != NO_EDGE)
                tours->edges[tours->edge_count++] =
                    (Edge){.cost = cost * solver->scale,
                           .ends = {(gint16)to, (gint16)(solver->exits + from)},
                           .is_required = from == to};
        }
    return tours;
}

/* A copy in which one more edge is required. */
static Tours *requiring(const Tours *tours, int edge)
{
    Tours *copy = tours_new(tours->vertex_count, tours->edge_count);

    copy->edge_count = tours->edge_count;
    memcpy(copy->edges, tours->edges, tours->edge_count * sizeof(Edge));
    memcpy(copy->penalty, tours->penalty, tours->vertex_count * sizeof(gint64));
    copy->edges[edge].is_required = true;
    return copy;
}

/* False if none of the tours costs `most` or less. */
static bool may_cost(const Solver *solver, Tours *tours, gint64 most, Effort effort)
{
    return tighten(tours, solver->job, most * solver->scale, (most + 1) * solver->scale, effort);
}

/* The city that the edge leads to from step `step` of the tour. It is 0 if the edge is elsewhere,
 * or leads back or home. */
static int city_after(const Solver *solver, int step, const Edge *edge)
{
    const int here = solver->tour[step], exit = solver->exits + here;
    const int behind = solver->exits > 0 ? here : solver->tour[MAX(step - 1, 0)];
    const int other = edge->ends[0] + edge->ends[1] - exit;

    return (edge->ends[0] == exit || edge->ends[1] == exit) && other != behind ? other : 0;
}

/* ---- The least cost ---- */

static void keep_tree_as_tour(Solver *solver, const Tours *tours)
{
    for (int step = 0; step + 1 < solver->n; step++)
        for (const Edge *edge = tours->edges; edge < tours->edges + tours->edge_count; edge++)
            if (edge->is_in_tree && city_after(solver, step, edge) != 0)
                solver->tour[step + 1] = city_after(solver, step, edge);
    solver->best = tours->bound / solver->scale;
    solver->has_tour = true;
}

/* The heaviest edge of the 1-tree that is not required, and is at a vertex with too many. */
static int edge_to_branch_on(const Tours *tours)
{
    for (int i = tours->edge_count - 1;; i--) {
        const Edge *edge = &tours->edges[i];

        if (edge->is_in_tree && MAX(tours->degree[edge->ends[0]], tours->degree[edge->ends[1]]) > 2)
            return i;
    }
}

static void find_better(Solver *solver, Tours *tours, Effort effort)
{
    while (may_cost(solver, tours, solver->best - 1, effort)) {
        if (is_tour(tours)) {
            keep_tree_as_tour(solver, tours);
            return;
        }

        const int edge = edge_to_branch_on(tours);
        g_autofree Tours *with_edge = requiring(tours, edge);

        effort = BRANCH_EFFORT;
        find_better(solver, with_edge, effort);
        tours->edges[edge] = tours->edges[--tours->edge_count];
    }
}

/* NO_EDGE if the tour uses a missing edge. */
static gint64 tour_cost(const Costs *costs, const int *tour)
{
    gint64 total = 0;

    for (int step = 0; step < costs->rows; step++) {
        const gint64 cost = cost_at(costs, tour[step], tour[(step + 1) % costs->rows]);

        if (cost == NO_EDGE)
            return NO_EDGE;
        total += cost;
    }
    return total;
}

/* Starts from the tour of the local search. */
static void find_best(Solver *solver)
{
    find_good_tour(solver->job, solver->costs, solver->exits == 0, solver->tour);
    solver->has_tour = tour_cost(solver->costs, solver->tour) != NO_EDGE;
    solver->best = MIN(solver->best, tour_cost(solver->costs, solver->tour));
    if (!bt_job_continue(solver->job, 0))
        return;

    g_autofree Tours *tours = whole_graph(solver);

    find_better(solver, tours, root_effort(tours));
}

/* ---- The tours of that cost, in order ---- */

/* The start of a tour, up to `step`. The number of ways to finish depends only on its last city,
 * its cost and the cities that are left. */
typedef struct {
    int step;
    guint64 cost, left; /* for a memo */
} Start;

/* Offers the best tours that start so, or counts them. The edges of the start are required. */
static BtCount finish_tours(Solver *solver, Tours *tours, Start start, Effort effort)
{
    const int step = start.step, here = solver->tour[step];
    BtCount total = 0;

    if (!may_cost(solver, tours, solver->best, effort))
        return 0;
    if (step == solver->n - 1) {
        solver->is_done = !solver->memos && !bt_job_offer(solver->job, solver->tour);
        return 1;
    }
    /* With few cities left, a bound is not worth much work. */
    effort = BRANCH_EFFORT;
    if (solver->n - step <= FEW_CITIES)
        effort.steps = 0;

    g_autofree const Edge **edge_to = g_new0(const Edge *, solver->n);

    for (const Edge *edge = tours->edges; edge < tours->edges + tours->edge_count; edge++)
        edge_to[city_after(solver, step, edge)] = edge;
    for (int city = 1; city < solver->n && !solver->is_done; city++) {
        if (!edge_to[city])
            continue;

        const Start next = {step + 1, start.cost + cost_at(solver->costs, here, city),
                            solver->memos ? start.left & ~only(city) : 0};
        const guint64 tag = next.cost * MEMO_MOST_THINGS + city;
        const Memo *memo = solver->memos ? memos_find(solver->memos, next.left, tag) : NULL;

        if (memo) {
            total = add_counts(total, memo->count);
            continue;
        }

        g_autofree Tours *with_edge = requiring(tours, (int)(edge_to[city] - tours->edges));

        solver->tour[step + 1] = city;

        const BtCount ways = finish_tours(solver, with_edge, next, effort);

        if (solver->memos)
            memos_keep(solver->memos, (Memo){next.left, tag, ways});
        total = add_counts(total, ways);
    }
    return total;
}

/* 0 if the job is stopped before the first. */
static BtCount best_tours(Solver solver)
{
    if (!bt_job_continue(solver.job, 0))
        return 0;

    g_autofree Tours *tours = whole_graph(&solver);

    return finish_tours(&solver, tours, (Start){.left = G_MAXUINT64}, root_effort(tours));
}

static Solver solver_for(BtJob *job, const Costs *costs)
{
    Solver solver = {job, costs, .n = costs->rows};
    gint64 dearest = 1;

    for (int from = 0; from < solver.n; from++)
        for (int to = 0; to < solver.n; to++) {
            const gint64 cost = cost_at(costs, from, to);

            /* A tour of two cities would use one undirected edge twice. */
            if (cost != cost_at(costs, to, from) || solver.n == 2)
                solver.exits = solver.n;
            if (cost != NO_EDGE)
                dearest = MAX(dearest, ABS(cost));
        }
    for (int city = 0; city < solver.n; city++)
        solver.tour[city] = city;
    solver.scale = MAX(SCALED_COST / dearest, 1);
    solver.best = dearest * solver.n + 1;
    return solver;
}

/* Puts the lessened costs in place of one-way ones, unless they might overflow. Free the result. */
static gint64 *lessen_costs(Solver *solver, Costs *lessened)
{
    const int n = solver->n;
    Matching matching;

    if (solver->exits == 0 || solver->scale == 1 ||
        !match_cheapest(solver->job, solver->costs, &matching))
        return NULL;
    *lessened = (Costs){.rows = n, .columns = n, .entries = g_new(gint64, n * n)};
    for (int i = 0; i < n * n; i++)
        lessened->entries[i] = slack(&matching, i / n, i % n);
    *solver = solver_for(solver->job, lessened);
    solver->exits = n;
    memcpy(solver->tour, matching.job_of, sizeof solver->tour);
    return lessened->entries;
}

/* With memos it counts, and without them it offers. */
static void find_tours(BtJob *job, const Costs *costs, Memos *memos)
{
    Solver solver = solver_for(job, costs);
    Costs lessened;
    G_GNUC_UNUSED g_autofree gint64 *entries = lessen_costs(&solver, &lessened);
    const bool needs_order = bt_job_wanted(job) != 1 || solver.n <= MOST_ORDERED;

    solver.memos = memos;
    find_best(&solver);
    if (!solver.has_tour)
        return;

    const BtCount found = needs_order ? best_tours(solver) : 0;

    bt_job_set_score(job, tour_cost(costs, solver.tour));
    if (found == 0)
        bt_job_offer(job, solver.tour); /* if the job was stopped, as the best so far */
    else if (memos)
        report_count(job, found);
}

static bool solve(BtJob *job, const void *costs)
{
    find_tours(job, costs, NULL);
    return true;
}

static bool count(BtJob *job, const void *data)
{
    const Costs *costs = data;
    Memos memos = {0};

    if (takes_the_only_part(job))
        find_tours(job, costs, costs->rows <= MEMO_MOST_THINGS ? &memos : NULL);
    g_free(memos.slots);
    return true;
}

void tsp_tune(BtModel *model)
{
    bt_tuned_solver(model, solve, input_of(model));
    bt_tuned_counter(model, count, input_of(model));
}
