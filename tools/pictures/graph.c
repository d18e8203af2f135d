/* A position on a graph: the colours given so far, or the path walked so far. */
#include "pictures/graph.h"

#include "pictures/graph_layout.h"

#include <math.h>

#define LEAST_RADIUS 6.5
#define GREATEST_RADIUS 20
#define LEAST_SPACING 3.2 /* between centres, in radii */
#define MARGIN 1.45       /* around a centre, in radii: room for its ring and badge */
#define NO_VERTEX (-1)

struct Diagram {
    const BtModel *model;
    const BtGraph *graph;
    const Style *style;
    int base, variable_count;
    GraphLayout layout;
    double radius, spacing; /* in points */
    GPtrArray *names;
    double font_size;
    char *key; /* of the symbol that holds the edges */
};

typedef struct {
    const Diagram *diagram;
    Scene *scene;
    Point top_left;
    const Position *position;
} Drawing;

/* Light enough for black text. A colour that has one of these names gets its own. */
static const struct {
    const char *name;
    Colour colour;
} palette[] = {
    {"red", RGB(0xf4866a)},    {"green", RGB(0x62d0ae)},  {"blue", RGB(0x7fbff5)},
    {"yellow", RGB(0xf5e663)}, {"purple", RGB(0xc9a0e8)}, {"orange", RGB(0xf5b447)},
    {"pink", RGB(0xf9c4dc)},   {"grey", RGB(0xb9bec4)},   {"brown", RGB(0xc4a07c)},
    {"cyan", RGB(0xaeeff2)},   {"lime", RGB(0xbfe37a)},   {"white", RGB(0xffffff)},
};
static const Colour greys[] = {RGB(0xe4e4e4), RGB(0xb8b8b8), RGB(0x909090)};

/* Returns the width of the widest, in sizes of the font. */
static double collect_names(Diagram *diagram)
{
    g_autoptr(GString) name = g_string_new(NULL);
    const Font font = {.size = 1, .bold = true};
    double widest = 0;

    for (int vertex = 0; vertex < diagram->graph->vertex_count; vertex++) {
        g_string_truncate(name, 0);
        if (diagram->graph->role == BT_GRAPH_COLOURING)
            bt_append_name(name, diagram->model, vertex);
        else
            bt_append_value(name, diagram->model, 0, vertex, diagram->base);
        g_ptr_array_add(diagram->names, text_shortened(name->str, font, 7));
        widest = MAX(widest, text_width(diagram->names->pdata[vertex], font));
    }
    return widest;
}

Diagram *diagram_new(const BtModel *model, const Style *style, int base, double side,
                     GError **error)
{
    const BtModelInfo *info = bt_model_info(model);
    GraphLayout layout;

    if (!lay_out_graph(info->graph, &layout, error))
        return NULL;
    Diagram *diagram = g_new(Diagram, 1);

    *diagram = (Diagram){.model = model,
                         .graph = info->graph,
                         .style = style,
                         .base = base,
                         .variable_count = info->variable_count,
                         .layout = layout,
                         .names = g_ptr_array_new_with_free_func(g_free)};
    const double longer = MAX(MAX(layout.size.x, layout.size.y), 1);
    const double font_in_radii = MIN(1.15, 1.7 / MAX(collect_names(diagram), 1));
    const double radius = MIN(side / (longer * LEAST_SPACING + 2 * MARGIN), GREATEST_RADIUS);

    diagram->radius = MAX(radius, MAX(LEAST_RADIUS, 6 / font_in_radii));
    diagram->font_size = font_in_radii * diagram->radius;
    diagram->spacing =
        MAX((side - 2 * MARGIN * diagram->radius) / longer, LEAST_SPACING * diagram->radius);
    diagram->key = g_strdup_printf("edges %s %.0f %s", style->name, side, info->fingerprint);
    return diagram;
}

void diagram_free(Diagram *diagram)
{
    g_free(diagram->layout.centres);
    g_ptr_array_unref(diagram->names);
    g_free(diagram->key);
    g_free(diagram);
}

Point diagram_size(const Diagram *diagram)
{
    const double margins = 2 * MARGIN * diagram->radius;

    return (Point){diagram->layout.size.x * diagram->spacing + margins,
                   diagram->layout.size.y * diagram->spacing + margins};
}

static Point centre_of(const Drawing *drawing, int vertex)
{
    const Diagram *diagram = drawing->diagram;
    const Point centre = diagram->layout.centres[vertex];
    const double margin = MARGIN * diagram->radius;

    return (Point){drawing->top_left.x + margin + centre.x * diagram->spacing,
                   drawing->top_left.y + margin + centre.y * diagram->spacing};
}

static void draw_edge(const Drawing *drawing, int from, int to, Paint paint)
{
    scene_line(drawing->scene, centre_of(drawing, from), centre_of(drawing, to), paint);
}

static void place_edges(const Drawing *drawing)
{
    const Diagram *diagram = drawing->diagram;
    const BtGraph *graph = diagram->graph;
    const bool is_backdrop =
        graph->role == BT_GRAPH_CIRCUIT || graph->edge_count > 3 * graph->vertex_count;
    const Paint paint = {.stroke = colour_faded(diagram->style->muted, is_backdrop ? 0.5 : 1),
                         .width = 0.08 * diagram->radius};
    const Drawing at_origin = {.diagram = diagram, .scene = drawing->scene};

    if (scene_begin_symbol(drawing->scene, diagram->key)) {
        for (int i = 0; i < graph->edge_count; i++)
            draw_edge(&at_origin, graph->edges[i].from, graph->edges[i].to, paint);
        scene_end_symbol(drawing->scene);
    }
    scene_place_symbol(drawing->scene, diagram->key, drawing->top_left);
}

static bool are_joined(const BtGraph *graph, int one, int other)
{
    for (const BtEdge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++)
        if ((edge->from == one && edge->to == other) || (edge->from == other && edge->to == one))
            return true;
    return false;
}

/* A `fill` of 0 is for a vertex that the search has not reached. */
static void draw_vertex(const Drawing *drawing, int vertex, Colour fill, Colour ink)
{
    const Diagram *diagram = drawing->diagram;
    const Style *style = diagram->style;
    const Point centre = centre_of(drawing, vertex);

    scene_circle(drawing->scene, centre, diagram->radius,
                 (Paint){.fill = fill ? fill : style->background,
                         .stroke = fill ? style->ink : style->muted,
                         .width = 0.08 * diagram->radius});
    scene_text(drawing->scene, centre, diagram->names->pdata[vertex],
               (Font){.size = diagram->font_size, .colour = fill ? ink : style->muted});
}

static void draw_ring(const Drawing *drawing, int vertex, bool at_fault, bool dashed)
{
    const Diagram *diagram = drawing->diagram;

    scene_circle(drawing->scene, centre_of(drawing, vertex), 1.24 * diagram->radius,
                 (Paint){.stroke = at_fault ? diagram->style->bad : diagram->style->focus,
                         .width = 0.16 * diagram->radius,
                         .dashed = dashed});
}

/* ---- A colouring ---- */

static Colour colour_of(const Diagram *diagram, int vertex, int value, const char *name)
{
    const size_t index = (size_t)value - bt_lowest_value(diagram->model, vertex);

    if (diagram->style->monochrome)
        return greys[index % G_N_ELEMENTS(greys)];
    for (size_t i = 0; i < G_N_ELEMENTS(palette); i++)
        if (g_ascii_strcasecmp(name, palette[i].name) == 0)
            return palette[i].colour;
    return palette[index % G_N_ELEMENTS(palette)].colour;
}

/* The badge names the colour, for black and white, and for more colours than the eye can tell. */
static void draw_coloured_vertex(const Drawing *drawing, int vertex, int value)
{
    const Diagram *diagram = drawing->diagram;
    const Style *style = diagram->style;
    const double radius = diagram->radius;
    const Point centre = centre_of(drawing, vertex);
    const Point badge = {centre.x + 0.9 * radius, centre.y - 0.9 * radius};
    g_autoptr(GString) name = g_string_new(NULL);

    bt_append_value(name, diagram->model, vertex, value, diagram->base);
    draw_vertex(drawing, vertex, colour_of(diagram, vertex, value, name->str), RGB(0x000000));
    g_autofree char *label = text_printable(name->str);
    Font font = {.size = 0.78 * radius, .colour = style->background, .bold = true};

    if (*label && bt_value_kind(diagram->model, vertex) == BT_NAME)
        *g_utf8_next_char(label) = '\0';
    font.size *= MIN(1, 0.8 * radius / MAX(text_width(label, font), 1));
    scene_circle(drawing->scene, badge, 0.52 * radius, (Paint){.fill = style->ink});
    scene_text(drawing->scene, badge, label, font);
}

static void draw_colouring(const Drawing *drawing)
{
    const Diagram *diagram = drawing->diagram;
    const Position *position = drawing->position;
    const int count = diagram->graph->vertex_count;
    const int newest = position->newest < count ? position->newest : NO_VERTEX;

    for (int i = 0; i < position->clashing_count; i++) {
        const int other = position->clashing[i];

        if (other < count && position->values[other] == BT_UNSET)
            draw_ring(drawing, other, true, true);
        else if (are_joined(diagram->graph, newest, other))
            draw_edge(drawing, newest, other,
                      (Paint){.stroke = diagram->style->bad, .width = 0.36 * diagram->radius});
    }
    if (newest != NO_VERTEX)
        draw_ring(drawing, newest, position->dead, false);
    for (int vertex = 0; vertex < count; vertex++) {
        if (position->values[vertex] == BT_UNSET)
            draw_vertex(drawing, vertex, 0, 0);
        else
            draw_coloured_vertex(drawing, vertex, position->values[vertex]);
    }
}

/* ---- A circuit ---- */

static int vertex_at(const Drawing *drawing, int step)
{
    const int value = step == BT_NO_VARIABLE ? BT_UNSET : drawing->position->values[step];

    return value >= 0 && value < drawing->diagram->graph->vertex_count ? value : NO_VERTEX;
}

/* An arrow. Where the graph has no edge to walk along, it is dashed. */
static void draw_step(const Drawing *drawing, int from, int to)
{
    const Diagram *diagram = drawing->diagram;
    const bool joined = are_joined(diagram->graph, from, to);
    const Colour colour = joined ? diagram->style->focus : diagram->style->bad;
    const Point start = centre_of(drawing, from), end = centre_of(drawing, to);
    const double unit = diagram->radius / hypot(end.x - start.x, end.y - start.y);
    const Point along = {(end.x - start.x) * unit, (end.y - start.y) * unit};
    const Point neck = {end.x - 1.8 * along.x, end.y - 1.8 * along.y};
    const Point head[] = {{end.x - 1.05 * along.x, end.y - 1.05 * along.y},
                          {neck.x - 0.36 * along.y, neck.y + 0.36 * along.x},
                          {neck.x + 0.36 * along.y, neck.y - 0.36 * along.x}};

    scene_line(drawing->scene, start, neck,
               (Paint){.stroke = colour,
                       .width = (joined ? 0.22 : 0.16) * diagram->radius,
                       .dashed = !joined,
                       .dash = DASH_DOTTED});
    scene_polyline(drawing->scene, head, 3, true, (Paint){.fill = colour});
}

static void draw_circuit(const Drawing *drawing)
{
    const Diagram *diagram = drawing->diagram;
    const Style *style = diagram->style;
    const int steps = diagram->variable_count;
    const int newest = vertex_at(drawing, drawing->position->newest);
    g_autofree bool *visited = g_new0(bool, diagram->graph->vertex_count + 1);

    for (int step = 0; step < steps; step++) {
        const int from = vertex_at(drawing, step), to = vertex_at(drawing, (step + 1) % steps);

        if (from == NO_VERTEX)
            continue;
        visited[from] = true;
        if (to != NO_VERTEX && to != from)
            draw_step(drawing, from, to);
    }
    if (newest != NO_VERTEX)
        draw_ring(drawing, newest, drawing->position->dead, false);
    for (int vertex = 0; vertex < diagram->graph->vertex_count; vertex++) {
        const Colour tint = style->monochrome ? style->dark_square : style->focus_tint;

        draw_vertex(drawing, vertex, visited[vertex] ? tint : 0, style->ink);
    }
}

void diagram_draw(const Diagram *diagram, Scene *scene, Point top_left, const Position *position)
{
    const Drawing drawing = {diagram, scene, top_left, position};

    place_edges(&drawing);
    if (diagram->graph->role == BT_GRAPH_COLOURING)
        draw_colouring(&drawing);
    else
        draw_circuit(&drawing);
}
