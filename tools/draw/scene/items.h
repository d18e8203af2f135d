/* What a scene holds: for the writers of each format, and for tests of geometry. */
#pragma once

#include "draw/scene/scene.h"

typedef enum {
    ITEM_PATH,
    ITEM_RECTANGLE,
    ITEM_CIRCLE,
    ITEM_TEXT,
    ITEM_SYMBOL,
    ITEM_BEGIN_GROUP,
    ITEM_END_GROUP,
} ItemKind;

typedef struct {
    int number;    /* from 0, in the order finished, so a symbol uses only lower ones */
    GArray *items; /* of Item */
    Box bounds;
} SceneSymbol;

/* One thing to draw. Its kind says which members of the union hold. */
typedef struct {
    ItemKind kind;
    union {
        struct {
            Paint paint;
            union {
                struct { /* PATH */
                    const char *verbs;
                    Point *points;
                    int point_count;
                };
                struct { /* RECTANGLE, and CIRCLE with the box around it */
                    Box box;
                    double radius;
                };
            };
        };
        struct { /* TEXT, which is printable, and SYMBOL */
            Point at;
            const char *text;
            Font font;
            const SceneSymbol *symbol;
        };
        struct { /* BEGIN_GROUP */
            const char *id, *class_names, *tooltip;
        };
    };
} Item;

typedef struct {
    Box view;
    double scale;
    double width, height; /* of the view, once scaled */
    Colour background;
} Page;

const GArray *scene_items(const Scene *scene);      /* of Item, in the order drawn */
const GPtrArray *scene_symbols(const Scene *scene); /* of SceneSymbol, by number */
guint scene_symbols_hash(const Scene *scene);       /* of their keys */
Page scene_page(const Scene *scene);

/* What an item covers, with its stroke. The two ends of a group cover nothing. */
Box item_bounds(const Item *item);
Box items_bounds(const GArray *items);
Box box_grown(Box box, double margin);
Box box_union(Box a, Box b);
/* What covers both, or `a` if `b` is empty. */
Box box_with(Box a, Box b);
Point box_centre(Box box);
/* The point that is `share` of the way from one to the other. */
Point point_between(Point from, Point to, double share);
/* The point that is `distance` along the way, or the end if that is nearer. */
Point point_toward(Point from, Point to, double distance);
/* Grown to whole points, so that rules fall on whole pixels. */
Box box_in_whole_points(Box box);

/* Calls `visit` on each shape and text, those of placed symbols too. `shift` is how far the
 * item is moved by the placing. */
typedef void (*ItemVisitor)(const Item *item, Point shift, void *data);
void scene_visit(const Scene *scene, ItemVisitor visit, void *data);

/* How many points a verb of a path takes. */
int verb_points(char verb);

/* The lengths of dash and gap in turn. Returns how many there are: 0 for a solid line. */
int paint_dashes(Paint paint, double lengths[4]);
