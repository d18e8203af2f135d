/* --layout dot: Graphviz places boxes as wide as the nodes are. It is not asked about edge labels
 * or levels, so the figure looks as it does under the tidy layout in all but the spacing. */
#include "tree/layout/dot_layout.h"

#include "draw/scene/graphviz.h"

static Agnode_t *add_box(Agraph_t *graph, const TidyNode *node, int index)
{
    g_autofree char *name = g_strdup_printf("n%d", index);
    Agnode_t *box = agnode(graph, name, true);
    double reach = 0;

    for (Band band = 0; band < BAND_COUNT; band++)
        reach = MAX(reach, MAX(node->before[band], node->after[band]));
    graphviz_set_number(box, "width", 2 * reach / POINTS_PER_INCH);
    graphviz_set(box, "shape", "box");
    graphviz_set(box, "fixedsize", "true");
    graphviz_set(box, "label", "");
    return box;
}

bool dot_layout(TidyNode *nodes, int count, GError **error)
{
    Agraph_t *graph = agopen((char *)"tree", Agdirected, NULL);
    g_autofree Agnode_t **boxes = g_new(Agnode_t *, count);
    g_autofree int *children = g_new0(int, count);

    graphviz_set(graph, "ordering", "out");
    graphviz_set(graph, "nodesep", "0.03");
    graphviz_set(graph, "splines", "none");
    for (int i = 0; i < count; i++)
        boxes[i] = add_box(graph, &nodes[i], i);
    for (int i = 1; i < count; i++)
        children[nodes[i].parent]++;
    /* An only child must stand right under its parent, since it may be the space for a note. */
    for (int i = 1; i < count; i++)
        graphviz_set(agedge(graph, boxes[nodes[i].parent], boxes[i], NULL, true), "weight",
                     children[nodes[i].parent] == 1 ? "10000" : "1");

    g_autofree Point *centres = graphviz_positions(graph, "dot", error);

    agclose(graph);
    for (int i = 0; centres && i < count; i++)
        nodes[i].position = centres[i].x;
    return centres != NULL;
}
