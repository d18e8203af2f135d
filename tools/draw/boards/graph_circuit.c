/* The path walked so far through a graph. */
#include "draw/boards/graph.h"

/* Lengths in radii. */
#define STEP_WIDTH 0.22
#define FALSE_STEP_WIDTH 0.16
#define ARROW_LENGTH 0.8

static int visited_at(const GraphDrawing *drawing, int step)
{
    const int value = step == BT_NO_VARIABLE ? BT_UNSET : drawing->position->values[step];

    return value >= 0 && value < drawing->board->graph->vertex_count ? value : NO_VERTEX;
}

/* An arrow. Where the graph has no edge to walk along, it is dashed. */
static void draw_step(const GraphDrawing *drawing, int from, int to)
{
    const GraphBoard *board = drawing->board;
    const bool joined = are_joined(board->graph, from, to);
    const Paint paint = {.stroke = joined ? board->style->focus : board->style->bad,
                         .width = (joined ? STEP_WIDTH : FALSE_STEP_WIDTH) * board->radius,
                         .dashed = !joined,
                         .dash = DASH_DOTTED};

    draw_link(&drawing->pen, from, to, paint, ARROW_LENGTH * board->radius);
}

void draw_circuit(const GraphDrawing *drawing)
{
    const GraphBoard *board = drawing->board;
    const Style *style = board->style;
    const int steps = bt_model_info(board->model)->variable_count;
    const int newest = visited_at(drawing, drawing->position->newest);
    g_autofree bool *visited = g_new0(bool, board->graph->vertex_count + 1);

    for (int step = 0; step < steps; step++) {
        const int from = visited_at(drawing, step), to = visited_at(drawing, (step + 1) % steps);

        if (from == NO_VERTEX)
            continue;
        visited[from] = true;
        if (to != NO_VERTEX && to != from)
            draw_step(drawing, from, to);
    }
    if (newest != NO_VERTEX)
        draw_ring(drawing, newest, drawing->position->dead, false);
    for (int vertex = 0; vertex < board->graph->vertex_count; vertex++) {
        const Colour tint = style->monochrome ? style->dark_square : style->focus_tint;

        fill_vertex(drawing, vertex, visited[vertex] ? tint : 0, style->ink);
    }
}
