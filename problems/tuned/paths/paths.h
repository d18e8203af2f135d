/* The tuned code of `hamiltonian` and `knights-tour`: paths through every vertex of a graph.
 *
 *     all_paths.c   counts them, and lists them in order
 *     rotations.c   finds one in a large graph
 *     tune.c        the two puzzles as such graphs */
#pragma once

#include <backtrack.h>

/* An undirected graph. Those next to v are neighbours[starts[v]] to neighbours[starts[v + 1] - 1],
 * in rising order. */
typedef struct {
    int vertex_count;
    const int *starts, *neighbours;
    int first;     /* where a path begins */
    bool *may_end; /* for each vertex, whether a path may end there */
    bool is_circuit;
} Paths;

/* The data of both is the Paths. */
bool count_paths(BtJob *job, const void *data);
bool list_paths(BtJob *job, const void *data);

/* Offers one path. False if it finds none, which proves nothing. */
bool find_path(BtJob *job, const Paths *paths);
