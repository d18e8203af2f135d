/* One path or circuit by Pósa's rotations (1976). A path grows from its end while it can. When the
 * end has only visited neighbours, it is joined to one of them, and the stretch after that one is
 * turned round. That gives a path through the same vertices with a new end, so nothing is ever
 * undone. */
#include "paths.h"

enum { UNVISITED = -1, TURNS_PER_VERTEX = 1000, TURNS_BETWEEN_CHECKS = 1024 };

typedef struct {
    const Paths *paths;
    int *path, length;
    int *place; /* of each vertex in the path, or UNVISITED */
} Path;

static int degree(const Paths *paths, int vertex)
{
    return paths->starts[vertex + 1] - paths->starts[vertex];
}

static void append(Path *path, int vertex)
{
    path->place[vertex] = path->length;
    path->path[path->length++] = vertex;
}

/* Goes on to the free neighbour of the least degree. False if there is none. */
static bool extend(Path *path)
{
    const Paths *paths = path->paths;
    const int end = path->path[path->length - 1];
    int best = UNVISITED;

    for (int index = paths->starts[end]; index < paths->starts[end + 1]; index++) {
        const int next = paths->neighbours[index];

        if (path->place[next] == UNVISITED &&
            (best == UNVISITED || degree(paths, next) < degree(paths, best)))
            best = next;
    }
    if (best != UNVISITED)
        append(path, best);
    return best != UNVISITED;
}

static void reverse_from(Path *path, int first)
{
    for (int last = path->length - 1; first < last; first++, last--) {
        const int a = path->path[first], b = path->path[last];

        path->path[first] = b;
        path->path[last] = a;
        path->place[b] = first;
        path->place[a] = last;
    }
}

/* Is the path whole? The end of a circuit must also be next to its start. */
static bool is_finished(const Path *path)
{
    const Paths *paths = path->paths;
    const int end = path->path[path->length - 1];

    for (int index = paths->starts[end]; index < paths->starts[end + 1]; index++)
        if (!paths->is_circuit || paths->neighbours[index] == path->path[0])
            return path->length == paths->vertex_count;
    return false;
}

/* Now and then a whole circuit is turned round, so that its other end moves too. */
static void rotate(Path *path, GRand *random)
{
    enum { TURNS_AT_ONE_END = 16 };
    const Paths *paths = path->paths;
    const int end = path->path[path->length - 1];
    const int index = g_rand_int_range(random, paths->starts[end], paths->starts[end + 1]);

    if (paths->is_circuit && g_rand_int_range(random, 0, TURNS_AT_ONE_END) == 0)
        reverse_from(path, 0);
    else
        reverse_from(path, path->place[paths->neighbours[index]] + 1);
}

bool find_path(BtJob *job, const Paths *paths)
{
    const int n = paths->vertex_count;
    g_autofree int *order = g_new(int, n), *place = g_new(int, n), *circuit = g_new(int, n);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Path path = {paths, order, .place = place};

    for (int vertex = 0; vertex < n; vertex++)
        place[vertex] = UNVISITED;
    append(&path, paths->first);
    for (int turn = 0; !is_finished(&path); turn++) {
        if (turn == TURNS_PER_VERTEX * n)
            return false;
        if (turn % TURNS_BETWEEN_CHECKS == 0 && !bt_job_continue(job, 0))
            return true;
        if (!extend(&path))
            rotate(&path, random);
    }
    for (int step = 0; step < n; step++)
        circuit[step] = order[(place[paths->first] + step) % n];
    bt_job_offer(job, circuit);
    return true;
}
