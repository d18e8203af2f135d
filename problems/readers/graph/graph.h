/* A graph without loops or repeated edges, as the graph problems use it. */
#pragma once

#include "readers/matrix/matrix.h"

#define GRAPH_HELP "a file, edges as a-b,b-c, or australia"
#define GRAPH_FORMAT_PARAM                                                                         \
    {                                                                                              \
        "as", BT_WORD, .words = "dimacs|edges|adjlist|matrix|dot|tsplib|dashes",                   \
                       .help = "the file's format (default: the one that fits)"                    \
    }

typedef struct {
    int vertex_count, edge_count;
    const char *const *names; /* ends with NULL */
    const gint64 *numbers;    /* if every name is a number, those, in rising order; else NULL */
    const BtEdge *edges;      /* sorted, each with from < to */
    /* Those that v leads to are neighbours[starts[v]] to neighbours[starts[v + 1] - 1], sorted. */
    const int *starts, *neighbours;
    bool is_directed; /* some edge goes one way only */
} Graph;

typedef enum {
    GRAPH_FOR_COLOURS,  /* directions mean nothing, and a loop would leave no solution */
    GRAPH_FOR_CIRCUITS, /* directions are kept, and a loop means nothing */
} GraphUse;

/* Reads the parameter `graph`: a file in the format that `as` names or else in the one that fits,
 * edges as a-b,b-c, or "australia". The model owns the graph. On a fault it refuses and gives NULL.
 */
const Graph *graph_read(BtModel *model, GraphUse use);

bool graph_has_edge(const Graph *graph, int from, int to);

static inline int graph_degree(const Graph *graph, int vertex)
{
    return graph->starts[vertex + 1] - graph->starts[vertex];
}

/* Quick estimates between which the chromatic number lies. The first is a clique, as large as a
 * greedy search finds, as an array of vertices. The second is exact if two colours are enough. */
GArray *graph_large_clique(const Graph *graph);
int graph_greedy_colours(const Graph *graph);
