/* The visible tree as a libcgraph graph, written as DOT. `dot` lays it out afresh, and `neato -n2`
 * keeps the positions that it holds, which are ours. */
#include "tree/formats/dot.h"

#include "draw/scene/graphviz.h"
#include "draw/scene/text.h"
#include "tree/formats/formats.h"
#include "tree/formats/symbols.h"

#define LABEL_PADDING "  " /* or `dot` lets a label touch its edge, and the next label */

static void set_colour(void *object, const char *name, Colour colour)
{
    graphviz_set(object, name, colour_code(colour).text);
}

static void set_number(void *object, const char *name, double number)
{
    g_autoptr(GString) text = g_string_new(NULL);

    append_number(text, number);
    graphviz_set(object, name, text->str);
}

/* Graphviz's y grows upward. */
static void append_point(GString *text, const char *before, Point point)
{
    append_number(g_string_append(text, before), point.x);
    append_number(g_string_append_c(text, ','), -point.y);
}

static void set_point(void *object, const char *name, Point point)
{
    g_autoptr(GString) text = g_string_new(NULL);

    append_point(text, "", point);
    graphviz_set(object, name, text->str);
}

/* A line through the corners, as a spline. */
static void append_spline(GString *text, const Point *corners, int count)
{
    append_point(text, "", corners[0]);
    for (int i = 1; i < count; i++) {
        append_point(text, " ", corners[i - 1]);
        append_point(text, " ", corners[i]);
        append_point(text, " ", corners[i]);
    }
}

static void label_node(Agnode_t *vertex, const Figure *figure, const Walk *walk)
{
    const Place *place = &figure->places[walk->node];
    const NodeKind kind = figure->look->nodes;
    g_autoptr(GString) markup = g_string_new(NULL);

    if (is_ghost(&figure->tree->nodes[walk->node]))
        return;
    if (kind == NODES_BOARD || kind == NODES_DOMAINS || place->mark || place->texts[PART_NOTE] ||
        side_size(figure, walk->node).x > 0) {
        append_node_label(markup, figure, walk);
        graphviz_set(vertex, "label", agstrdup_html(agraphof(vertex), markup->str));
    } else if (place->texts[PART_BODY] && !figure->look->blank) {
        graphviz_set_label(vertex, place->texts[PART_BODY], "");
    }
}

static Agnode_t *add_node(Agraph_t *graph, const Figure *figure, const Walk *walk)
{
    const Node *node = &figure->tree->nodes[walk->node];
    const Style *style = figure->look->style;
    const Appearance appearance = appearance_of(final_sign(node, figure->look), figure->look);
    const Box body = part_box(figure, walk->node, PART_BODY);
    const bool has_board = figure->look->nodes == NODES_BOARD && !is_ghost(node);
    g_autofree char *name = g_strdup_printf("n%d", walk->node);
    g_autofree char *classes = node_classes(node, figure->look);
    Agnode_t *vertex = agnode(graph, name, true);

    graphviz_set(vertex, "class", classes);
    label_node(vertex, figure, walk);
    graphviz_set(vertex, "shape", is_round(figure, walk->node) ? "ellipse" : "box");
    set_number(vertex, "width", body.width / 72);
    set_number(vertex, "height", body.height / 72);
    set_point(vertex, "pos", box_centre(body));
    set_colour(vertex, "color", is_ghost(node) ? appearance.body.fill : appearance.body.stroke);
    set_colour(vertex, "fillcolor", has_board ? style->background : appearance.body.fill);
    set_number(vertex, "penwidth", appearance.body.width);
    if (appearance.body.dashed)
        graphviz_set(vertex, "style", "filled,rounded,dashed");
    if (appearance.ring)
        graphviz_set(vertex, "peripheries", "2");
    if (appearance.text != style->ink)
        set_colour(vertex, "fontcolor", appearance.text);
    return vertex;
}

static void place_edge(Agedge_t *edge, const Figure *figure, int index)
{
    const Node *nodes = figure->tree->nodes;
    g_autoptr(GString) splines = g_string_new(NULL);
    Point route[4], link[LINK_CORNERS];

    if (link_route(figure, index, link)) {
        append_spline(splines, link, LINK_CORNERS);
        g_string_append_c(splines, ';');
    }
    edge_route(figure, index, route);
    append_spline(splines, route, 2);
    append_spline(g_string_append_c(splines, ';'), route + 2, 2);
    graphviz_set(edge, "pos", splines->str);
    if (figure->places[index].texts[PART_LABEL])
        set_point(edge, "lp", box_centre(part_box(figure, index, PART_LABEL)));
    /* `dot` starts a new column at a node that no edge holds under another. */
    if (!is_leaf(figure->tree, index) && figure->levels[nodes[index].depth + 1].opens_column)
        graphviz_set(edge, "constraint", "false");
}

static void add_edge(Agraph_t *graph, const Figure *figure, Agnode_t **vertices, int index)
{
    const Node *node = &figure->tree->nodes[index];
    const Sign sign = final_sign(node, figure->look);
    const Appearance appearance = appearance_of(sign, figure->look);
    const char *label = figure->places[index].texts[PART_LABEL];
    Agedge_t *edge = agedge(graph, vertices[node->parent], vertices[index], NULL, true);
    g_autofree char *classes = node_classes(node, figure->look);

    graphviz_set(edge, "class", classes);
    if (label)
        graphviz_set_label(edge, label, LABEL_PADDING);
    set_colour(edge, "color", appearance.edge.stroke);
    set_number(edge, "penwidth", appearance.edge.width);
    if (sign == SIGN_UNVISITED)
        set_colour(edge, "fontcolor", appearance.label);
    place_edge(edge, figure, index);
}

/* It is written as the target's last edge, with its arrow at the tail. `dot` then keeps a way clear
 * for it beyond the last child, where nothing has to be crossed. Its label is the conflict set. */
static void add_jump(Agraph_t *graph, const Figure *figure, Agnode_t **vertices, int index)
{
    Agedge_t *edge =
        agedge(graph, vertices[jump_target(figure->tree, index)], vertices[index], NULL, true);
    g_autoptr(GArray) route = jump_route(figure, index);
    g_autofree Point *back = g_new(Point, route->len);
    g_autoptr(GString) spline = g_string_new(NULL);

    for (guint i = 0; i < route->len; i++)
        back[i] = g_array_index(route, Point, route->len - 1 - i);
    append_point(spline, "s,", back[0]);
    back[0] = (Point){(back[0].x + 3 * back[1].x) / 4, (back[0].y + 3 * back[1].y) / 4};
    append_spline(g_string_append_c(spline, ' '), back, (int)route->len);
    graphviz_set(edge, "pos", spline->str);
    graphviz_set_label(edge, figure->places[index].texts[PART_CONFLICTS], LABEL_PADDING);
    set_point(edge, "lp", box_centre(part_box(figure, index, PART_CONFLICTS)));
    set_colour(edge, "fontcolor", figure->look->style->focus);
    graphviz_set(edge, "class", "jump");
    graphviz_set(edge, "dir", "back");
    graphviz_set(edge, "weight", "0");
    graphviz_set(edge, "style", "dashed");
    set_colour(edge, "color", figure->look->style->focus);
}

static void set_defaults(Agraph_t *graph, const Figure *figure)
{
    const Style *style = figure->look->style;
    const ColourCode ink = colour_code(style->ink);
    g_autoptr(GString) size = g_string_new(NULL);

    append_number(size, figure->em);

    const char *const of_all[][2] = {{"fontname", *style->font ? style->font : "Arial"},
                                     {"fontcolor", ink.text},
                                     {"fontsize", size->str}};
    /* With this `fixedsize`, a label may reach outside its node's shape, and is given room. */
    const char *const of_nodes[][2] = {{"label", ""},
                                       {"style", "filled,rounded"},
                                       {"fixedsize", "shape"},
                                       {"margin", "0"},
                                       {"peripheries", "1"}};

    for (size_t i = 0; i < G_N_ELEMENTS(of_all); i++)
        for (int kind = AGRAPH; kind <= AGEDGE; kind++)
            graphviz_set_default(graph, kind, of_all[i][0], of_all[i][1]);
    for (size_t i = 0; i < G_N_ELEMENTS(of_nodes); i++)
        graphviz_set_default(graph, AGNODE, of_nodes[i][0], of_nodes[i][1]);
    graphviz_set_default(graph, AGEDGE, "dir", "none");
    if (figure->look->pins_layout)
        graphviz_set(graph, "layout", "nop2");
    graphviz_set(graph, "ordering", "out"); /* siblings stay in the order tried */
    graphviz_set(graph, "outputorder", "edgesfirst");
    graphviz_set(graph, "rankdir", figure->form.sideways ? "LR" : "TB");
    graphviz_set(graph, "nodesep", "0.1");
    /* An edge that has to go round a neighbour's reason needs room to clear the labels. */
    graphviz_set(graph, "ranksep", figure->look->reasons ? "0.35" : "0.1");
    graphviz_set(graph, "pad", "0.15");
    graphviz_set(graph, "bgcolor",
                 style->transparent ? "transparent" : colour_code(style->background).text);
}

static void add_line(GString *markup, const char *line, Font font)
{
    if (!line || !*line)
        return;
    g_string_append(markup, "<tr><td><font point-size=\"");
    append_number(markup, font.size);
    g_string_append_printf(markup, "\" color=\"%s\">%s", colour_code(font.colour).text,
                           font.bold ? "<b>" : "");
    append_label_text(markup, line);
    g_string_append_printf(markup, "%s</font></td></tr>", font.bold ? "</b>" : "");
}

/* A graph has one label, so under a title the footnotes are at the top too. */
static void label_graph(Agraph_t *graph, const Figure *figure)
{
    const Look *look = figure->look;
    const Style *style = look->style;
    const Font plain = {.size = figure->em, .colour = style->ink};
    g_autoptr(GString) rows = g_string_new(NULL);
    g_auto(GStrv) key =
        text_wrapped(look->blank ? "" : figure->key->str, plain, figure_bounds(figure).width);

    add_line(rows, look->title, (Font){1.5 * plain.size, style->ink, .bold = true});
    for (char **line = key; *line; line++)
        add_line(rows, *line, (Font){plain.size, .colour = style->bad});
    for (guint i = 0; i < figure->words->footnotes->len; i++)
        add_line(rows, figure->words->footnotes->pdata[i],
                 (Font){plain.size, .colour = style->muted});
    add_line(rows, figure->words->nodes[0].edge, plain);
    if (rows->len) {
        g_autofree char *table = g_strconcat("<table border=\"0\">", rows->str, "</table>", NULL);

        graphviz_set(graph, "label", agstrdup_html(graph, table));
        graphviz_set(graph, "labelloc", look->title || figure->tree->stem->len ? "t" : "b");
    }
}

void append_tree_dot(GString *text, const Figure *figure)
{
    const Tree *tree = figure->tree;
    Agraph_t *graph = agopen((char *)"tree", Agdirected, NULL);
    g_autofree Agnode_t **vertices = g_new(Agnode_t *, tree->count);
    g_autoptr(Walk) walk = walk_new(tree);

    set_defaults(graph, figure);
    label_graph(graph, figure);
    for (int i = 0; i < tree->count; i++) {
        walk_to(walk, i);
        vertices[i] = add_node(graph, figure, walk);
        if (i > 0)
            add_edge(graph, figure, vertices, i);
    }
    for (int i = 0; i < tree->count && !figure->look->blank; i++)
        if (tree->nodes[i].jump_depth != NONE)
            add_jump(graph, figure, vertices, i);
    graphviz_append(text, graph);
    agclose(graph);
}
