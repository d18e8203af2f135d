/* Boards for the terminal. Each row of cells is a line, and so is each row of edges that has
 * something on it. */
#include "draw/boards/text_grid.h"

#include "draw/boards/lattice.h"
#include "draw/boards/text_clues.h"
#include "support/terminal.h"

#define BOLD "\033[1m"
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
    int width;              /* of a cell */
    int gap_width;          /* between two cells */
    int inner;              /* 1 if the edge of the board is left out, or else 0 */
    bool shows_boxes;       /* as rules that take a line or a column of their own */
    const TextClues *clues; /* if there are any, such rules frame the board too */
} TextGrid;

static const Piece *tile_of(const Spot *cell)
{
    return cell->ground && cell->ground->shape.kind == BT_SHAPE_TILE ? cell->ground : NULL;
}

/* A coloured region is spelt as a letter in each cell. One that is there to be written on needs
 * walls instead: it has something in a cell, or it is a part of the puzzle and has no label. */
static bool regions_need_walls(const Lattice *lattice)
{
    for (guint i = 0; i < lattice->pieces->len; i++) {
        const Piece *piece = piece_at(lattice->pieces, i);
        const BtShape *tile = &piece->shape;
        const bool is_fixed = piece->look == LOOK_GIVEN && tile->variable == BT_NO_VARIABLE;

        if (tile->kind != BT_SHAPE_TILE)
            continue;
        if (spot_at(lattice, 2 * tile->row + 1, 2 * tile->column + 1)->content ||
            (is_fixed && !*tile->text))
            return true;
    }
    return false;
}

/* A cell shows its notes if it has nothing else to show, and they have no rule to stand on. The
 * caller frees `notes`. */
static const char *cell_text(const TextGrid *grid, const Spot *cell, char **notes)
{
    static const BtShape nothing;
    const Piece *ground = grid->lattice->has_walls && tile_of(cell) ? NULL : cell->ground;
    const Piece *piece = cell->content ? cell->content : ground;
    const bool is_black = piece && is_mark(&piece->shape, BT_MARK_BLOCK);

    *notes = is_black || !(piece || grid->lattice->has_walls) ? notes_of(cell) : NULL;
    if (*notes)
        return *notes;
    return shape_spelling(piece ? &piece->shape : &nothing, grid->look.unicode);
}

/* As g_string_append, whose call costs more than these few characters do. */
static void append_short(GString *text, const char *word)
{
    for (; *word; word++)
        g_string_append_c(text, *word);
}

static void append_repeated(GString *text, const char *filler, int count)
{
    for (int i = 0; i < count; i++)
        append_short(text, filler);
}

static void append_aligned(GString *text, const char *word, int width)
{
    append_repeated(text, " ", width - terminal_width(word));
    g_string_append(text, word);
}

/* From here to the next PLAIN, text is black on a light shade of the tile's colour. */
static void begin_tile(GString *text, const BtShape *tile)
{
    /* BT_COLOUR_NAMES, among the 256 colours of a terminal. */
    static const int shades[] = {217, 151, 153, 229, 183, 223, 218, 252, 180, 159, 193, 231};

    g_string_append_printf(text, "\033[38;5;16;48;5;%dm",
                           shades[tile->colour % G_N_ELEMENTS(shades)]);
}

static void append_cell(GString *text, const TextGrid *grid, const Spot *cell)
{
    const Piece *piece = cell->content;
    const bool is_filled = piece && fills_cell(&piece->shape);

    if (grid->look.as_matrix) {
        g_string_append_c(text, is_filled ? '1' : '0');
        return;
    }

    g_autofree char *notes = NULL;
    const char *spelling = cell_text(grid, cell, &notes);
    const bool is_tiled = grid->look.colour && tile_of(cell);
    const bool is_bold = grid->look.colour && is_filled && piece->look != LOOK_GIVEN;

    if (is_tiled)
        begin_tile(text, &tile_of(cell)->shape);
    append_repeated(text, " ", grid->width - terminal_width(spelling));
    if (is_bold)
        g_string_append(text, is_tiled ? BOLD : BOLD_BLUE);
    append_short(text, spelling);
    if (is_tiled || is_bold)
        g_string_append(text, PLAIN);
}

/* Is this row or column of the lattice a rule between two boxes, or between cells and clues? */
static bool parts_boxes(const TextGrid *grid, int index, int count, int box_size)
{
    if (index == 0 || index == count - 1)
        return grid->clues->has_any;
    return grid->shows_boxes && index % (2 * box_size) == 0;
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
    const bool is_black = cell->ground && !tile_of(cell);
    g_autofree char *notes = grid->lattice->has_walls && !is_black ? notes_of(cell) : NULL;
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
    append_short(text, word);
    append_repeated(text, right, spare - spare / 2);
}

static int gap_width_at(const TextGrid *grid, int column)
{
    const Lattice *lattice = grid->lattice;
    const bool is_rule = parts_boxes(grid, column, lattice->columns, lattice->board->box_columns);

    return is_rule ? MAX(grid->gap_width, 3) : grid->gap_width;
}

/* The clues on the left or right of a row. */
static void append_row_clues(GString *text, const TextGrid *grid, ClueSide side, int row)
{
    const ClueTable *table = &grid->clues->sides[side];

    for (int place = 0; place < table->length; place++)
        append_aligned(text, clue_at(table, row, place), table->width + (place > 0 ? 1 : 0));
}

static void end_line(GString *text)
{
    while (text->len > 0 && text->str[text->len - 1] == ' ')
        g_string_truncate(text, text->len - 1);
    g_string_append_c(text, '\n');
}

/* The lines of clues above or below the board. */
static void append_column_clues(GString *text, const TextGrid *grid, ClueSide side)
{
    const ClueTable *table = &grid->clues->sides[side];

    for (int place = 0; place < table->length; place++) {
        append_row_clues(text, grid, ON_LEFT, NO_LINE);
        for (int column = 0; column < grid->lattice->board->columns; column++)
            append_aligned(text, clue_at(table, column, place),
                           gap_width_at(grid, 2 * column) + grid->width);
        end_line(text);
    }
}

/* Where two rules meet. Those of the frame do not stick out. */
static const char *crossing_at(const TextGrid *grid, int row, int column)
{
    static const char *const crossings[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    const int down = row == 0 ? 0 : row < grid->lattice->rows - 1 ? 1 : 2;
    const int across = column == 0 ? 0 : column < grid->lattice->columns - 1 ? 1 : 2;

    return grid->look.unicode && !grid->lattice->has_walls ? crossings[down][across] : "+";
}

static void append_line(GString *text, const TextGrid *grid, int row)
{
    const Lattice *lattice = grid->lattice;
    const bool unicode = grid->look.unicode, is_edge = row % 2 == 0;
    const bool is_box_rule = parts_boxes(grid, row, lattice->rows, lattice->board->box_rows);
    const char *dash = unicode ? "─" : "-", *bar = unicode ? "│" : "|";

    append_row_clues(text, grid, ON_LEFT, is_edge ? NO_LINE : row / 2);
    for (int column = grid->inner; column < lattice->columns - grid->inner; column++) {
        const Spot *spot = spot_at(lattice, row, column);
        const bool in_box_rule =
            parts_boxes(grid, column, lattice->columns, lattice->board->box_columns);
        const int width = gap_width_at(grid, column);
        const bool is_first = column == 0, is_last = column == lattice->columns - 1;
        const char *left =
            (is_box_rule && !is_first) || has_wall(grid, row, column - 1) ? dash : " ";
        const char *right =
            (is_box_rule && !is_last) || has_wall(grid, row, column + 1) ? dash : " ";

        if (column % 2 && !is_edge)
            append_cell(text, grid, spot);
        else if (column % 2)
            append_upper_edge(text, grid, row, column,
                              is_box_rule || has_wall(grid, row, column) ? dash : " ");
        else if (is_edge && (lattice->has_walls || (is_box_rule && in_box_rule)))
            append_gap(text, width, left, crossing_at(grid, row, column), right);
        else if (is_edge)
            append_gap(text, width, left, in_box_rule ? bar : "", right);
        else if (spot->content && !grid->look.as_matrix)
            append_gap(text, width, " ", shape_spelling(&spot->content->shape, unicode), " ");
        else
            append_gap(text, width, " ", in_box_rule || has_wall(grid, row, column) ? bar : "",
                       " ");
    }
    append_row_clues(text, grid, ON_RIGHT, is_edge ? NO_LINE : row / 2);
    end_line(text);
}

/* Widens the cells and the gaps to hold all that is written in them. */
static void measure(TextGrid *grid)
{
    const Lattice *lattice = grid->lattice;

    grid->width = MAX(grid->width, grid->clues->sides[ABOVE].width);
    grid->width = MAX(grid->width, grid->clues->sides[BELOW].width);
    for (guint i = 0; i < lattice->pieces->len; i++) {
        const BtShape *shape = &piece_at(lattice->pieces, i)->shape;
        const int row = 2 * shape->row + 1, column = 2 * shape->column + 1;
        const Spot *cell = spot_at(lattice, row, column);
        g_autofree char *notes = NULL;
        const char *words = cell_text(grid, cell, &notes);
        const bool is_on_edge = is_sign(shape) || (lattice->has_walls && !is_clue(shape));
        const int own = is_on_edge ? terminal_width(shape->text) : 0;

        grid->width = MAX(grid->width, terminal_width(words));
        if (is_sign(shape) && shape->down == 0)
            grid->gap_width = MAX(grid->gap_width, own + 2);
        else
            grid->width = MAX(grid->width, own);
        /* A sign may be on the edge of the board. */
        if (is_sign(shape) && ((row + shape->down) % (lattice->rows - 1) == 0 ||
                               (column + shape->right) % (lattice->columns - 1) == 0))
            grid->inner = 0;
    }
}

void append_grid(GString *text, const BtModel *model, const int *values, GridLook look)
{
    g_autoptr(Lattice) lattice = lattice_new(model, &(Position){values, .newest = BT_NO_VARIABLE});
    g_auto(TextClues) clues = {0};

    if (!look.as_matrix)
        clues = text_clues_of(lattice->board, lattice->pieces);
    lattice->has_walls = !look.as_matrix && (lattice->has_walls || regions_need_walls(lattice));

    const bool has_walls = lattice->has_walls;
    const bool has_edges = has_walls || (lattice->has_signs_between_rows && !look.as_matrix);
    TextGrid grid = {lattice,
                     look,
                     .width = 1,
                     .gap_width = has_walls ? 3 : 1,
                     .inner = !has_walls && !clues.has_any,
                     .clues = &clues,
                     .shows_boxes = lattice->board->box_rows > 0 && !look.as_matrix && !has_walls};

    if (bt_board_kind(model).content == BT_GRID_STROKES && !grid.shows_boxes && grid.inner) {
        grid.gap_width = 0;
        grid.look.unicode = false;
    }
    if (!look.as_matrix)
        measure(&grid);
    append_column_clues(text, &grid, ABOVE);
    for (int row = grid.inner; row < lattice->rows - grid.inner; row++)
        if (row % 2 || has_edges ||
            parts_boxes(&grid, row, lattice->rows, lattice->board->box_rows))
            append_line(text, &grid, row);
    append_column_clues(text, &grid, BELOW);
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
