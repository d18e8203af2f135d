/* Reading sudoku as people save it, in three steps: rows.c says what each line is, read.c gathers
 * rows into puzzles, and alphabet.c says what a puzzle's cells mean. */
#pragma once

#include "readers/text/table.h"

enum { SUDOKU_MAX_SIZE = 25, SUDOKU_MAX_CELLS = SUDOKU_MAX_SIZE * SUDOKU_MAX_SIZE };

#define SUDOKU_BLANKS "._*"
#define SUDOKU_RARE_BLANKS "-xX?"
#define SUDOKU_SIZES "4, 6, 8, 9, 12, 16 or 25"

typedef struct {
    int size, box_rows;          /* a box has size / box_rows columns */
    const char *const *symbols;  /* value i is written symbols[i]; NULL if values are numbers */
    int lowest;                  /* the first value */
    int clues[SUDOKU_MAX_CELLS]; /* row by row, with BT_UNSET for a blank */
} Sudoku;

/* `word` names a file, or is the cells themselves. False if there is no one grid to build: the
 * input was refused, or it held many puzzles, and each is now an instance of the model. */
bool sudoku_read(BtModel *model, const char *word, Sudoku *grid);

void sudoku_warn_of_clashes(BtModel *model, const Sudoku *grid);

/* How many rows a box has in a grid of this size; 0 if there is no such sudoku. */
int sudoku_box_rows(int size);
/* The size of the grid that has this many cells, or 0. */
int sudoku_size_of(int cell_count);

typedef struct {
    int count;      /* may be more than `cells` holds, in a line that will be refused */
    bool is_padded; /* a separator follows the last cell */
    Span cells[SUDOKU_MAX_CELLS + 2]; /* an empty one is a blank */
} Cells;

typedef enum {
    LINE_IGNORED, /* nothing but separators or ornament */
    LINE_TITLE,
    LINE_CELLS, /* a row, or a whole puzzle */
    LINE_REFUSED,
} LineKind;

/* Is the line a row or a puzzle, and nothing else? */
bool sudoku_split_cells(Span line, Cells *cells);
LineKind sudoku_read_line(const Source *source, Span line, Cells *cells);

/* Turns the blanks - x and ? into dots, in a copy of the text. */
void sudoku_replace_rare_blanks(Source *source);

/* Makes the grid from all the cells of one puzzle. `warns` is cleared once a warning is given. */
bool sudoku_interpret(const Source *source, const Cells *cells, bool *warns, Sudoku *grid);
