/* Turning the vertices and edges that a reader finds into a Graph. */
#include "readers/graph/reader.h"

#include <stdlib.h>

static bool has_room(const GraphBuilder *builder, const char *at, gint64 more)
{
    return builder->names->len + more <= GRAPH_MAX_VERTICES ||
           source_refuse(&builder->source, at, "a graph may have at most %d vertices",
                         GRAPH_MAX_VERTICES);
}

static void add_name(GraphBuilder *builder, const char *at, char *name)
{
    g_ptr_array_add(builder->names, bt_own(builder->source.model, name, g_free));
    g_ptr_array_add(builder->places, (char *)at);
    g_hash_table_insert(builder->vertices, name, GINT_TO_POINTER(builder->names->len));
}

bool graph_add_exact(GraphBuilder *builder, const char *at, Span name, int *vertex)
{
    g_autofree char *text = source_name(&builder->source, at, name);

    if (!text)
        return false;
    *vertex = GPOINTER_TO_INT(g_hash_table_lookup(builder->vertices, text)) - 1;
    if (*vertex >= 0)
        return true;
    if (!has_room(builder, at, 1))
        return false;
    *vertex = (int)builder->names->len;
    add_name(builder, at, g_steal_pointer(&text));
    return true;
}

bool graph_add_vertex(GraphBuilder *builder, Span field, int *vertex)
{
    g_autoptr(GString) name = g_string_new_len(field.start, span_length(field));
    gint64 number;

    if (span_to_number(builder->has_decimals ? field : without_point_zero(field), &number))
        g_string_printf(name, "%" G_GINT64_FORMAT, number);
    g_string_replace(name, "\"\"", "\"", 0);
    return graph_add_exact(builder, field.start, span_of(g_strdelimit(name->str, "\n", ' ')),
                           vertex);
}

bool graph_add_numbered(GraphBuilder *builder, const char *at, int first, gint64 count)
{
    if (!has_room(builder, at, count))
        return false;
    for (int index = 0; index < count; index++)
        add_name(builder, at, g_strdup_printf("%d", first + index));
    return true;
}

bool graph_has_name(const GraphBuilder *builder, Span name)
{
    g_autofree char *text = g_strndup(name.start, span_length(name));

    return g_hash_table_contains(builder->vertices, text);
}

bool graph_add_edge(GraphBuilder *builder, const char *at, int from, int to)
{
    const ListedEdge edge = {from, to, builder->is_one_way && builder->use == GRAPH_FOR_CIRCUITS};

    if (builder->edges->len == GRAPH_MAX_EDGES)
        return source_refuse(&builder->source, at, "a file may list at most %d edges",
                             GRAPH_MAX_EDGES);
    if (from != to)
        g_array_append_val(builder->edges, edge);
    else if (!builder->loop)
        builder->loop = at;
    return true;
}

static int compare_numbers(const void *one, const void *other)
{
    const gint64 left = *(const gint64 *)one, right = *(const gint64 *)other;

    return (left > right) - (left < right);
}

/* If every name is a number, puts the vertices in that order and gives the numbers. */
static const gint64 *sort_by_number(GraphBuilder *builder)
{
    const guint count = builder->names->len;
    g_autofree gint64 *unsorted = g_new0(gint64, count);
    g_autofree int *moved_to = g_new0(int, count);
    g_autofree char **names = g_memdup2(builder->names->pdata, count * sizeof(char *));

    for (guint vertex = 0; vertex < count; vertex++)
        if (!span_to_number(span_of(names[vertex]), &unsorted[vertex]) ||
            (names[vertex][0] == '0' && names[vertex][1]))
            return NULL;

    gint64 *sorted =
        bt_own(builder->source.model, g_memdup2(unsorted, count * sizeof(gint64)), g_free);

    qsort(sorted, count, sizeof(gint64), compare_numbers);
    for (guint vertex = 0; vertex < count; vertex++) {
        const gint64 *found =
            bsearch(&unsorted[vertex], sorted, count, sizeof(gint64), compare_numbers);

        moved_to[vertex] = (int)(found - sorted);
        builder->names->pdata[moved_to[vertex]] = names[vertex];
    }
    for (guint index = 0; index < builder->edges->len; index++) {
        ListedEdge *edge = &g_array_index(builder->edges, ListedEdge, index);

        edge->from = moved_to[edge->from];
        edge->to = moved_to[edge->to];
    }
    return sorted;
}

static int compare_edges(const void *one, const void *other)
{
    const BtEdge *left = one, *right = other;

    return left->from != right->from ? left->from - right->from : left->to - right->to;
}

/* Sorted, and each once: the edges from their lower end, or else every way that they can be gone.
 */
static GArray *list_once(const GraphBuilder *builder, bool as_arcs)
{
    GArray *list = g_array_sized_new(FALSE, FALSE, sizeof(BtEdge), builder->edges->len + 1);
    guint kept = 0;

    for (guint index = 0; index < builder->edges->len; index++) {
        const ListedEdge edge = g_array_index(builder->edges, ListedEdge, index);

        if (as_arcs || edge.from < edge.to)
            g_array_append_vals(list, &(BtEdge){edge.from, edge.to}, 1);
        if (as_arcs ? !edge.is_one_way : edge.to < edge.from)
            g_array_append_vals(list, &(BtEdge){edge.to, edge.from}, 1);
    }
    g_array_sort(list, compare_edges);

    BtEdge *edges = (void *)list->data;

    for (guint index = 0; index < list->len; index++)
        if (kept == 0 || compare_edges(&edges[index], &edges[kept - 1]) != 0)
            edges[kept++] = edges[index];
    return g_array_set_size(list, kept);
}

int graph_count_edges(const GraphBuilder *builder)
{
    g_autoptr(GArray) edges = list_once(builder, false);

    return (int)edges->len;
}

static void list_neighbours(const GraphBuilder *builder, Graph *graph)
{
    g_autoptr(GArray) arcs = list_once(builder, true);
    int *starts = BT_NEW(builder->source.model, int, graph->vertex_count + 1);
    int *neighbours = BT_NEW(builder->source.model, int, arcs->len + 1);

    for (guint index = 0; index < arcs->len; index++) {
        neighbours[index] = g_array_index(arcs, BtEdge, index).to;
        starts[g_array_index(arcs, BtEdge, index).from + 1]++;
    }
    for (int vertex = 1; vertex <= graph->vertex_count; vertex++)
        starts[vertex] += starts[vertex - 1];
    graph->starts = starts;
    graph->neighbours = neighbours;
    graph->is_directed = (int)arcs->len < 2 * graph->edge_count;
}

const Graph *graph_finish(GraphBuilder *builder)
{
    BtModel *model = builder->source.model;
    Graph *graph = BT_NEW(model, Graph, 1);

    if (builder->names->len == 0) {
        source_refuse(&builder->source, builder->source.text, "the graph has no vertices");
        return NULL;
    }
    graph->vertex_count = (int)builder->names->len;
    graph->numbers = sort_by_number(builder);
    g_ptr_array_add(builder->names, NULL);
    graph->names = bt_own(model, g_ptr_array_steal(builder->names, NULL), g_free);

    GArray *edges = bt_own(model, list_once(builder, false), (GDestroyNotify)g_array_unref);

    graph->edges = (const void *)edges->data;
    graph->edge_count = (int)edges->len;
    list_neighbours(builder, graph);
    return graph;
}

static int compare_vertices(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

bool graph_has_edge(const Graph *graph, int from, int to)
{
    return bsearch(&to, &graph->neighbours[graph->starts[from]], graph_degree(graph, from),
                   sizeof to, compare_vertices) != NULL;
}
