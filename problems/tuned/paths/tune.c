/* A Hamiltonian circuit is a path that ends next to its start, and a knight's tour is one that may
 * end on any square of the right colour. */
#include "paths.h"
#include "readers/graph/graph.h"
#include "readers/matrix/input.h"
#include "tuned/tuned.h"

enum { MOST_ORDERED = 12 }; /* up to so many vertices, even a single path is the first in order */
enum { CHESSBOARD = 64 };

static bool solve(BtJob *job, const void *data)
{
    const Paths *paths = data;

    if (bt_job_wanted(job) == 0 || paths->vertex_count <= MOST_ORDERED)
        return list_paths(job, paths);
    /* On a small board the search is as quick, and it gives the known tour of Warnsdorff's rule. */
    if (!paths->is_circuit && paths->vertex_count <= CHESSBOARD)
        return false;
    return bt_job_wanted(job) == 1 && find_path(job, paths);
}

void hamiltonian_tune(BtModel *model)
{
    const Graph *graph = input_of(model);
    Paths *paths = BT_NEW(model, Paths, 1);

    if (graph->is_directed || graph->vertex_count < 3)
        return;
    *paths = (Paths){graph->vertex_count, graph->starts, graph->neighbours,
                     .may_end = BT_NEW(model, bool, graph->vertex_count), .is_circuit = true};
    for (int index = graph->starts[0]; index < graph->starts[1]; index++)
        paths->may_end[graph->neighbours[index]] = true;
    bt_tuned_solver(model, solve, paths);
    bt_tuned_counter(model, count_paths, paths);
}

void knights_tour_tune(BtModel *model)
{
    enum { MOST_MOVES = 8 };
    const int n = bt_int(model, "n"), squares = n * n, reach = 2 * n + 1;
    int given = 0;
    const int *start = bt_ints(model, "start", &given);
    const int last_colour = (start[0] + start[1] + squares - 1) % 2; /* each move changes it */
    int *starts = BT_NEW(model, int, squares + 1);
    int *neighbours = BT_NEW(model, int, MOST_MOVES *squares);
    Paths *paths = BT_NEW(model, Paths, 1);

    *paths = (Paths){squares, starts, neighbours, .first = (start[0] - 1) * n + start[1] - 1,
                     .may_end = BT_NEW(model, bool, squares)};
    for (int from = 0; from < squares; from++) {
        paths->may_end[from] = (from / n + from % n) % 2 == last_colour;
        starts[from + 1] = starts[from];
        for (int to = MAX(from - reach, 0); to <= MIN(from + reach, squares - 1); to++)
            if (ABS((from / n - to / n) * (from % n - to % n)) == 2)
                neighbours[starts[from + 1]++] = to;
    }
    bt_tuned_solver(model, solve, paths);
    bt_tuned_counter(model, count_paths, paths);
}
