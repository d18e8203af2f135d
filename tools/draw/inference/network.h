/* The constraint graph, or network. Each variable is a vertex, and a constraint on two is an edge.
 * Any other is a vertex too, joined to its variables: a box, if it has three or more. */
#pragma once

#include "draw/boards/domains.h"
#include "draw/inference/values.h"
#include "draw/sheet/sheet.h"

#define NOWHERE (-1)

typedef struct {
    char *text; /* a variable's name or a constraint's; "" for none */
    int arity;  /* of a constraint */
    Box box;    /* these two are set by network_lay_out */
    ValueRow row;
} Vertex;

typedef struct {
    int from, to; /* vertices, the lower first */
    char *text;   /* NULL for none */
    Box label;
} Link;

typedef struct {
    const BtModel *model;
    const Style *style;
    int base, variable_count;
    bool shows_values;
    GArray *vertices; /* the variables come first */
    GArray *links;
    GHashTable *link_between;
    GArray *vertex_of; /* for each constraint; NOWHERE if it is edges */
    Box bounds;
} ConstraintGraph;

/* Refuses one that is too large to draw. */
ConstraintGraph *network_new(const BtModel *model, const Style *style, int base, bool shows_values,
                             GError **error);
void network_free(ConstraintGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ConstraintGraph, network_free)

static inline Vertex *vertex_at_index(const ConstraintGraph *graph, int index)
{
    return &g_array_index(graph->vertices, Vertex, index);
}

static inline Link *link_at(const ConstraintGraph *graph, guint index)
{
    return &g_array_index(graph->links, Link, index);
}

typedef enum { UNSTRESSED, REVISED, BROKEN } Stress;

/* The Stress of each vertex, and then of each link. `revision` may be NULL. Free it with g_free. */
Stress *network_stresses(const ConstraintGraph *graph, const Position *position,
                         const Revision *revision);

/* network_layout.c */
bool network_lay_out(ConstraintGraph *graph, GError **error);
Font constraint_font(const ConstraintGraph *graph);
#define WIDEST_CONSTRAINT 11 /* in sizes of that font */

/* network_draw.c: once it is laid out. If it shows values, the position must have domains. */
void network_draw(const ConstraintGraph *graph, Scene *scene, const Position *position,
                  const Revision *revision);

/* network_dot.c */
void append_network_dot(GString *text, const ConstraintGraph *graph, const Position *position,
                        const SheetOptions *options);
