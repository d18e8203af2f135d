/* What a puzzle's cells mean. Large grids are written in numbers, in letters, or in digits and then
 * letters, and in some of them 0 is a value. The answer is given in the puzzle's own alphabet. */
#include "readers/sudoku/grid.h"

/* A cell's code is its number, or 10 for A, 11 for B and so on. */
enum { BLANK = -1, LETTER_A = 10, LARGEST_IN_DIGITS = 9 };

/* How many of a puzzle's cells are of each kind, and their highest code. */
typedef struct {
    int zeros, other_blanks, minus_ones, digits, letters, highest;
    const char *long_number; /* the first of two digits, or NULL */
} CellCounts;

static bool is_letter(Span cell)
{
    return span_length(cell) == 1 && g_ascii_isalpha(*cell.start);
}

static int code_of(Span cell)
{
    gint64 number;

    if (is_letter(cell))
        return LETTER_A + g_ascii_toupper(*cell.start) - 'A';
    return span_to_number(cell, &number) ? (int)number : BLANK;
}

static CellCounts count_cells(const Cells *cells)
{
    CellCounts counts = {0};

    for (const Span *cell = cells->cells; cell < cells->cells + cells->count; cell++) {
        const int code = code_of(*cell);

        counts.other_blanks += code == BLANK;
        counts.minus_ones += span_is(*cell, "-1");
        counts.zeros += code == 0;
        counts.letters += is_letter(*cell);
        counts.digits += code > 0 && !is_letter(*cell);
        counts.highest = MAX(counts.highest, code);
        if (code >= LETTER_A && !is_letter(*cell) && !counts.long_number)
            counts.long_number = cell->start;
    }
    return counts;
}

/* The code of the first value. */
static int first_code(const CellCounts *counts, int size)
{
    /* Where 0 is the only blank there are more zeros than any value could have. */
    const bool zero_is_value =
        counts->zeros > 0 && counts->zeros <= size && (counts->other_blanks || counts->letters);

    /* A program that writes -1 for a blank may count from 0. */
    if (size <= LARGEST_IN_DIGITS)
        return counts->minus_ones && zero_is_value && counts->highest < size ? 0 : 1;
    if (counts->letters > 0 && counts->digits == 0 && !(zero_is_value && counts->highest < size))
        return LETTER_A;
    if (counts->highest >= size)
        return 1;
    /* With neither 0 nor G in sight, sixteen symbols are most often hexadecimal. */
    return zero_is_value || (size == 16 && counts->letters > 0 && counts->zeros == 0) ? 0 : 1;
}

static char symbol_of(int code)
{
    return (char)(code < LETTER_A ? '0' + code : 'A' + code - LETTER_A);
}

static const char *const *symbols_from(BtModel *model, int first, int size)
{
    const char **symbols = BT_NEW(model, const char *, size + 1);
    char *text = BT_NEW(model, char, 2 * size);

    for (int value = 0; value < size; value++, text += 2) {
        *text = symbol_of(first + value);
        symbols[value] = text;
    }
    return symbols;
}

bool sudoku_interpret(const Source *source, const Cells *cells, bool *warns, Sudoku *grid)
{
    const int size = sudoku_size_of(cells->count);
    const CellCounts counts = count_cells(cells);
    const int first = first_code(&counts, size), last = first + size - 1;

    if (counts.letters > 0 && counts.long_number)
        return source_refuse(source, counts.long_number,
                             "this puzzle has both letters and numbers above 9");
    grid->size = size;
    grid->box_rows = sudoku_box_rows(size);
    grid->symbols = counts.letters > 0 ? symbols_from(source->model, first, size) : NULL;
    grid->lowest = grid->symbols ? 0 : first;
    for (int index = 0; index < cells->count; index++) {
        const Span cell = cells->cells[index];
        const int code = code_of(cell);

        if (code > last || (is_letter(cell) && size <= LARGEST_IN_DIGITS))
            return source_refuse(source, cell.start,
                                 "%s is not a value of a %dx%d sudoku: a blank is . 0 _ or *",
                                 source_quote(source, cell), size, size);
        grid->clues[index] = code < first ? BT_UNSET : code - first + grid->lowest;
    }
    if (*warns && counts.letters > 0 && first != LETTER_A && !counts.zeros &&
        counts.highest < size) {
        source_warn(source, cells->cells[0].start,
                    "neither 0 nor %c is among the clues, so that value is written %c",
                    symbol_of(size), symbol_of(first == 0 ? 0 : last));
        *warns = false;
    }
    return true;
}
