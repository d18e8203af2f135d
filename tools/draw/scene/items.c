/* Measuring the items of a scene, and walking through them. */
#include "draw/scene/items.h"

#include "draw/scene/text.h"

#include <math.h>

int verb_points(char verb)
{
    return verb == 'C' ? 3 : verb == 'Z' ? 0 : 1;
}

int paint_dashes(Paint paint, double lengths[4])
{
    /* In widths of the stroke. Round ends add one to each dash, and take one from each gap. */
    static const double patterns[DASH_KINDS][4] = {
        [DASH_EVEN] = {2.5, 3},
        [DASH_DOTTED] = {0.1, 2.2},
        [DASH_LONG] = {6, 3},
        [DASH_AND_DOT] = {4.5, 2.5, 0.1, 2.5},
    };
    int count = 0;

    for (; paint.dashed && count < 4 && patterns[paint.dash][count] > 0; count++)
        lengths[count] = patterns[paint.dash][count] * MAX(paint.width, 1);
    return count;
}

Box box_grown(Box box, double margin)
{
    return (Box){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

Box box_union(Box a, Box b)
{
    const double left = MIN(a.x, b.x), top = MIN(a.y, b.y);

    return (Box){left, top, MAX(a.x + a.width, b.x + b.width) - left,
                 MAX(a.y + a.height, b.y + b.height) - top};
}

Box box_with(Box a, Box b)
{
    return b.width > 0 ? box_union(a, b) : a;
}

Point box_centre(Box box)
{
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

Point point_toward(Point from, Point to, double distance)
{
    const double length = hypot(to.x - from.x, to.y - from.y);

    if (length <= distance)
        return to;
    return (Point){from.x + (to.x - from.x) * distance / length,
                   from.y + (to.y - from.y) * distance / length};
}

Box box_in_whole_points(Box box)
{
    const double left = floor(box.x), top = floor(box.y);

    return (Box){left, top, ceil(box.x + box.width) - left, ceil(box.y + box.height) - top};
}

static Point on_curve(const Point bezier[4], double t)
{
    const double s = 1 - t, weights[] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
    Point point = {0, 0};

    for (int i = 0; i < 4; i++) {
        point.x += weights[i] * bezier[i].x;
        point.y += weights[i] * bezier[i].y;
    }
    return point;
}

static Box with_point(Box box, Point point)
{
    return box_union(box, (Box){point.x, point.y, 0, 0});
}

static Box path_bounds(const Item *item)
{
    enum { SAMPLES = 32 }; /* a curve stays well short of its control points */
    const Point *point = item->points;
    Box box = {point->x, point->y, 0, 0};

    for (const char *verb = item->verbs; *verb; point += verb_points(*verb++)) {
        if (*verb == 'C')
            for (int i = 1; i <= SAMPLES; i++)
                box = with_point(box, on_curve(point - 1, (double)i / SAMPLES));
        else if (*verb != 'Z')
            box = with_point(box, *point);
    }
    return box;
}

static Box text_bounds(const Item *item)
{
    const double length = text_width(item->text, item->font),
                 height = TEXT_HEIGHT * item->font.size;
    const double before = length * text_share_before(item->font.align);

    if (item->font.upward)
        return (Box){item->at.x - height / 2, item->at.y + before - length, height, length};
    return (Box){item->at.x - before, item->at.y - height / 2, length, height};
}

Box item_bounds(const Item *item)
{
    switch (item->kind) {
    case ITEM_PATH:
    case ITEM_RECTANGLE:
    case ITEM_CIRCLE:
        return box_grown(item->kind == ITEM_PATH ? path_bounds(item) : item->box,
                         item->paint.stroke ? item->paint.width / 2 : 0);
    case ITEM_TEXT:
        return text_bounds(item);
    case ITEM_SYMBOL: {
        const Box box = item->symbol->bounds;

        return (Box){box.x + item->at.x, box.y + item->at.y, box.width, box.height};
    }
    default:
        return (Box){0, 0, 0, 0};
    }
}

static bool is_drawn(const Item *item)
{
    return item->kind != ITEM_BEGIN_GROUP && item->kind != ITEM_END_GROUP;
}

Box items_bounds(const GArray *items)
{
    Box all = {0, 0, 0, 0};
    bool first = true;

    for (guint i = 0; i < items->len; i++) {
        const Item *item = &g_array_index(items, Item, i);

        if (!is_drawn(item))
            continue;
        all = first ? item_bounds(item) : box_union(all, item_bounds(item));
        first = false;
    }
    return all;
}

static void visit_items(const GArray *items, Point shift, ItemVisitor visit, void *data)
{
    for (guint i = 0; i < items->len; i++) {
        const Item *item = &g_array_index(items, Item, i);

        if (item->kind == ITEM_SYMBOL)
            visit_items(item->symbol->items, (Point){shift.x + item->at.x, shift.y + item->at.y},
                        visit, data);
        else if (is_drawn(item))
            visit(item, shift, data);
    }
}

void scene_visit(const Scene *scene, ItemVisitor visit, void *data)
{
    visit_items(scene_items(scene), (Point){0, 0}, visit, data);
}
