/* Textbooks draw an edge as one straight line, with its label on it. In a wide fan such labels are
 * crossed by the next edge, which is why the layout sets them beside a bend instead. A small
 * tree can often be spread out until the textbook's way works, and here we try. */
#include "tree/layout/figure.h"

#define MOST_NODES 130 /* every edge is tested against every box */

#define MOST_WIDENING 2.2

/* Lengths in ems. */
#define MORE_GAP 0.5
#define CLEARANCE 0.18
#define BETWEEN_LABELS 0.55

static bool boxes_meet(Box a, Box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* Does the line through these corners miss the box? */
static bool misses(const Point *corners, int count, Box box)
{
    double enter, leave;

    for (int i = 0; i + 1 < count; i++)
        if (clip_line(corners[i], corners[i + 1], box, &enter, &leave))
            return false;
    return true;
}

/* Do the label, edge and arrow of `node` keep clear of the boxes, of which each node has
 * PART_COUNT? Ghosts are in the background, and may be crossed. */
static bool keeps_clear(const Figure *figure, int node, const Box *boxes)
{
    const Node *nodes = figure->tree->nodes;
    const Box label = boxes[node * PART_COUNT + PART_LABEL];
    g_autoptr(GArray) jump = nodes[node].jump_depth != NONE ? jump_route(figure, node) : NULL;
    Point route[4];

    edge_route(figure, node, route);
    for (int i = 0; i < figure->tree->count * PART_COUNT; i++) {
        const int other = i / PART_COUNT;
        const NodePart part = i % PART_COUNT;

        if (boxes[i].width == 0 || is_ghost(&nodes[other]))
            continue;

        const bool is_end = other == node || other == nodes[node].parent;
        const bool has_ring = part == PART_BODY && nodes[other].state == STATE_SOLUTION;
        const Box padded = box_grown(boxes[i], (has_ring ? 2 : 1) * CLEARANCE * figure->em);

        if (jump && !misses((const Point *)jump->data, (int)jump->len, boxes[i]))
            return false;
        if (other == node && part == PART_LABEL)
            continue;
        if (label.width > 0 &&
            boxes_meet(label, part == PART_LABEL ? box_grown(boxes[i], BETWEEN_LABELS * figure->em)
                                                 : padded))
            return false;
        if (!(is_end && part == PART_BODY) &&
            !misses(route, 4, is_end ? box_grown(boxes[i], -0.001) : padded))
            return false;
    }
    return true;
}

static bool is_clean(const Figure *figure)
{
    const int count = figure->tree->count;
    g_autofree Box *boxes = g_new0(Box, count * PART_COUNT);

    for (int i = 0; i < count * PART_COUNT; i++)
        boxes[i] = part_box(figure, i / PART_COUNT, i % PART_COUNT);
    for (int node = 1; node < count; node++)
        if (!keeps_clear(figure, node, boxes))
            return false;
    return true;
}

static bool fits(const Figure *figure, Point size)
{
    const Box bounds = figure_bounds(figure);

    return bounds.width <= size.x + 0.001 && bounds.height <= size.y + 0.001;
}

bool straighten_edges(Figure *figure, TreeForm form, Point size, bool stretches)
{
    const double step = 1.06;
    double widening = 1;

    form.straight = true;
    if (figure->tree->count > MOST_NODES || form.sideways || !figure_lay_out(figure, form, NULL))
        return false;
    for (int i = 0; i < figure->level_count; i++)
        figure->levels[i].gap += form.density == ROOMY ? MORE_GAP * figure->em : 0;
    stack_levels(figure);
    spread_across(figure, 1);
    if (stretches)
        figure_stretch(figure, size);
    while (widening <= MOST_WIDENING && fits(figure, size)) {
        if (is_clean(figure))
            return true;
        spread_across(figure, step);
        widening *= step;
    }
    return false;
}
