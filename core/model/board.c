/* A problem's picture: its grid or graph, and the ways to fill it. */
#include "model/context.h"

#include <math.h>

void bt_board(BtModel *model, int rows, int columns, BtBoardStyle style)
{
    if (rows < 1 || columns < 1)
        model_fault(model, "a board cannot have %d rows and %d columns", rows, columns);
    model->board.rows = rows;
    model->board.columns = columns;
    model->board.style = style;
    model->info.board = &model->board;
}

void bt_board_boxes(BtModel *model, int rows, int columns)
{
    if (rows < 1 || columns < 1)
        model_fault(model, "a box cannot have %d rows and %d columns", rows, columns);
    model->board.box_rows = rows;
    model->board.box_columns = columns;
}

void bt_board_place(BtModel *model, BtPlace place, const void *data)
{
    model->place.call = place;
    model->place.data = lasting_data(model, data);
    model->info.draws_choices = place != NULL;
    model->board_kind = (BtBoardKind){0};
}

void bt_board_draw(BtModel *model, BtDraw draw, const void *data)
{
    model->draw.call = draw;
    model->draw.data = lasting_data(model, data);
    model->info.draws_positions = draw != NULL;
}

static const BtModel *model_behind(const BtView *view)
{
    return ((const Context *)view)->model;
}

/* So that values 1..n fill a board as well as 0..n-1 do. */
static int from_zero(const BtView *view, int var, int value)
{
    return value - bt_lowest_value(model_behind(view), var);
}

static void place_in_row(const BtView *view, int var, int value)
{
    bt_put(view, var, from_zero(view, var, value), *(const BtMark *)bt_data(view));
}

static void place_in_column(const BtView *view, int var, int value)
{
    bt_put(view, from_zero(view, var, value), var, *(const BtMark *)bt_data(view));
}

static void write_in_cell(const BtView *view, int var, int value)
{
    const int columns = model_behind(view)->board.columns;

    bt_put_text(view, var / columns, var % columns, "%s", bt_value_name(view, var, value));
}

static void mark_cell(const BtView *view, int var, int value)
{
    const int columns = model_behind(view)->board.columns;
    const GArray *marks = bt_data(view);
    const guint index = (guint)from_zero(view, var, value);

    if (index < marks->len)
        bt_put(view, var / columns, var % columns, g_array_index(marks, BtMark, index));
}

static BtGridContent content_of(BtMark mark)
{
    if (mark == BT_MARK_TEXT)
        return BT_GRID_TEXT;
    return mark == BT_MARK_RISING || mark == BT_MARK_FALLING ? BT_GRID_STROKES : BT_GRID_PIECES;
}

void bt_board_mark_rows(BtModel *model, BtMark mark)
{
    bt_board_place(model, place_in_row, model_copy(model, &mark, 1, sizeof mark));
    model->board_kind = (BtBoardKind){content_of(mark), .moves_pieces = true};
}

void bt_board_mark_columns(BtModel *model, BtMark mark)
{
    bt_board_place(model, place_in_column, model_copy(model, &mark, 1, sizeof mark));
    model->board_kind = (BtBoardKind){content_of(mark), .moves_pieces = true};
}

void bt_board_write_cells(BtModel *model)
{
    bt_board_place(model, write_in_cell, NULL);
    model->board_kind.content = BT_GRID_TEXT;
}

void bt_board_mark_cells(BtModel *model, const BtMark *marks, int count)
{
    GArray *copy = g_array_new(FALSE, FALSE, sizeof *marks);

    g_array_append_vals(copy, marks, MAX(count, 0));
    bt_board_place(model, mark_cell, bt_own(model, copy, (GDestroyNotify)g_array_unref));
    for (int i = 0; i < count; i++)
        model->board_kind.content = MAX(model->board_kind.content, content_of(marks[i]));
}

/* A problem's own callback shows its kind by what it draws for a variable's two extreme values. */
static BtBoardKind kind_of_callback(const BtModel *model, int var)
{
    g_autoptr(GArray) first = bt_choice_shapes(model, var, bt_lowest_value(model, var));
    g_autoptr(GArray) last = bt_choice_shapes(model, var, bt_highest_value(model, var));
    BtBoardKind kind = {BT_GRID_PIECES, .moves_pieces = first->len > 0};

    if (first->len > 0 && last->len > 0) {
        const BtShape *from = &g_array_index(first, BtShape, 0);
        const BtShape *to = &g_array_index(last, BtShape, 0);

        kind.moves_pieces = from->row != to->row || from->column != to->column;
    }
    g_array_append_vals(first, last->data, last->len);
    for (guint i = 0; i < first->len; i++) {
        const BtShape *shape = &g_array_index(first, BtShape, i);
        const BtMark mark = shape->kind == BT_SHAPE_MARK ? shape->mark : BT_MARK_TEXT;

        kind.content = MAX(kind.content, content_of(mark));
    }
    return kind;
}

BtBoardKind bt_board_kind(const BtModel *model)
{
    const int count = model->info.variable_count;
    int var = 0;

    if (!model->info.board || model->board_kind.content != BT_GRID_NONE)
        return model->board_kind;
    if (!model->place.call || count == 0)
        return (BtBoardKind){.content = BT_GRID_TEXT};
    while (var + 1 < count && bt_lowest_value(model, var) >= bt_highest_value(model, var))
        var++;
    return kind_of_callback(model, var);
}

void bt_promise_board_symmetry(BtModel *model, BtSymmetry symmetry)
{
    if ((unsigned)symmetry > BT_TURNS_AND_FLIPS)
        model_fault(model, "an unknown symmetry is promised");
    model->symmetry = symmetry;
    model->info.has_symmetry = true;
}

void bt_board_graph(BtModel *model, BtGraphRole role, const BtEdge *edges, int count)
{
    model->graph.role = role;
    model->graph.edge_count = MAX(count, 0);
    model->graph.edges = model_copy(model, edges, model->graph.edge_count, sizeof *edges);
    model->info.graph = &model->graph;
}

void bt_board_points(BtModel *model, const double *x, const double *y, int count)
{
    model->point_count = MAX(count, 0);
    model->graph.x = model_copy(model, x, model->point_count, sizeof *x);
    model->graph.y = model_copy(model, y, model->point_count, sizeof *y);
    for (int i = 0; i < count; i++)
        if (!isfinite(x[i]) || !isfinite(y[i]))
            model_fault(model, "vertex %d is at no finite point", i);
}

void board_finish(BtModel *model)
{
    BtGraph *graph = &model->graph;

    if (model->info.board && !model->place.call && !model->draw.call)
        model_fault(model, "nothing fills the board: follow bt_board with bt_board_mark_rows, "
                           "bt_board_draw or the like");
    if (!model->info.board && (model->place.call || model->draw.call || model->info.has_symmetry))
        model_fault(model, "pieces and symmetry need a board: call bt_board");

    graph->vertex_count = model->info.variable_count;
    if (graph->role == BT_GRAPH_CIRCUIT && graph->vertex_count > 0)
        graph->vertex_count = bt_highest_value(model, 0) + 1;
    if (graph->x && model->point_count != graph->vertex_count)
        model_fault(model, "there are %d points for %d vertices", model->point_count,
                    graph->vertex_count);
    for (int i = 0; i < graph->edge_count; i++) {
        const BtEdge edge = graph->edges[i];

        if (MIN(edge.from, edge.to) < 0 || MAX(edge.from, edge.to) >= graph->vertex_count)
            model_fault(model, "the edge %d-%d has an end that is no vertex", edge.from, edge.to);
    }
}
