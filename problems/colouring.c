/* Graph colouring. Each vertex is a variable, its value is a colour from 1 to k, and the two ends
 * of an edge differ. With k=min, the highest colour used is to be as low as it can be. */
#include "readers/graph/graph.h"

/* The state: the colours of the vertices set so far. It spares the bound a look at each vertex. */
typedef struct {
    int highest; /* the highest colour that is used, or 0 */
    int uses[];  /* for each colour, how many vertices have it */
} Palette;

static void use_colour(const BtView *view, void *state, int vertex, int colour)
{
    Palette *palette = state;

    palette->uses[colour]++;
    palette->highest = MAX(palette->highest, colour);
}

static void release_colour(const BtView *view, void *state, int vertex, int colour)
{
    Palette *palette = state;

    palette->uses[colour]--;
    while (palette->highest > 0 && palette->uses[palette->highest] == 0)
        palette->highest--;
}

/* The bound, and once all are coloured the score. The data is the fewest that the graph needs. */
static gint64 colours_needed(const BtView *view)
{
    const Palette *palette = bt_state(view);

    return MAX(palette->highest, GPOINTER_TO_INT(bt_data(view)));
}

static void build(BtModel *model)
{
    const Graph *graph = graph_read(model, GRAPH_FOR_COLOURS);

    if (!graph)
        return;

    const bool minimizes = g_ascii_strcasecmp(bt_text(model, "k"), "min") == 0;
    const int k = minimizes ? graph_greedy_colours(graph) : bt_int(model, "k");
    GArray *clique = bt_own(model, graph_large_clique(graph), (GDestroyNotify)g_array_unref);

    bt_add_numbers(model, "v", graph->vertex_count, 1, k);
    for (int vertex = 0; vertex < graph->vertex_count; vertex++)
        bt_set_name(model, vertex, "%s%s", graph->numbers ? "v" : "", graph->names[vertex]);
    for (const BtEdge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++)
        bt_require_different(model, BT_VARS(edge->from, edge->to), "same colour as {other}");
    if (minimizes) {
        /* Each vertex of a clique needs its own colour; and if two would do, k would be 2. */
        const int fewest = MAX((int)clique->len, MIN(k, 3));

        bt_keep_state(model, sizeof(Palette) + (k + 1) * sizeof(int), use_colour, release_colour,
                      NULL);
        bt_minimize(model, colours_needed, colours_needed, GINT_TO_POINTER(fewest));
    }

    bt_promise_interchangeable_values(model);
    bt_start_with(model, (const int *)clique->data, (int)clique->len);
    bt_board_graph(model, BT_GRAPH_COLOURING, graph->edges, graph->edge_count);
}

BT_PROBLEM(.name = "colouring", .summary = "Colour a graph so that no edge joins two of one colour",
           .params = BT_PARAMS({"graph", BT_FILE, "1-2,1-3,1-4,2-3,3-4", .help = GRAPH_HELP},
                               {"k", BT_INT, "3", .min = 1, .max = 10000, .words = "min",
                                .help = "how many colours, or min for the fewest"},
                               GRAPH_FORMAT_PARAM, MATRIX_PARAMS),
           .examples = BT_WORDS("a-b 1", "a-b,c 2", "1-2,1-3,1-4,2-3,3-4", "a-b-c-d-e-a min",
                                "a-d,a-f,b-c,b-e,c-f,d-e,g min", "australia 2", "australia"),
           .build = build);
