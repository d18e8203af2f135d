/* A position on the constraint graph: edges, then their labels, then the vertices over both. */
#include "draw/inference/network.h"

#include "draw/boards/domains.h"

#include <math.h>

typedef struct {
    const ConstraintGraph *graph;
    Scene *scene;
    const Position *position;
    const Revision *revision;
    const Stress *stresses;
} Drawing;

static const char *const classes[] = {"", " revised", " broken"};

static Paint paint_of(const Style *style, Stress stress)
{
    const Colour strokes[] = {style->muted, style->focus, style->bad};
    const Colour fills[] = {style->background, style->focus_tint, style->bad_tint};

    return (Paint){fills[stress], strokes[stress], (stress ? 0.2 : 0.09) * style->font_size,
                   .dashed = stress == BROKEN && style->monochrome};
}

static void begin_group(const Drawing *drawing, const char *kind, Stress stress)
{
    g_autofree char *names = g_strconcat(kind, classes[stress], NULL);

    scene_begin_group(drawing->scene, NULL, names, NULL);
}

static void write_constraint(const Drawing *drawing, Box box, const char *text)
{
    const Font font = constraint_font(drawing->graph);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    const double first = box_centre(box).y - 0.6 * font.size * (g_strv_length(lines) - 1.0);

    for (int i = 0; lines[i]; i++)
        scene_text(drawing->scene, (Point){box_centre(box).x, first + 1.2 * font.size * i},
                   lines[i], font);
}

/* The head of an arrow from a point to the rim of a box. */
static void draw_arrowhead(const Drawing *drawing, Point from, Box target)
{
    const double em = drawing->graph->style->font_size;
    const Point to = box_centre(target);
    const double length = hypot(to.x - from.x, to.y - from.y);
    const Point way = {(to.x - from.x) / length, (to.y - from.y) / length};
    const double rim =
        MIN(target.width / 2 / MAX(fabs(way.x), 1e-6), target.height / 2 / MAX(fabs(way.y), 1e-6));
    const Point tip = {to.x - (rim - 0.15 * em) * way.x, to.y - (rim - 0.15 * em) * way.y};
    const Point neck = {tip.x - 0.9 * em * way.x, tip.y - 0.9 * em * way.y};
    const Point head[] = {tip,
                          {neck.x - 0.42 * em * way.y, neck.y + 0.42 * em * way.x},
                          {neck.x + 0.42 * em * way.y, neck.y - 0.42 * em * way.x}};

    scene_polyline(drawing->scene, head, 3, true, (Paint){.fill = drawing->graph->style->focus});
}

/* An arc points away from the variable that is revised, to where it seeks support. */
static void draw_link(const Drawing *drawing, const Link *link, Stress stress)
{
    const ConstraintGraph *graph = drawing->graph;
    const int revised = drawing->revision ? drawing->revision->variable : NOWHERE;
    const bool is_reversed = link->to == revised || (link->from != revised && stress == REVISED);
    const Box from = vertex_at_index(graph, is_reversed ? link->to : link->from)->box;
    const Box to = vertex_at_index(graph, is_reversed ? link->from : link->to)->box;
    Paint paint = paint_of(graph->style, stress);

    paint.fill = 0;
    if (stress == UNSTRESSED && graph->links->len > 3 * graph->vertices->len)
        paint.stroke = colour_faded(paint.stroke, 0.5);
    begin_group(drawing, "constraint", stress);
    scene_line(drawing->scene, box_centre(from), box_centre(to), paint);
    if (stress == REVISED)
        draw_arrowhead(drawing, box_centre(from), to);
    scene_end_group(drawing->scene);
}

static void draw_variable(const Drawing *drawing, const Vertex *vertex, int var)
{
    const Style *style = drawing->graph->style;
    const Revision *revision = drawing->revision;
    const double em = style->font_size;
    const Box box = vertex->box;
    const bool shows_values = drawing->graph->shows_values;
    g_autoptr(GArray) nothing = set_new();
    Paint paint = paint_of(style, drawing->stresses[var]);

    if (drawing->stresses[var] == UNSTRESSED)
        paint.stroke = style->ink;
    begin_group(drawing, "variable", drawing->stresses[var]);
    scene_rectangle(drawing->scene, box, shows_values ? 0.6 * em : box.height / 2, paint);
    scene_text(drawing->scene,
               (Point){box_centre(box).x, shows_values ? box.y + 0.8 * em : box_centre(box).y},
               vertex->text, (Font){em, style->ink, .bold = true});
    if (shows_values)
        value_row_draw(&vertex->row, drawing->scene,
                       (Point){box_centre(box).x, box.y + (1.4 + VALUE_ROW_HEIGHT / 2) * em},
                       drawing->position,
                       revision && revision->variable == var ? revision->removed : nothing);
    scene_end_group(drawing->scene);
}

/* A constraint on one variable is only a label, at the end of a short edge. */
static void draw_box(const Drawing *drawing, const Vertex *vertex, Stress stress)
{
    const Style *style = drawing->graph->style;
    Paint paint = paint_of(style, stress);

    if (vertex->arity == 1 && *vertex->text)
        paint.stroke = 0;
    else if (stress == UNSTRESSED)
        paint.fill = style->light_square;
    begin_group(drawing, "constraint", stress);
    scene_rectangle(drawing->scene, vertex->box, vertex->arity == 1 ? 0.6 * style->font_size : 0,
                    paint);
    write_constraint(drawing, vertex->box, vertex->text);
    scene_end_group(drawing->scene);
}

void network_draw(const ConstraintGraph *graph, Scene *scene, const Position *position,
                  const Revision *revision)
{
    g_autofree Stress *stresses = network_stresses(graph, position, revision);
    const Stress *of_links = stresses + graph->vertices->len;
    const Drawing drawing = {graph, scene, position, revision, stresses};

    for (Stress stress = UNSTRESSED; stress <= BROKEN; stress++)
        for (guint i = 0; i < graph->links->len; i++)
            if (of_links[i] == stress)
                draw_link(&drawing, link_at(graph, i), stress);
    for (guint i = 0; i < graph->links->len; i++) {
        const Link *link = link_at(graph, i);

        if (!link->text)
            continue;
        scene_rectangle(scene, link->label, 0.3 * graph->style->font_size,
                        (Paint){.fill = paint_of(graph->style, of_links[i]).fill});
        write_constraint(&drawing, link->label, link->text);
    }
    for (int i = 0; i < (int)graph->vertices->len; i++) {
        if (i < graph->variable_count)
            draw_variable(&drawing, vertex_at_index(graph, i), i);
        else
            draw_box(&drawing, vertex_at_index(graph, i), stresses[i]);
    }
}
