/* Sudoku. Each cell is a variable, and the cells of a row, a column or a box all differ. */
#include "readers/sudoku/grid.h"

static void require_units(BtModel *model, const Sudoku *grid)
{
    const int size = grid->size, box_rows = grid->box_rows, box_columns = size / box_rows;

    for (int unit = 0; unit < size; unit++) {
        const int top = unit / box_rows * box_rows, left = unit % box_rows * box_columns;
        int box[SUDOKU_MAX_SIZE];

        for (int cell = 0; cell < size; cell++)
            box[cell] = (top + cell / box_columns) * size + left + cell % box_columns;
        bt_require_different(model, bt_line(model, unit * size, 1, size), size,
                             "{value} is in this row, at {other}");
        bt_require_different(model, bt_line(model, unit, size, size), size,
                             "{value} is in this column, at {other}");
        bt_require_different(model, box, size, "{value} is in this box, at {other}");
    }
}

static void build(BtModel *model)
{
    Sudoku grid;

    if (!sudoku_read(model, bt_text(model, "grid"), &grid))
        return;

    const int size = grid.size;

    if (grid.symbols)
        bt_add_named(model, "x", size * size, grid.symbols);
    else
        bt_add_numbers(model, "x", size * size, grid.lowest, grid.lowest + size - 1);
    for (int cell = 0; cell < size * size; cell++) {
        bt_set_name(model, cell, "r%dc%d", cell / size + 1, cell % size + 1);
        if (grid.clues[cell] != BT_UNSET)
            bt_give(model, cell, grid.clues[cell]);
    }
    require_units(model, &grid);
    sudoku_warn_of_clashes(model, &grid);

    bt_board(model, size, size, BT_PLAIN);
    bt_board_boxes(model, grid.box_rows, size / grid.box_rows);
    bt_board_write_cells(model);
}

/* The default is the puzzle in Russell and Norvig's chapter on constraints. */
BT_PROBLEM(.name = "sudoku", .summary = "Fill a grid so that no row, column or box repeats a value",
           .params = BT_PARAMS({"grid", BT_FILE,
                                "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8.."
                                "2.3..9..5.1.3..",
                                .help = "a file, or the cells in one word with . for a blank"},
                               {"as", BT_WORD, .words = "rows|puzzles",
                                .help = "what lines of 16 cells are (default: the one that fits)"}),
           .examples = BT_WORDS("123434122143432.", ".2.43.1.2.4.4.21", "12..34..214343..",
                                "1..434122..34.13"),
           .build = build);
