/* Draw diagonals in the cells of a grid so that no two touch, not even at a corner. Each cell is a
 * variable. Without k we want as many as fit; with k, exactly that many. */
#include <backtrack.h>

enum { MAX_SIDE = 100, AS_MANY_AS_FIT = -1 };
enum { RISING, FALLING, BLANK }; /* the values of a cell, called strokes */

/* Cells are numbered row by row. The corners of the cells are called points. */
typedef struct {
    int rows, columns;
    int wanted;            /* how many diagonals, or AS_MANY_AS_FIT */
    BtScore most_possible; /* the pruning rule: no way of going on draws more than this */
} Grid;

/* The number of the point where a diagonal meets the top (0) or the bottom (1) of its cell. */
static int end_point(const Grid *grid, int cell, int stroke, int side)
{
    const int row = cell / grid->columns + side;
    const int column = cell % grid->columns + (stroke == FALLING ? side : 1 - side);

    return row * (grid->columns + 1) + column;
}

static bool apart(const BtView *view, int cell, int stroke, int other, int other_stroke)
{
    const Grid *grid = bt_data(view);

    if (stroke == BLANK || other_stroke == BLANK)
        return true;
    for (int side = 0; side < 2; side++)
        for (int other_side = 0; other_side < 2; other_side++)
            if (end_point(grid, cell, stroke, side) ==
                end_point(grid, other, other_stroke, other_side))
                return bt_reject(view, "touches %s", bt_name(view, other));
    return true;
}

static gint64 drawn(const BtView *view)
{
    const Grid *grid = bt_data(view);
    int count = 0;

    for (int cell = 0; cell < grid->rows * grid->columns; cell++)
        count += bt_is_set(view, cell) && bt_value(view, cell) != BLANK;
    return count;
}

/* ---- prune=cells: each cell that is left holds one more diagonal at most. ---- */

static gint64 most_by_cells(const BtView *view)
{
    gint64 most = drawn(view);

    for (int cell = 0; cell < bt_variable_count(view); cell++)
        most += !bt_is_set(view, cell);
    return most;
}

/* ---- prune=points: count the points that are left. ----
 *
 * A diagonal in either of two neighbouring rows has one end on the line between them, and no two
 * diagonals share a point. So the two rows have room for no more diagonals than that line has
 * points within reach. A row alone has room for no more than it has open cells. Any way of cutting
 * the grid into single rows and pairs gives a bound, and so does any way of cutting it into
 * columns. We take the least. */

/* What is left of the grid, row by row or column by column. A cell is open if it is unset and a
 * diagonal would fit in it. A point is within reach if such a diagonal would end there. */
typedef struct {
    int open_cells[MAX_SIDE];
    int points_in_reach[MAX_SIDE + 1]; /* line i runs before row i */
} Lines;

static int best_cut(const Lines *lines, int rows)
{
    int room[MAX_SIDE + 1]; /* in the first so many rows */

    room[0] = 0;
    for (int done = 1; done <= rows; done++) {
        room[done] = room[done - 1] + lines->open_cells[done - 1];
        if (done >= 2)
            room[done] = MIN(room[done], room[done - 2] + lines->points_in_reach[done - 1]);
    }
    return room[rows];
}

static int room_left(const BtView *view, const Grid *grid)
{
    bool used[MAX_SIDE + 1][MAX_SIDE + 1], reached[MAX_SIDE + 1][MAX_SIDE + 1]; /* by point */
    Lines across = {0}, down = {0};

    for (int row = 0; row <= grid->rows; row++) {
        memset(used[row], 0, grid->columns + 1);
        memset(reached[row], 0, grid->columns + 1);
    }
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++) {
            const int stroke = bt_value(view, row * grid->columns + column);
            if (stroke == RISING || stroke == FALLING)
                used[row][column + (stroke == RISING)] =
                    used[row + 1][column + (stroke == FALLING)] = true;
        }
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++) {
            bool open = false;
            if (bt_is_set(view, row * grid->columns + column))
                continue;
            for (int lean = 0; lean < 2; lean++)
                if (!used[row][column + lean] && !used[row + 1][column + 1 - lean])
                    open = reached[row][column + lean] = reached[row + 1][column + 1 - lean] = true;
            across.open_cells[row] += open;
            down.open_cells[column] += open;
        }
    for (int row = 0; row <= grid->rows; row++)
        for (int column = 0; column <= grid->columns; column++) {
            across.points_in_reach[row] += reached[row][column];
            down.points_in_reach[column] += reached[row][column];
        }
    return MIN(best_cut(&across, grid->rows), best_cut(&down, grid->columns));
}

static gint64 most_by_points(const BtView *view)
{
    return drawn(view) + room_left(view, bt_data(view));
}

/* ---- The model ---- */

static bool can_reach_wanted(const BtView *view, const int *cells, int count)
{
    const Grid *grid = bt_data(view);
    const int so_far = (int)drawn(view);

    if (so_far > grid->wanted)
        return bt_reject(view, "%d drawn, not %d", so_far, grid->wanted);

    const int most = (int)grid->most_possible(view);
    if (most < grid->wanted)
        return bt_reject(view, "at most %d, not %d", most, grid->wanted);
    return true;
}

/* Keeps a cell apart from the earlier ones that share a corner with it. No others can clash. */
static void keep_from_earlier_neighbours(BtModel *model, const Grid *grid, int row, int column)
{
    const int cell = row * grid->columns + column;

    for (int near_row = MAX(row - 1, 0); near_row <= row; near_row++)
        for (int near = MAX(column - 1, 0); near <= MIN(column + 1, grid->columns - 1); near++) {
            const int neighbour = near_row * grid->columns + near;

            if (neighbour < cell)
                bt_require_pairs(model, BT_VARS(neighbour, cell), apart, grid);
        }
}

static void build(BtModel *model)
{
    static const BtMark marks[] = {
        [RISING] = BT_MARK_RISING, [FALLING] = BT_MARK_FALLING, [BLANK] = BT_MARK_EMPTY};
    const char *rule = bt_text(model, "prune");
    const bool prunes = !g_str_equal(rule, "none");
    Grid *grid = BT_NEW(model, Grid, 1);

    grid->most_possible = g_str_equal(rule, "points") ? most_by_points : most_by_cells;
    grid->rows = bt_int(model, "n");
    grid->columns = bt_text(model, "columns") ? bt_int(model, "columns") : grid->rows;
    grid->wanted = bt_text(model, "k") ? bt_int(model, "k") : AS_MANY_AS_FIT;

    bt_add_named(model, "x", grid->rows * grid->columns, BT_WORDS("/", "\\", "."));
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++) {
            bt_set_name(model, row * grid->columns + column, "r%dc%d", row + 1, column + 1);
            keep_from_earlier_neighbours(model, grid, row, column);
        }
    if (grid->wanted == AS_MANY_AS_FIT)
        bt_maximize(model, drawn, prunes ? grid->most_possible : NULL, grid);
    else if (prunes)
        bt_require_each_step(model, NULL, grid->rows * grid->columns, can_reach_wanted, grid);
    else
        bt_require(model, NULL, grid->rows * grid->columns, can_reach_wanted, grid);

    bt_board(model, grid->rows, grid->columns, BT_PLAIN);
    bt_board_mark_cells(model, marks, G_N_ELEMENTS(marks));
    bt_promise_board_symmetry(model, BT_TURNS_AND_FLIPS);
}

BT_PROBLEM(.name = "diagonals", .summary = "Draw diagonals in a grid so that no two touch",
           .params = BT_PARAMS({"n", BT_INT, "5", .min = 1, .max = MAX_SIDE, .help = "rows"},
                               {"k", BT_INT, NULL, .min = 0, .max = MAX_SIDE * MAX_SIDE,
                                .help = "exactly this many diagonals (default: the most that fit)"},
                               {"columns", BT_INT, NULL, .min = 1, .max = MAX_SIDE,
                                .help = "columns (default: n)"},
                               {"prune", BT_WORD, "points", .words = "none|cells|points",
                                .help = "what is counted to see that a branch cannot draw enough"}),
           .examples = BT_WORDS("1", "1 k=0", "1 columns=3", "2", "2 k=2", "2 k=4", "2 columns=3",
                                "2 prune=none", "2 k=2 prune=none", "2 k=3 prune=cells",
                                "2 columns=3 prune=cells", "3 k=3 columns=2", "3", "3 k=5"),
           .build = build);
