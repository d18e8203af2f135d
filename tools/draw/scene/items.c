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

Point point_between(Point from, Point to, double share)
{
    return (Point){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

Point point_toward(Point from, Point to, double distance)
{
    const double length = hypot(to.x - from.x, to.y - from.y);

    return length <= distance ? to : point_between(from, to, distance / length);
}

Box box_in_whole_points(Box box)
{
    const double left = floor(box.x), top = floor(box.y);

    return (Box){left, top, ceil(box.x + box.width) - left, ceil(box.y + box.height) - top};
}

/* A curve never leaves the box around its control points. */
static Box path_bounds(const Item *item)
{
    Box box = {item->points->x, item->points->y, 0, 0};

    for (int i = 1; i < item->point_count; i++)
        box = box_union(box, (Box){item->points[i].x, item->points[i].y, 0, 0});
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
