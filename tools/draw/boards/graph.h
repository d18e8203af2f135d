/* The half of board.h that draws graphs. */
#pragma once

#include "draw/boards/board.h"
#include "draw/diagram/diagram.h"

/* What all positions on one graph share. It does not change once it is made. */
typedef struct {
    const BtModel *model;
    const BtGraph *graph;
    const Style *style;
    int base;
    Diagram *diagram; /* its vertices; the edges are those of `graph` */
    double radius;    /* of each */
    Point size;
    char *key; /* of the symbol that holds the edges */
} GraphBoard;

GraphBoard *graph_board_new(const BtModel *model, const Style *style, int base, double side,
                            GError **error);
void graph_board_free(GraphBoard *board);
void graph_board_draw(const GraphBoard *board, Scene *scene, Point top_left,
                      const Position *position);

/* One position being drawn. */
typedef struct {
    const GraphBoard *board;
    DiagramPen pen;
    const Position *position;
} GraphDrawing;

bool are_joined(const BtGraph *graph, int one, int other);

void draw_clash_between(const GraphDrawing *drawing, int one, int other);
/* A `fill` of 0 is for a vertex that the search has not reached. */
void fill_vertex(const GraphDrawing *drawing, int vertex, Colour fill, Colour ink);
void draw_ring(const GraphDrawing *drawing, int vertex, bool at_fault, bool dashed);

void draw_colouring(const GraphDrawing *drawing);
void draw_circuit(const GraphDrawing *drawing);
