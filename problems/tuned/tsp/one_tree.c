/* Held and Karp's bound on a tour (1970, 1971). A 1-tree is a tree on all vertices but the first,
 * and two edges at the first. Every tour is a 1-tree, so the lightest 1-tree is a lower bound. A
 * penalty at a vertex adds the same to every tour, but not to every 1-tree. So the vertices with
 * too many edges are made dearer, and the leaves cheaper, until the 1-tree is nearly a tour. The
 * steps, and the rules that drop edges, follow Volgenant and Jonker (1982, 1983). All sums are of
 * whole numbers, so no rounding can spoil a proof. */
#include "tours.h"

#include <math.h>

#define REQUIRED_WEIGHT G_MININT64

static const double MOST_PENALTIES = 0x1p60; /* in all, which keeps every sum within 64 bits */
static const double MOMENTUM = 0.3;          /* the last step's share in the next */

Tours *tours_new(int vertex_count, int edge_room)
{
    Tours *tours = g_malloc0(sizeof(Tours) + edge_room * sizeof(Edge) +
                             vertex_count * (sizeof(gint64) + sizeof(int)));

    tours->vertex_count = vertex_count;
    tours->penalty = (gint64 *)(tours->edges + edge_room);
    tours->degree = (int *)(tours->penalty + vertex_count);
    return tours;
}

/* The parts of a growing tree. Paths are never compressed, so that they show when two met. */
typedef struct {
    int parent[MOST_VERTICES], size[MOST_VERTICES];
    gint64 joined_at[MOST_VERTICES]; /* the weight that joined it to its parent; else the most */
} Forest;

static int root_of(const Forest *forest, int vertex)
{
    while (forest->parent[vertex] != vertex)
        vertex = forest->parent[vertex];
    return vertex;
}

/* False if the edge would close a cycle. */
static bool join(Forest *forest, const Edge *edge)
{
    const int a = root_of(forest, edge->ends[0]), b = root_of(forest, edge->ends[1]);
    const int larger = forest->size[a] > forest->size[b] ? a : b, smaller = a + b - larger;

    if (a == b)
        return false;
    forest->parent[smaller] = larger;
    forest->size[larger] += forest->size[smaller];
    forest->joined_at[smaller] = edge->weight;
    return true;
}

/* The weight of the heaviest edge that this one could replace in the 1-tree. */
static gint64 heaviest_rival(const Forest *forest, const Edge *edge)
{
    int ends[] = {edge->ends[0], edge->ends[1]};
    gint64 heaviest = REQUIRED_WEIGHT;

    if (ends[0] == 0)
        return forest->joined_at[0];
    while (ends[0] != ends[1]) {
        int *earlier = forest->joined_at[ends[0]] < forest->joined_at[ends[1]] ? ends : ends + 1;

        heaviest = forest->joined_at[*earlier];
        *earlier = forest->parent[*earlier];
    }
    return heaviest;
}

/* Shell's sort, which gains from the edges being nearly in order since the last step. */
static void sort_by_weight(Edge *edges, int count)
{
    for (int gap = count / 9 + 1; gap > 0; gap = gap == 2 ? 1 : gap / 3)
        for (int i = gap; i < count; i++) {
            const Edge edge = edges[i];
            int place = i;

            for (; place >= gap && edges[place - gap].weight > edge.weight; place -= gap)
                edges[place] = edges[place - gap];
            edges[place] = edge;
        }
}

/* Finds the lightest 1-tree by Kruskal's method, and its bound. False if there is none. */
static bool grow_tree(Tours *tours, Forest *forest)
{
    Edge *const end = tours->edges + tours->edge_count;
    int missing = tours->vertex_count;

    for (int vertex = 0; vertex < tours->vertex_count; vertex++) {
        forest->parent[vertex] = vertex;
        forest->size[vertex] = 1;
        forest->joined_at[vertex] = G_MAXINT64;
        tours->degree[vertex] = 0;
    }
    for (Edge *edge = tours->edges; edge < end; edge++) {
        const gint64 penalties = tours->penalty[edge->ends[0]] + tours->penalty[edge->ends[1]];

        edge->weight = edge->is_required ? REQUIRED_WEIGHT : edge->cost + penalties;
        edge->is_in_tree = false;
    }
    sort_by_weight(tours->edges, tours->edge_count);
    tours->bound = 0;
    for (Edge *edge = tours->edges; edge < end && missing > 0; edge++) {
        edge->is_in_tree = edge->ends[0] == 0 ? tours->degree[0] < 2 : join(forest, edge);
        if (edge->is_required && !edge->is_in_tree)
            return false;
        if (!edge->is_in_tree)
            continue;
        if (edge->ends[0] == 0)
            forest->joined_at[0] = edge->weight;
        tours->degree[edge->ends[0]]++;
        tours->degree[edge->ends[1]]++;
        tours->bound += edge->cost;
        missing--;
    }
    for (int vertex = 0; vertex < tours->vertex_count; vertex++)
        tours->bound += tours->penalty[vertex] * (tours->degree[vertex] - 2);
    return missing == 0;
}

/* Drops each edge that would lift the bound past the limit, or close a cycle of required edges. */
static void drop_dear_edges(Tours *tours, const Forest *forest, gint64 limit)
{
    int kept = 0;

    for (const Edge *edge = tours->edges; edge < tours->edges + tours->edge_count; edge++)
        if (edge->is_in_tree ||
            edge->weight - (limit - tours->bound) <= heaviest_rival(forest, edge))
            tours->edges[kept++] = *edge;
    tours->edge_count = kept;
}

/* A vertex with two required edges has no other, and one with only two edges needs both. False if
 * some vertex cannot have two. */
static bool settle_degrees(Tours *tours)
{
    g_autofree int *edges = g_new0(int, tours->vertex_count);
    g_autofree int *required = g_new0(int, tours->vertex_count);
    int kept = 0;
    bool has_changed = false;

    for (const Edge *edge = tours->edges; edge < tours->edges + tours->edge_count; edge++)
        for (int i = 0; i < 2; i++) {
            edges[edge->ends[i]]++;
            if (edge->is_required)
                required[edge->ends[i]]++;
        }
    for (int vertex = 0; vertex < tours->vertex_count; vertex++)
        if (edges[vertex] < 2 || required[vertex] > 2)
            return false;
    for (Edge *edge = tours->edges; edge < tours->edges + tours->edge_count; edge++) {
        const int a = edge->ends[0], b = edge->ends[1];

        if (!edge->is_required && (edges[a] == 2 || edges[b] == 2))
            edge->is_required = has_changed = true;
        if (edge->is_required || (required[a] < 2 && required[b] < 2))
            tours->edges[kept++] = *edge;
        else
            has_changed = true;
    }
    tours->edge_count = kept;
    return !has_changed || settle_degrees(tours);
}

/* How far the 1-tree is from being a tour. */
static int squared_excess(const Tours *tours)
{
    int total = 0;

    for (int vertex = 0; vertex < tours->vertex_count; vertex++)
        total += (tours->degree[vertex] - 2) * (tours->degree[vertex] - 2);
    return total;
}

bool is_tour(const Tours *tours)
{
    return squared_excess(tours) == 0;
}

static void move_penalties(Tours *tours, double *direction, double distance)
{
    const double stride = distance / squared_excess(tours);
    const double most = MOST_PENALTIES / tours->vertex_count;

    for (int vertex = 0; vertex < tours->vertex_count; vertex++) {
        direction[vertex] =
            MOMENTUM * direction[vertex] + (1 - MOMENTUM) * (tours->degree[vertex] - 2);

        const double penalty = (double)tours->penalty[vertex] + stride * direction[vertex];

        tours->penalty[vertex] = (gint64)CLAMP(penalty, -most, most);
    }
}

/* Leaves the penalties that gave the highest bound. False as for tighten. */
static bool ascend(Tours *tours, BtJob *job, gint64 limit, gint64 target, Effort effort)
{
    const size_t penalty_bytes = tours->vertex_count * sizeof(gint64);
    const double decay = pow(effort.last_rate / effort.first_rate, 1.0 / effort.steps);
    double rate = effort.first_rate;
    g_autofree double *direction = g_new0(double, tours->vertex_count);
    gint64 best_bound = G_MININT64, best_penalty[MOST_VERTICES];
    Forest forest;

    for (int step = 0; step < effort.steps; step++) {
        if (!bt_job_continue(job, 0) || !grow_tree(tours, &forest) || tours->bound > limit)
            return false;
        if (is_tour(tours))
            return true;
        if (tours->bound > best_bound) {
            best_bound = tours->bound;
            memcpy(best_penalty, tours->penalty, penalty_bytes);
            drop_dear_edges(tours, &forest, limit);
        }
        move_penalties(tours, direction, rate * (double)(target - tours->bound));
        rate *= decay;
    }
    memcpy(tours->penalty, best_penalty, penalty_bytes);
    return true;
}

bool tighten(Tours *tours, BtJob *job, gint64 limit, gint64 target, Effort effort)
{
    Forest forest;

    if (effort.steps > 0 && !(settle_degrees(tours) && ascend(tours, job, limit, target, effort)))
        return false;
    return settle_degrees(tours) && grow_tree(tours, &forest) && tours->bound <= limit;
}
