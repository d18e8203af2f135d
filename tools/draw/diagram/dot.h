/* Any diagram as DOT, once it is laid out. */
#pragma once

#include "draw/diagram/diagram.h"
#include "draw/scene/graphviz.h"

/* What a vertex or a link is in DOT. */
typedef struct {
    Paint paint;
    /* Of a vertex. One with no name is no node: the one link that leads to it becomes a loop, which
     * has the vertex's words as its label. */
    char *name;
    char *tooltip; /* of a vertex; may be NULL */
} DotPart;

/* Fills an empty graph from graphviz_open, and writes it. If it is directed, each link has an
 * arrow. `parts` has the vertices and then the links. Draw `background` with the diagram's
 * `is_behind_dot` set; of the vertices, it needs those that have a foot or no name. */
void append_diagram_dot(GString *text, Agraph_t *graph, const Diagram *diagram,
                        const DotPart *parts, const Scene *background);
