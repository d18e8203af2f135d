/* A position on a grid, in layers: the empty board, shading, lines of attack, then pieces. What
 * repeats is a symbol, so a tree of thousands of boards stays a small file. */
#include "pictures/grid.h"

#include "pictures/pieces.h"
#include "scene/items.h"

#include <math.h>

#define MAX_CELLS_A_SIDE 256
#define MAX_CHOICES_SURVEYED 1000000
#define SHADES 4 /* the last is for a cell that has lost all its choices */

struct Grid {
    const BtModel *model;
    const BtBoard *board;
    const Style *style;
    int variable_count;
    double cell;     /* its side, in points */
    double margin;   /* for what sticks out past the cells */
    int *choices_in; /* for each cell, how many values of any variable put a piece there */
    char *key;       /* starts the keys of this grid's symbols */
};

/* One position being drawn. */
typedef struct {
    const Grid *grid;
    Scene *scene;
    Point origin; /* the corner of the first cell */
    const Position *position;
    bool *occupied; /* for each cell */
} Drawing;

static int cell_of(const Grid *grid, const BtPiece *piece)
{
    return piece->row * grid->board->columns + piece->column;
}

/* Fills in `choices_in`. Returns the least side of a cell at which every piece can be read. */
static double survey(Grid *grid)
{
    double least = 8;
    int budget = MAX_CHOICES_SURVEYED;
    BtPiece pieces[BT_MAX_PIECES];

    for (int var = 0; var < grid->variable_count; var++)
        for (gint64 value = bt_lowest_value(grid->model, var);
             value <= bt_highest_value(grid->model, var) && budget-- > 0; value++)
            for (int i = bt_pieces(grid->model, var, (int)value, pieces); i-- > 0;) {
                grid->choices_in[cell_of(grid, &pieces[i])]++;
                if (pieces[i].mark == BT_MARK_TEXT)
                    least = MAX(least, MAX(11, text_width(pieces[i].text, (Font){.size = 9})));
            }
    return ceil(least);
}

Grid *grid_new(const BtModel *model, const Style *style, double side, GError **error)
{
    const BtModelInfo *info = bt_model_info(model);
    const BtBoard *board = info->board;
    const int longer = MAX(MAX(board->rows, board->columns), 1);

    if (longer > MAX_CELLS_A_SIDE) {
        g_set_error(error, BT_ERROR, BT_ERROR_LIMIT,
                    "a board of %d by %d is too large to draw; the limit is %d a side", board->rows,
                    board->columns, MAX_CELLS_A_SIDE);
        return NULL;
    }
    Grid *grid = g_new(Grid, 1);

    *grid = (Grid){.model = model,
                   .board = board,
                   .style = style,
                   .variable_count = info->variable_count,
                   .choices_in = g_new0(int, board->rows * board->columns + 1)};
    const double least = survey(grid);

    grid->cell = MAX(floor(side / longer), least);
    grid->margin = ceil(0.05 * grid->cell);
    grid->key = g_strdup_printf("%s %d %s", style->name, (int)grid->cell, info->fingerprint);
    return grid;
}

void grid_free(Grid *grid)
{
    g_free(grid->choices_in);
    g_free(grid->key);
    g_free(grid);
}

Point grid_size(const Grid *grid)
{
    return (Point){grid->board->columns * grid->cell + 2 * grid->margin,
                   grid->board->rows * grid->cell + 2 * grid->margin};
}

/* ---- The empty board ---- */

static double line_width(const Grid *grid)
{
    return CLAMP(0.03 * grid->cell, 0.4, 1);
}

/* Rules between the cells, one after every so many rows and columns. */
static void draw_rules(const Grid *grid, Scene *scene, int rows, int columns, Paint paint)
{
    const BtBoard *board = grid->board;
    const double cell = grid->cell;

    for (int row = rows; rows > 0 && row < board->rows; row += rows)
        scene_line(scene, (Point){0, row * cell}, (Point){board->columns * cell, row * cell},
                   paint);
    for (int column = columns; columns > 0 && column < board->columns; column += columns)
        scene_line(scene, (Point){column * cell, 0}, (Point){column * cell, board->rows * cell},
                   paint);
}

static void draw_empty_board(const Grid *grid, Scene *scene)
{
    const BtBoard *board = grid->board;
    const Style *style = grid->style;
    const double cell = grid->cell, thin = line_width(grid);
    const Box all = {0, 0, board->columns * cell, board->rows * cell};
    const Paint heavy = {.stroke = style->monochrome ? style->ink : style->muted,
                         .width = 1.6 * thin};

    scene_rectangle(scene, all, 0, (Paint){.fill = style->light_square});
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++) {
            const bool dark = board->style == BT_CHEQUERED && (row + column) % 2;

            if (dark)
                scene_rectangle(scene, (Box){column * cell, row * cell, cell, cell}, 0,
                                (Paint){.fill = style->dark_square});
        }
    if (board->style == BT_PLAIN)
        draw_rules(grid, scene, 1, 1,
                   (Paint){.stroke = colour_faded(style->muted, 0.45), .width = thin});
    draw_rules(grid, scene, board->box_rows, board->box_columns, heavy);
    scene_rectangle(scene, all, 0, heavy);
}

/* ---- What stands in cells ---- */

static Point centre_of(const Drawing *drawing, int cell)
{
    const Grid *grid = drawing->grid;
    const int row = cell / grid->board->columns, column = cell % grid->board->columns;

    return (Point){drawing->origin.x + (column + 0.5) * grid->cell,
                   drawing->origin.y + (row + 0.5) * grid->cell};
}

static Box square_about(Point centre, double side)
{
    return (Box){centre.x - side / 2, centre.y - side / 2, side, side};
}

static int pieces_of(const Drawing *drawing, int var, BtPiece pieces[BT_MAX_PIECES])
{
    const int value = var == BT_NO_VARIABLE ? BT_UNSET : drawing->position->values[var];

    return value == BT_UNSET ? 0 : bt_pieces(drawing->grid->model, var, value, pieces);
}

static Look look_of(const Drawing *drawing, int var)
{
    if (var == drawing->position->newest)
        return drawing->position->dead ? LOOK_AT_FAULT : LOOK_NEWEST;
    return bt_given_value(drawing->grid->model, var) == BT_UNSET ? LOOK_PLACED : LOOK_GIVEN;
}

static void place_piece(const Drawing *drawing, const BtPiece *piece, Look look)
{
    const Grid *grid = drawing->grid;
    char key[200];

    g_snprintf(key, sizeof key, "%d %d %s %s", piece->mark, look,
               piece->mark == BT_MARK_TEXT ? piece->text : "", grid->key);
    if (scene_begin_symbol(drawing->scene, key)) {
        piece_draw(drawing->scene, piece, look, grid->cell, grid->style);
        scene_end_symbol(drawing->scene);
    }
    scene_place_symbol(drawing->scene, key, centre_of(drawing, cell_of(grid, piece)));
}

static void place_pieces(const Drawing *drawing, int var)
{
    BtPiece pieces[BT_MAX_PIECES];
    const int count = pieces_of(drawing, var, pieces);

    for (int i = 0; i < count; i++)
        place_piece(drawing, &pieces[i], look_of(drawing, var));
}

/* Notes which cells hold a piece, and sets apart those of the givens and of the newest. */
static void mark_occupied(const Drawing *drawing, int var)
{
    const Grid *grid = drawing->grid;
    const Style *style = grid->style;
    const Look look = look_of(drawing, var);
    const Paint paints[] = {
        [LOOK_GIVEN] = {.fill = colour_faded(style->muted, 0.16)},
        [LOOK_NEWEST] = {.fill = style->focus_tint,
                         .stroke = style->monochrome ? style->ink : 0,
                         .width = line_width(grid)},
        [LOOK_AT_FAULT] = {.fill = style->monochrome ? 0 : style->bad_tint},
    };
    BtPiece pieces[BT_MAX_PIECES];

    for (int i = pieces_of(drawing, var, pieces); i-- > 0;) {
        const int cell = cell_of(grid, &pieces[i]);

        drawing->occupied[cell] = true;
        if (paints[look].fill)
            scene_rectangle(drawing->scene,
                            square_about(centre_of(drawing, cell), grid->cell - line_width(grid)),
                            0, paints[look]);
    }
}

/* ---- Choices that are ruled out ---- */

/* For each cell, how many of the choices would put a piece there. Free it with g_free. */
static int *count_by_cell(const Grid *grid, const Choice *choices, int count)
{
    int *counts = g_new0(int, grid->board->rows * grid->board->columns + 1);
    BtPiece pieces[BT_MAX_PIECES];

    for (int i = 0; i < count; i++)
        for (int j = bt_pieces(grid->model, choices[i].variable, choices[i].value, pieces);
             j-- > 0;)
            counts[cell_of(grid, &pieces[j])]++;
    return counts;
}

static void place_shade(const Drawing *drawing, int cell, int shade)
{
    const Grid *grid = drawing->grid;
    const double arm = 0.15 * grid->cell;
    g_autofree char *key = g_strdup_printf("shade %d %s", shade, grid->key);

    if (scene_begin_symbol(drawing->scene, key)) {
        scene_rectangle(drawing->scene, square_about((Point){0, 0}, grid->cell), 0,
                        (Paint){.fill = colour_faded(grid->style->muted, 0.08 + 0.06 * shade)});
        if (shade == SHADES)
            scene_path(drawing->scene, "MLML",
                       (const Point[]){{-arm, -arm}, {arm, arm}, {-arm, arm}, {arm, -arm}},
                       (Paint){.stroke = grid->style->muted, .width = 0.055 * grid->cell});
        scene_end_symbol(drawing->scene);
    }
    scene_place_symbol(drawing->scene, key, centre_of(drawing, cell));
}

/* The more of its choices a cell has lost, the deeper its shade. A rejected one has a dot. */
static void draw_ruled_out(const Drawing *drawing)
{
    const Grid *grid = drawing->grid;
    const Position *position = drawing->position;
    g_autofree int *pruned = count_by_cell(grid, position->pruned, position->pruned_count);
    g_autofree int *rejected = count_by_cell(grid, position->rejected, position->rejected_count);

    for (int cell = 0; cell < grid->board->rows * grid->board->columns; cell++) {
        const int choices = MAX(grid->choices_in[cell], pruned[cell]);

        if (drawing->occupied[cell])
            continue;
        if (rejected[cell])
            scene_circle(drawing->scene, centre_of(drawing, cell), 0.11 * grid->cell,
                         (Paint){.fill = grid->style->bad});
        else if (pruned[cell])
            place_shade(drawing, cell, 1 + (SHADES - 1) * pruned[cell] / choices);
    }
}

/* ---- Why a position is dead ---- */

static Paint fault_paint(const Grid *grid)
{
    return (Paint){.stroke = grid->style->bad, .width = MAX(0.065 * grid->cell, 0.8)};
}

/* Frames all the cells that a variable could have used. */
static void draw_wipe_out(const Drawing *drawing, int var)
{
    const Grid *grid = drawing->grid;
    const gint64 low = bt_lowest_value(grid->model, var);
    const gint64 high = MIN(bt_highest_value(grid->model, var), low + MAX_CHOICES_SURVEYED);
    Paint paint = fault_paint(grid);
    Box frame = {0};
    BtPiece pieces[BT_MAX_PIECES];

    for (gint64 value = low; value <= high; value++)
        for (int i = bt_pieces(grid->model, var, (int)value, pieces); i-- > 0;) {
            const Box box = square_about(centre_of(drawing, cell_of(grid, &pieces[i])), grid->cell);

            frame = frame.width > 0 ? box_union(frame, box) : box;
        }
    paint.fill = grid->style->monochrome ? 0 : colour_faded(grid->style->bad, 0.15);
    if (frame.width > 0)
        scene_rectangle(drawing->scene, box_grown(frame, -paint.width / 2), 0, paint);
}

/* The two ends of a diagonal, as corners of the grid. False for any other piece. */
static bool ends_of(const BtPiece *piece, int ends[2][2])
{
    for (int side = 0; side < 2; side++) {
        ends[side][0] = piece->column + side;
        ends[side][1] = piece->row + (piece->mark == BT_MARK_RISING ? 1 - side : side);
    }
    return piece->mark == BT_MARK_RISING || piece->mark == BT_MARK_FALLING;
}

/* Rings the corner at which two diagonals meet. False if the pieces are not such a pair. */
static bool draw_touch(const Drawing *drawing, const BtPiece *one, const BtPiece *other)
{
    const double cell = drawing->grid->cell;
    int ends[2][2], other_ends[2][2];

    if (!ends_of(one, ends) || !ends_of(other, other_ends))
        return false;
    for (int pair = 0; pair < 4; pair++) {
        const int *end = ends[pair / 2], *other_end = other_ends[pair % 2];

        if (end[0] == other_end[0] && end[1] == other_end[1]) {
            scene_circle(
                drawing->scene,
                (Point){drawing->origin.x + end[0] * cell, drawing->origin.y + end[1] * cell},
                0.24 * cell, fault_paint(drawing->grid));
            return true;
        }
    }
    return false;
}

static void draw_ring(const Drawing *drawing, const BtPiece *piece)
{
    const Grid *grid = drawing->grid;
    const Paint paint = {.stroke = grid->style->bad, .width = 1.5 * line_width(grid)};

    scene_rectangle(drawing->scene,
                    square_about(centre_of(drawing, cell_of(grid, piece)), 0.9 * grid->cell),
                    0.3 * grid->cell, paint);
}

static void draw_attack(const Drawing *drawing, const BtPiece *from, const BtPiece *to)
{
    const Grid *grid = drawing->grid;
    const Point start = centre_of(drawing, cell_of(grid, from));
    const Point end = centre_of(drawing, cell_of(grid, to));

    scene_line(drawing->scene, start, end, fault_paint(grid));
}

/* A line would strike out the text between two cells, so text is ringed. So is a crowd. */
static void draw_clash(const Drawing *drawing, int other)
{
    const Position *position = drawing->position;
    BtPiece newest[BT_MAX_PIECES], others[BT_MAX_PIECES];
    const int newest_count = pieces_of(drawing, position->newest, newest);
    const int other_count = pieces_of(drawing, other, others);

    if (position->clashing_count == 1 && newest_count == 1 && other_count == 1 &&
        others->mark != BT_MARK_TEXT) {
        if (!draw_touch(drawing, newest, others))
            draw_attack(drawing, newest, others);
        return;
    }
    for (int i = 0; i < other_count; i++)
        draw_ring(drawing, &others[i]);
    for (int i = 0; i < newest_count && other == position->clashing[0]; i++)
        draw_ring(drawing, &newest[i]);
}

static void draw_fault(const Drawing *drawing)
{
    const Position *position = drawing->position;
    const BtBoard *board = drawing->grid->board;

    /* A constraint that blames more than a line or two of the board points at nothing. */
    if (position->clashing_count > board->rows + board->columns)
        return;
    for (int i = 0; i < position->clashing_count; i++) {
        const int var = position->clashing[i];

        if (position->values[var] == BT_UNSET)
            draw_wipe_out(drawing, var);
        else
            draw_clash(drawing, var);
    }
}

void grid_draw(const Grid *grid, Scene *scene, Point top_left, const Position *position)
{
    g_autofree bool *occupied = g_new0(bool, grid->board->rows * grid->board->columns + 1);
    const Point origin = {top_left.x + grid->margin, top_left.y + grid->margin};
    const Drawing drawing = {grid, scene, origin, position, occupied};

    if (scene_begin_symbol(scene, grid->key)) {
        draw_empty_board(grid, scene);
        scene_end_symbol(scene);
    }
    scene_place_symbol(scene, grid->key, origin);
    for (int var = 0; var < grid->variable_count; var++)
        mark_occupied(&drawing, var);
    draw_ruled_out(&drawing);
    draw_fault(&drawing);
    for (int var = 0; var < grid->variable_count; var++)
        if (var != position->newest)
            place_pieces(&drawing, var);
    place_pieces(&drawing, position->newest);
}
