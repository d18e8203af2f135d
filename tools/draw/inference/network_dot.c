/* The constraint graph as a libcgraph graph, written as DOT. */
#include "draw/inference/network.h"

#include "draw/boards/domains.h"
#include "draw/scene/graphviz.h"
#include "draw/scene/notation.h"

static void set_defaults(Agraph_t *dot, const Style *style)
{
    graphviz_set_default(dot, AGNODE, "color", colour_code(style->ink).text);
    graphviz_set_default(dot, AGEDGE, "color", colour_code(style->muted).text);
    graphviz_set_default(dot, AGNODE, "shape", "ellipse");
    graphviz_set(dot, "rankdir", "LR");
    graphviz_set(dot, "overlap", "false");
    graphviz_set(dot, "labelloc", "t");
}

static void mark_if_broken(void *object, Stress stress, const Style *style)
{
    if (stress != BROKEN)
        return;
    graphviz_set_colour(object, "color", style->bad);
    graphviz_set(object, "style", "bold");
}

static Agnode_t *add_vertex(Agraph_t *dot, const ConstraintGraph *graph, const Position *position,
                            int index)
{
    const bool is_variable = index < graph->variable_count;
    g_autofree char *name = is_variable ? g_strdup_printf("v%d", index + 1)
                                        : g_strdup_printf("c%d", index - graph->variable_count + 1);
    g_autoptr(GString) label = g_string_new(vertex_at(graph->diagram, index)->text);
    Agnode_t *node = agnode(dot, name, true);

    if (is_variable && graph->shows_values) {
        const bool is_set = position->values[index] != BT_UNSET;

        append_set(g_string_append(label, is_set ? " = " : "\n{"), graph->model, index,
                   position->domains->pdata[index], graph->base,
                   (Listing){append_drawn_value, ", ", 5});
        g_string_append(label, is_set ? "" : "}");
    }
    graphviz_set_label(node, label->str, ALIGN_CENTRE);
    if (!is_variable) {
        graphviz_set(node, "shape", "box");
        graphviz_set(node, "width", "0.25");
        graphviz_set(node, "height", "0.25");
    }
    return node;
}

/* A constraint on one variable is a loop. */
void append_network_dot(GString *text, const ConstraintGraph *graph, const Position *position,
                        const SheetOptions *options)
{
    Agraph_t *dot = graphviz_open("constraints", Agundirected, graph->style, options->fit);
    g_autofree Agnode_t **nodes = g_new0(Agnode_t *, graph->diagram->vertices->len + 1);
    g_autofree Stress *stresses = network_stresses(graph, position);

    set_defaults(dot, graph->style);
    if (options->title)
        graphviz_set_label(dot, options->title, ALIGN_CENTRE);
    for (int i = 0; i < (int)graph->diagram->vertices->len; i++) {
        if (arity_of(graph, i) == 1)
            continue;
        nodes[i] = add_vertex(dot, graph, position, i);
        mark_if_broken(nodes[i], stresses[i], graph->style);
    }
    for (guint i = 0; i < graph->diagram->links->len; i++) {
        const Link *link = link_at(graph->diagram, i);
        const bool is_loop = !nodes[link->to];
        const char *label = is_loop ? vertex_at(graph->diagram, link->to)->text : link->text;
        Agedge_t *edge =
            agedge(dot, nodes[link->from], nodes[is_loop ? link->from : link->to], NULL, true);

        if (label && *label) {
            g_autofree char *padded = g_strconcat(" ", label, " ", NULL);

            graphviz_set_label(edge, padded, ALIGN_CENTRE);
        }
        mark_if_broken(edge, stresses[graph->diagram->vertices->len + i], graph->style);
    }
    graphviz_append(text, dot);
    agclose(dot);
}
