/* Boards for the terminal. Each row of cells is a line, and so is each row of edges that has
 * something on it. */
#include "draw/boards/text_grid.h"

#include "draw/boards/lattice.h"
#include "support/terminal.h"

#define BOLD_BLUE "\033[1;34m"
#define PLAIN "\033[0m"

gint64 grid_cell_count(const BtModel *model)
{
    const BtBoard *board = bt_model_info(model)->board;

    return board ? (gint64)board->rows * board->columns : 0;
}

typedef struct {
    const Lattice *lattice;
    GridLook look;
    int width;        /* of a cell */
    int gap_width;    /* between two cells */
    int inner;        /* 1 if the edge of the board is left out, or else 0 */
    bool shows_boxes; /* as rules that take a line or a column of their own */
} TextGrid;

/* A cell shows its notes if it has nothing else to show, and they have no rule to stand on. */
static char *cell_text(const TextGrid *grid, const Spot *cell)
{
    const Piece *piece = cell->content ? cell->content : cell->ground;
    const bool is_black = piece && is_mark(&piece->shape, BT_MARK_BLOCK);
    char *notes = is_black || !(piece || grid->lattice->has_walls) ? notes_of(cell) : NULL;

    if (notes)
        return notes;
    return g_strdup(shape_spelling(piece ? &piece->shape : &(BtShape){0}, grid->look.unicode));
}

static void append_repeated(GString *text, const char *filler, int count)
{
    for (int i = 0; i < count; i++)
        g_string_append(text, filler);
}

static void append_cell(GString *text, const TextGrid *grid, const Spot *cell)
{
    const Piece *piece = cell->content;
    const bool is_filled = piece && fills_cell(&piece->shape);

    if (grid->look.as_matrix) {
        g_string_append_c(text, is_filled ? '1' : '0');
        return;
    }

    g_autofree char *spelling = cell_text(grid, cell);
    append_repeated(text, " ", grid->width - terminal_width(spelling));
    if (grid->look.colour && is_filled && piece->look != LOOK_GIVEN)
        g_string_append_printf(text, BOLD_BLUE "%s" PLAIN, spelling);
    else
        g_string_append(text, spelling);
}

/* Is this row or column of the lattice a rule between two boxes? */
static bool parts_boxes(const TextGrid *grid, int index, int count, int box_size)
{
    return grid->shows_boxes && index > 0 && index < count - 1 && index % (2 * box_size) == 0;
}

static bool has_wall(const TextGrid *grid, int row, int column)
{
    return grid->lattice->has_walls && spot_at(grid->lattice, row, column)->ground;
}

/* The edge over a cell: a rule or nothing, with the sign on it or the cell's notes. */
static void append_upper_edge(GString *text, const TextGrid *grid, int row, int column,
                              const char *filler)
{
    const Piece *sign = spot_at(grid->lattice, row, column)->content;
    const Spot *cell = spot_at(grid->lattice, row + 1, column);
    g_autofree char *notes = grid->lattice->has_walls && !cell->ground ? notes_of(cell) : NULL;
    const char *word = sign ? shape_spelling(&sign->shape, grid->look.unicode) : notes ? notes : "";

    append_repeated(text, filler, sign ? grid->width - terminal_width(word) : 0);
    g_string_append(text, word);
    append_repeated(text, filler, sign ? 0 : grid->width - terminal_width(word));
}

/* The gap between two cells, or between two of their edges, with `word` in its middle. */
static void append_gap(GString *text, int width, const char *left, const char *word,
                       const char *right)
{
    const int spare = width - terminal_width(word);

    append_repeated(text, left, spare / 2);
    g_string_append(text, word);
    append_repeated(text, right, spare - spare / 2);
}

static void append_line(GString *text, const TextGrid *grid, int row)
{
    const Lattice *lattice = grid->lattice;
    const bool unicode = grid->look.unicode, is_edge = row % 2 == 0;
    const bool is_box_rule = parts_boxes(grid, row, lattice->rows, lattice->board->box_rows);
    const char *dash = unicode ? "─" : "-", *bar = unicode ? "│" : "|";

    for (int column = grid->inner; column < lattice->columns - grid->inner; column++) {
        const Spot *spot = spot_at(lattice, row, column);
        const bool in_box_rule =
            parts_boxes(grid, column, lattice->columns, lattice->board->box_columns);
        const int width = in_box_rule ? MAX(grid->gap_width, 3) : grid->gap_width;
        const char *left = is_box_rule || has_wall(grid, row, column - 1) ? dash : " ";
        const char *right = is_box_rule || has_wall(grid, row, column + 1) ? dash : " ";

        if (column % 2 && !is_edge)
            append_cell(text, grid, spot);
        else if (column % 2)
            append_upper_edge(text, grid, row, column,
                              is_box_rule || has_wall(grid, row, column) ? dash : " ");
        else if (is_edge && (lattice->has_walls || (is_box_rule && in_box_rule)))
            append_gap(text, width, left, unicode && in_box_rule ? "┼" : "+", right);
        else if (is_edge)
            append_gap(text, width, left, in_box_rule ? bar : "", right);
        else if (spot->content && !grid->look.as_matrix)
            append_gap(text, width, " ", shape_spelling(&spot->content->shape, unicode), " ");
        else
            append_gap(text, width, " ", in_box_rule || has_wall(grid, row, column) ? bar : "",
                       " ");
    }
    while (text->len > 0 && text->str[text->len - 1] == ' ')
        g_string_truncate(text, text->len - 1);
    g_string_append_c(text, '\n');
}

/* Widens the cells and the gaps to hold all that is written in them. */
static void measure(TextGrid *grid)
{
    const Lattice *lattice = grid->lattice;

    for (guint i = 0; i < lattice->pieces->len; i++) {
        const BtShape *shape = &piece_at(lattice->pieces, i)->shape;
        const int row = 2 * shape->row + 1, column = 2 * shape->column + 1;
        const Spot *cell = spot_at(lattice, row, column);
        g_autofree char *words = cell_text(grid, cell);
        const int own = is_sign(shape) || lattice->has_walls ? terminal_width(shape->text) : 0;

        grid->width = MAX(grid->width, terminal_width(words));
        if (is_sign(shape) && shape->down == 0)
            grid->gap_width = MAX(grid->gap_width, own + 2);
        else
            grid->width = MAX(grid->width, own);
        /* A sign may be on the edge of the board, as the clues of a skyscrapers puzzle are. */
        if (is_sign(shape) && ((row + shape->down) % (lattice->rows - 1) == 0 ||
                               (column + shape->right) % (lattice->columns - 1) == 0))
            grid->inner = 0;
    }
}

void append_grid(GString *text, const BtModel *model, const int *values, GridLook look)
{
    g_autoptr(Lattice) lattice = lattice_new(model, &(Position){values, .newest = BT_NO_VARIABLE});

    lattice->has_walls &= !look.as_matrix;

    const bool has_walls = lattice->has_walls;
    const bool has_edges = has_walls || (lattice->has_signs_between_rows && !look.as_matrix);
    TextGrid grid = {lattice,
                     look,
                     .width = 1,
                     .gap_width = has_walls ? 3 : 1,
                     .inner = !has_walls,
                     .shows_boxes = lattice->board->box_rows > 0 && !look.as_matrix && !has_walls};

    if (bt_board_kind(model).content == BT_GRID_STROKES && !grid.shows_boxes && !has_walls) {
        grid.gap_width = 0;
        grid.look.unicode = false;
    }
    if (!look.as_matrix)
        measure(&grid);
    for (int row = grid.inner; row < lattice->rows - grid.inner; row++)
        if (row % 2 || has_edges ||
            parts_boxes(&grid, row, lattice->rows, lattice->board->box_rows))
            append_line(text, &grid, row);
}

GArray *squares_of(const BtModel *model, const int *values, int var)
{
    GArray *shapes = shapes_of(model, values, var);

    for (guint i = shapes->len; i-- > 0;)
        if (!fills_cell(shape_at(shapes, i)))
            g_array_remove_index(shapes, i);
    return shapes;
}

void append_squares(GString *text, const BtModel *model, const int *values, int var, int base)
{
    g_autoptr(GArray) squares = squares_of(model, values, var);

    for (guint i = 0; i < squares->len; i++)
        g_string_append_printf(text, " (%d, %d)", shape_at(squares, i)->row + base,
                               shape_at(squares, i)->column + base);
}
