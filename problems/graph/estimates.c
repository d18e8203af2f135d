/* Greedy bounds on the chromatic number: a clique from below, and a colouring from above. Both take
 * time about in proportion to the size of the graph. */
#include "graph/graph.h"

/* The clique search gives up after this many steps for each edge, and a fixed allowance. */
enum { STEPS_PER_EDGE = 20, FREE_STEPS = 2000000 };

static int compare_degrees(const void *one, const void *other, void *graph)
{
    return graph_degree(graph, *(const int *)other) - graph_degree(graph, *(const int *)one);
}

/* The vertices from the highest degree down. Free it with g_free. */
static int *by_degree(const Graph *graph)
{
    int *order = g_new(int, graph->vertex_count);

    for (int vertex = 0; vertex < graph->vertex_count; vertex++)
        order[vertex] = vertex;
    g_qsort_with_data(order, graph->vertex_count, sizeof(int), compare_degrees, (void *)graph);
    return order;
}

/* Starts from one vertex, and keeps adding the candidate of highest degree. */
static GArray *grow_clique(const Graph *graph, int vertex, gint64 *steps_left)
{
    GArray *clique = g_array_new(FALSE, FALSE, sizeof(int));
    int count = graph_degree(graph, vertex);
    g_autofree int *candidates =
        g_memdup2(&graph->neighbours[graph->starts[vertex]], count * sizeof(int));

    g_array_append_val(clique, vertex);
    while (count > 0) {
        int kept = 0;

        vertex = candidates[0];
        for (int index = 1; index < count; index++)
            if (graph_degree(graph, candidates[index]) > graph_degree(graph, vertex))
                vertex = candidates[index];
        g_array_append_val(clique, vertex);
        for (int index = 0; index < count; index++)
            if (graph_has_edge(graph, vertex, candidates[index]))
                candidates[kept++] = candidates[index];
        *steps_left -= count;
        count = kept;
    }
    return clique;
}

GArray *graph_large_clique(const Graph *graph)
{
    g_autofree int *order = by_degree(graph);
    gint64 steps_left = FREE_STEPS + (gint64)STEPS_PER_EDGE * graph->edge_count;
    GArray *best = grow_clique(graph, order[0], &steps_left);

    for (int index = 1; index < graph->vertex_count && steps_left > 0; index++) {
        if (graph_degree(graph, order[index]) < (int)best->len)
            break;

        g_autoptr(GArray) clique = grow_clique(graph, order[index], &steps_left);

        if (clique->len > best->len) {
            g_array_unref(best);
            best = g_steal_pointer(&clique);
        }
    }
    return best;
}

/* Welsh and Powell (1967): each vertex, by falling degree, takes the lowest colour that is free. */
int graph_greedy_colours(const Graph *graph)
{
    g_autofree int *order = by_degree(graph);
    g_autofree int *colours = g_new0(int, graph->vertex_count);
    g_autofree int *taken_at = g_new0(int, graph->vertex_count + 2); /* by colour: at which turn */
    int highest = 0;

    for (int turn = 1; turn <= graph->vertex_count; turn++) {
        const int vertex = order[turn - 1];
        int colour = 1;

        for (int index = graph->starts[vertex]; index < graph->starts[vertex + 1]; index++)
            taken_at[colours[graph->neighbours[index]]] = turn;
        while (taken_at[colour] == turn)
            colour++;
        colours[vertex] = colour;
        highest = MAX(highest, colour);
    }
    return highest;
}
