/* Where each part of a node stands, and which way edges and arrows go. The layout keeps these boxes
 * apart and the drawing fills them, so the two cannot disagree. */
#include "tree/layout/figure.h"

/* The space between a body and what stands next to it, in ems. */
#define STANDOFF 0.28

Point turned(const Figure *figure, Point point)
{
    return figure->form.sideways ? (Point){point.y, point.x} : point;
}

Box turned_box(const Figure *figure, Box box)
{
    return figure->form.sideways ? (Box){box.y, box.x, box.height, box.width} : box;
}

static const Level *level_of(const Figure *figure, int node)
{
    return &figure->levels[figure->tree->nodes[node].depth];
}

/* In this file, a box that has not been turned has x across and y along. */
static Box unturned_body(const Figure *figure, int node)
{
    const Place *place = &figure->places[node];
    const Level *level = level_of(figure, node);
    const Point size = turned(figure, place->sizes[PART_BODY]);
    const double length = is_ghost(&figure->tree->nodes[node]) ? size.y : level->body;

    return (Box){place->across - size.x / 2,
                 level->start + level->label + (level->body - length) / 2, size.x, length};
}

Point side_size(const Figure *figure, int node)
{
    const Point *sizes = figure->places[node].sizes;
    Point size = {0, 0};

    for (NodePart part = PART_NUMBER; part <= PART_CONFLICTS; part++)
        size = (Point){MAX(size.x, sizes[part].x), size.y + sizes[part].y};
    return size;
}

/* Edges meet in the centre of a circle, unless they would cross words on the way there. */
static bool is_bare_circle(const Figure *figure, int node)
{
    return is_round(figure, node) && side_size(figure, node).x == 0;
}

/* Where a straight edge aims. Only trees that grow downward have those. */
static Point edge_end(const Figure *figure, int node)
{
    const Box body = unturned_body(figure, node);

    return (Point){box_centre(body).x, is_bare_circle(figure, node) ? box_centre(body).y : body.y};
}

static Box label_box(const Figure *figure, int node, Box body)
{
    const Point size = turned(figure, figure->places[node].sizes[PART_LABEL]);
    const double standoff = STANDOFF * figure->em, stem = figure->places[node].across;
    const double top = body.y - level_of(figure, node)->tail - size.y;

    if (figure->form.sideways)
        return (Box){stem - standoff / 2 - size.x, top, size.x, size.y};
    if (!figure->form.straight || node == 0)
        return (Box){stem + standoff, top, size.x, size.y};

    const Point from = edge_origin(figure, figure->tree->nodes[node].parent);
    const Point to = edge_end(figure, node);
    const Point centre = point_between(from, to, (top + size.y / 2 - from.y) / (to.y - from.y));

    return (Box){centre.x - size.x / 2, top, size.x, size.y};
}

/* On the page. The stack is to the left of the body, and under the edge if that comes from there.
 */
static Box side_box(const Figure *figure, int node, NodePart part, Box body)
{
    const Point *sizes = figure->places[node].sizes;
    const double standoff = STANDOFF * figure->em, spare = body.height - side_size(figure, node).y;
    const bool has_ring = figure->tree->nodes[node].state == STATE_SOLUTION;
    double top = body.y + MIN(spare, is_round(figure, node) ? spare / 2 : 0);

    if (figure->form.sideways)
        top = box_centre(body).y + standoff / 2;
    for (NodePart above = PART_NUMBER; above < part; above++)
        top += sizes[above].y;
    return (Box){body.x - (has_ring ? 1.5 : 0.8) * standoff - sizes[part].x, top, sizes[part].x,
                 sizes[part].y};
}

/* A name stands in line with the values that it names. */
static Box name_box(const Figure *figure, int node, Box body)
{
    const Level *level = level_of(figure, node);
    const Point size = turned(figure, figure->places[node].sizes[PART_LEVEL]);
    double middle = box_centre(body).y;

    if (figure->form.sideways)
        middle = level->start + (level->label + level->body) / 2;
    else if (figure->places[node].texts[PART_LABEL])
        middle = body.y - level->tail - size.y / 2;
    return (Box){level->margin - size.x, middle - size.y / 2, size.x, size.y};
}

/* The mark, or the note after it. */
static Box foot_box(const Figure *figure, int node, NodePart part, Box body)
{
    const Place *place = &figure->places[node];
    const Point size = turned(figure, place->sizes[part]);
    const double standoff = STANDOFF * figure->em;
    double top = body.y + body.height;

    if (figure->tree->nodes[node].state == STATE_SOLUTION)
        top += (place->mark == MARK_BOARD ? 2 : 1) * standoff;
    if (part == PART_NOTE)
        top +=
            turned(figure, place->sizes[PART_MARK]).y + (figure->form.sideways      ? standoff
                                                         : place->mark == MARK_DEAD ? 0
                                                                                    : standoff / 3);
    return (Box){place->across - size.x / 2, top, size.x, size.y};
}

Box part_box(const Figure *figure, int node, NodePart part)
{
    if (figure->places[node].sizes[part].x == 0)
        return (Box){0};

    const Box body = unturned_body(figure, node);

    switch (part) {
    case PART_BODY:
        return turned_box(figure, body);
    case PART_LABEL:
        return turned_box(figure, label_box(figure, node, body));
    case PART_LEVEL:
        return turned_box(figure, name_box(figure, node, body));
    case PART_MARK:
    case PART_NOTE:
        return turned_box(figure, foot_box(figure, node, part, body));
    default:
        return side_box(figure, node, part, turned_box(figure, body));
    }
}

Point edge_origin(const Figure *figure, int node)
{
    const Box body = part_box(figure, node, PART_BODY);
    const Box all = turned_box(figure, box_with(box_with(body, part_box(figure, node, PART_MARK)),
                                                part_box(figure, node, PART_NOTE)));
    const Place *place = &figure->places[node];

    if (is_bare_circle(figure, node) && !place->mark && !place->texts[PART_NOTE] &&
        !figure->look->dot_layout)
        return box_centre(body);
    return turned(figure, (Point){place->across, all.y + all.height});
}

bool clip_line(Point from, Point to, Box box, double *enter, double *leave)
{
    const double axes[2][4] = {{from.x, to.x - from.x, box.x, box.width},
                               {from.y, to.y - from.y, box.y, box.height}};

    *enter = 0;
    *leave = 1;
    for (int i = 0; i < 2; i++) {
        const double step = axes[i][1] == 0 ? 1e-12 : axes[i][1];
        const double near = (axes[i][2] - axes[i][0]) / step, far = near + axes[i][3] / step;

        *enter = MAX(*enter, MIN(near, far));
        *leave = MIN(*leave, MAX(near, far));
    }
    return *enter < *leave;
}

static void straight_route(const Figure *figure, int node, Point route[4])
{
    const Box label = part_box(figure, node, PART_LABEL);
    const double space = STANDOFF * figure->em / 2;
    double enter = 0.5, leave = 0.5;

    route[3] = edge_end(figure, node);
    if (label.width > 0)
        clip_line(route[0], route[3],
                  (Box){label.x - space, label.y - space / 2, label.width + 2 * space,
                        label.height + space},
                  &enter, &leave);
    route[1] = point_between(route[0], route[3], enter);
    route[2] = point_between(route[0], route[3], leave);
}

/* Where the edges to a node and its siblings meet. */
static Point fan_origin(const Figure *figure, int node)
{
    const int parent = figure->tree->nodes[node].parent;
    const Level *level = level_of(figure, node);

    if (!level->opens_column)
        return edge_origin(figure, parent);
    return turned(figure, (Point){figure->places[parent].across - level[-1].shift + level->shift,
                                  level->start - LEAD_IN * figure->em});
}

bool link_route(const Figure *figure, int node, Point route[LINK_CORNERS])
{
    const Level *level = level_of(figure, node);

    if (!level->opens_column || figure->tree->nodes[node].parent != node - 1)
        return false;

    const Point from = turned(figure, edge_origin(figure, node - 1));
    const double aside = figure->places[node - 1].link;
    const Point turn = {level->turn.x + aside, level->turn.y + aside};
    const Point to = turned(figure, fan_origin(figure, node));
    const Point corners[LINK_CORNERS] = {
        from, {from.x, turn.y}, turn, {turn.x, aside}, {to.x, aside}, to};

    for (int i = 0; i < LINK_CORNERS; i++)
        route[i] = turned(figure, corners[i]);
    return true;
}

void edge_route(const Figure *figure, int node, Point route[4])
{
    const double across = figure->places[node].across;

    /* The root of a subtree has the end of an edge. */
    route[1] = route[2] = turned(figure, (Point){across, level_of(figure, node)->start});
    route[0] = node > 0 ? fan_origin(figure, node) : route[1];
    route[3] = turned(figure, (Point){across, unturned_body(figure, node).y});
    if (figure->form.straight && node > 0)
        straight_route(figure, node, route);
}

static void add_corner(const Figure *figure, GArray *route, double across, double along)
{
    const Point corner = turned(figure, (Point){across, along});

    g_array_append_val(route, corner);
}

/* A jump passes over the last child at each level, so the far side of that path is free. The arrow
 * keeps to a lane there, which the layout has left clear. */
GArray *jump_route(const Figure *figure, int node)
{
    const int target = jump_target(figure->tree, node);
    GArray *route = g_array_new(false, false, sizeof(Point));

    for (int at = node;; at = figure->tree->nodes[at].parent) {
        const Place *place = &figure->places[at];
        const Box body = unturned_body(figure, at);
        const double lane = place->across + place->lane, middle = body.y + body.height / 2;
        const double side = body.x + body.width + STANDOFF * figure->em / 2;

        if (at == node)
            add_corner(figure, route, side, middle);
        else if (!is_round(figure, at))
            add_corner(figure, route, lane, body.y + body.height);
        add_corner(figure, route, lane, middle);
        if (at == target) {
            add_corner(figure, route, side, middle);
            return route;
        }
        add_corner(figure, route, lane, level_of(figure, at)->start);
    }
}

Box node_bounds(const Figure *figure, int node)
{
    const Place *place = &figure->places[node];
    const Box body = unturned_body(figure, node);
    const Box lane = {place->across, body.y, place->lane, body.height};
    Box bounds = turned_box(figure, box_with(body, lane));

    for (NodePart part = 0; part < PART_LEVEL; part++)
        bounds = box_with(bounds, part_box(figure, node, part));
    return bounds;
}

Box figure_bounds(const Figure *figure)
{
    Box bounds = node_bounds(figure, 0);
    Point stub[4], link[LINK_CORNERS];

    edge_route(figure, 0, stub);
    if (figure->places[0].texts[PART_LABEL])
        bounds = box_union(bounds, (Box){stub[0].x, stub[0].y, 0, 0});
    for (int node = 1; node < figure->tree->count; node++) {
        bounds = box_with(box_union(bounds, node_bounds(figure, node)),
                          part_box(figure, node, PART_LEVEL));
        for (int i = link_route(figure, node, link) ? LINK_CORNERS : 0; i-- > 0;)
            bounds = box_union(bounds, (Box){link[i].x, link[i].y, 0, 0});
    }
    return bounds;
}
