/* Every path through all the vertices, by backtracking that watches for dead ends (Rubin, 1974).
 * A vertex needs a way in and a way out. So when the path passes by one that has only one free
 * neighbour left, it must go there at once, or else end there; and it has only one end.
 *
 * A count of a small graph does the same on bit masks. The ways on depend only on where the path is
 * and which vertices are left (Bellman, 1962), so it remembers them at each fork. */
#include "paths.h"
#include "tuned/memo.h"
#include "tuned/tuned.h"

enum {
    NONE = -1,
    PARTS = 32,
    BRANCHES = 512, /* about so many are dealt out among the parts */
    STEPS_BETWEEN_CHECKS = 1 << 14,
};

/* ---- On bit masks ---- */

typedef struct {
    BtJob *job;
    guint64 neighbours[MEMO_MOST_THINGS], ends;
    Memos memos;
    guint64 forks;
    bool is_stopped;
} SmallGraph;

static bool has_several(guint64 set)
{
    return (set & (set - 1)) != 0;
}

/* The paths from `here` through all that are left. `last` is where they must end, or empty. */
static BtCount count_ways_on(SmallGraph *graph, int here, guint64 left, guint64 last)
{
    guint64 ways = graph->neighbours[here] & left & ~last, urgent = last;
    BtCount total = 0;

    if (!has_several(left))
        return graph->neighbours[here] & left & graph->ends ? 1 : 0;
    if (!(left & (last ? graph->neighbours[__builtin_ctzll(last)] : graph->ends)))
        return 0;
    for (guint64 rest = ways; rest; rest &= rest - 1)
        if (!has_several(graph->neighbours[__builtin_ctzll(rest)] & left))
            urgent |= rest & -rest;
    for (guint64 rest = ways; rest; rest &= rest - 1) {
        const guint64 next = rest & -rest, passed = urgent & ~next;

        if (has_several(passed) || passed & ~graph->ends)
            ways ^= next;
    }

    const bool is_fork = has_several(ways);
    const Memo *memo = is_fork ? memos_find(&graph->memos, left, here) : NULL;

    if (memo)
        return memo->count;
    if (is_fork && ++graph->forks % STEPS_BETWEEN_CHECKS == 0 && !bt_job_continue(graph->job, 0))
        graph->is_stopped = true;
    for (; ways && !graph->is_stopped; ways &= ways - 1) {
        const int next = __builtin_ctzll(ways);

        total =
            add_counts(total, count_ways_on(graph, next, left ^ only(next), urgent & ~only(next)));
    }
    if (is_fork)
        memos_keep(&graph->memos, (Memo){left, here, total});
    return total;
}

/* ---- On any graph ---- */

typedef struct {
    BtJob *job;
    const Paths *paths;
    SmallGraph *small; /* which counts below the branches that are dealt out; or NULL */
    int *path;
    bool *is_visited;
    int *free_neighbours; /* of each vertex: those that are not visited */
    int free_ends;        /* the vertices not visited at which a path may end */
    bool lists;
    BtCount found;
    guint64 steps, part, branches;
} Walker;

static bool walk(Walker *walker, int step, int last, double branches);

static bool count_on_masks(Walker *walker, int here, int last)
{
    guint64 left = 0;

    for (int vertex = 0; vertex < walker->paths->vertex_count; vertex++)
        if (!walker->is_visited[vertex] && vertex != here)
            left |= only(vertex);

    const BtCount ways = count_ways_on(walker->small, here, left, last == NONE ? 0 : only(last));

    walker->found = add_counts(walker->found, ways);
    return !walker->small->is_stopped;
}

/* Goes on to `vertex`. `last` is where the path must end, or NONE. `branches` is how wide the tree
 * would be here if it were the same all over, or 0 below the branches that are dealt out. */
static bool go_to(Walker *walker, int step, int vertex, int last, double branches)
{
    const Paths *paths = walker->paths;

    if (branches >= BRANCHES || (branches > 0 && step == paths->vertex_count - 1)) {
        if (walker->branches++ % PARTS != walker->part)
            return true;
        branches = 0;
    }
    walker->path[step] = vertex;
    if (step < paths->vertex_count - 1) {
        if (vertex == last)
            return true;
        return branches == 0 && walker->small ? count_on_masks(walker, vertex, last)
                                              : walk(walker, step, last, branches);
    }
    if (!paths->may_end[vertex])
        return true;
    walker->found = add_counts(walker->found, 1);
    return !walker->lists || bt_job_offer(walker->job, walker->path);
}

/* Tries each way on from the vertex of `step`. False if the job says to stop. */
static bool walk(Walker *walker, int step, int last, double branches)
{
    const Paths *paths = walker->paths;
    const int here = walker->path[step], ends_here = paths->may_end[here] ? 1 : 0;
    const int *begin = paths->neighbours + paths->starts[here];
    const int *end = paths->neighbours + paths->starts[here + 1];
    int urgent[2] = {NONE, NONE}, urgent_count = 0; /* each must be the next or the last */
    bool goes_on = ++walker->steps % STEPS_BETWEEN_CHECKS != 0 || bt_job_continue(walker->job, 0);

    walker->is_visited[here] = true;
    walker->free_ends -= ends_here;
    for (const int *next = begin; next < end; next++)
        if (--walker->free_neighbours[*next] <= 1 && !walker->is_visited[*next] && *next != last)
            urgent[urgent_count++ % 2] = *next;

    const bool is_dead =
        urgent_count > (last == NONE ? 2 : 1) || walker->free_ends == 0 ||
        (last != NONE && walker->free_neighbours[last] == 0 && step < paths->vertex_count - 2);

    if (urgent_count == 0)
        branches *= walker->free_neighbours[here];
    for (const int *next = begin; next < end && goes_on && !is_dead; next++) {
        const int passed = urgent[0] == *next ? urgent[1] : urgent[0];
        const bool passes_both = urgent_count == 2 && *next != urgent[0] && *next != urgent[1];

        if (walker->is_visited[*next] || passes_both)
            continue;
        if (passed == NONE)
            goes_on = go_to(walker, step + 1, *next, last, branches);
        else if (last == NONE && paths->may_end[passed])
            goes_on = go_to(walker, step + 1, *next, passed, branches);
    }
    for (const int *next = begin; next < end; next++)
        walker->free_neighbours[*next]++;
    walker->free_ends += ends_here;
    walker->is_visited[here] = false;
    return goes_on;
}

/* Returns how many paths it finds: those of one part, or all if it lists them. */
static BtCount walk_from_start(Walker walker)
{
    const Paths *paths = walker.paths;
    g_autofree int *path = g_new(int, paths->vertex_count);
    g_autofree int *free_neighbours = g_new(int, paths->vertex_count);
    g_autofree bool *is_visited = g_new0(bool, paths->vertex_count);

    for (int vertex = 0; vertex < paths->vertex_count; vertex++) {
        free_neighbours[vertex] = paths->starts[vertex + 1] - paths->starts[vertex];
        if (paths->may_end[vertex])
            walker.free_ends++;
    }
    walker.path = path;
    walker.free_neighbours = free_neighbours;
    walker.is_visited = is_visited;
    go_to(&walker, 0, paths->first, NONE, walker.lists ? 0 : 1);
    return walker.found;
}

bool count_paths(BtJob *job, const void *data)
{
    const Paths *paths = data;
    const bool is_small = paths->vertex_count <= MEMO_MOST_THINGS;
    SmallGraph graph = {.job = job};
    guint64 part = 0;

    for (int vertex = 0; is_small && vertex < paths->vertex_count; vertex++) {
        for (int index = paths->starts[vertex]; index < paths->starts[vertex + 1]; index++)
            graph.neighbours[vertex] |= only(paths->neighbours[index]);
        if (paths->may_end[vertex])
            graph.ends |= only(vertex);
    }
    while (bt_job_next_part(job, PARTS, &part))
        report_count(job,
                     walk_from_start((Walker){job, paths, is_small ? &graph : NULL, .part = part}));
    g_free(graph.memos.slots);
    return true;
}

bool list_paths(BtJob *job, const void *data)
{
    walk_from_start((Walker){job, data, .lists = true});
    return true;
}
