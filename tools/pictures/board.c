/* Choosing between the two kinds of board: a grid and a graph. */
#include "pictures/board.h"

#include "pictures/graph.h"
#include "pictures/grid.h"

struct BoardPainter {
    Grid *grid; /* one of the two is NULL */
    Diagram *diagram;
};

BoardPainter *board_painter_new(const BtModel *model, const Style *style, int base, double side,
                                GError **error)
{
    const BtModelInfo *info = bt_model_info(model);
    BoardPainter painter = {NULL, NULL};

    if (info->board)
        painter.grid = grid_new(model, style, side, error);
    else if (info->graph)
        painter.diagram = diagram_new(model, style, base, side, error);
    else
        g_set_error(error, BT_ERROR, BT_ERROR_MISMATCH, "%s has no board or graph to draw",
                    info->problem->name);
    return painter.grid || painter.diagram ? g_memdup2(&painter, sizeof painter) : NULL;
}

void board_painter_free(BoardPainter *painter)
{
    if (!painter)
        return;
    g_clear_pointer(&painter->grid, grid_free);
    g_clear_pointer(&painter->diagram, diagram_free);
    g_free(painter);
}

Point board_size(const BoardPainter *painter)
{
    return painter->grid ? grid_size(painter->grid) : diagram_size(painter->diagram);
}

void board_draw(BoardPainter *painter, Scene *scene, Point top_left, const Position *position)
{
    if (painter->grid)
        grid_draw(painter->grid, scene, top_left, position);
    else
        diagram_draw(painter->diagram, scene, top_left, position);
}

bool moves_its_piece(const BtModel *model, int var)
{
    const int low = bt_lowest_value(model, var), high = bt_highest_value(model, var);
    BtPiece first[BT_MAX_PIECES], last[BT_MAX_PIECES];

    if (!bt_model_info(model)->board || low >= high || !bt_pieces(model, var, low, first))
        return false;
    return !bt_pieces(model, var, high, last) || first->row != last->row ||
           first->column != last->column;
}
