/* What one line of a sudoku file is. A title must not pass for cells, and damaged cells must not
 * pass for a title, or a puzzle would go missing without a word. */
#include "readers/sudoku/grid.h"

#define MARKS DIGITS SUDOKU_BLANKS
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SEPARATORS ",;\t"
/* What may stand around a cell and mean nothing. */
#define TRIMMINGS " \"'" BARS BRACKETS
#define GAPS SEPARATORS TRIMMINGS

enum { SMALLEST_WITH_LETTERS = 12, LONG_WORD = 40 };

int sudoku_box_rows(int size)
{
    static const int box_rows[] = {
        [4] = 2, [6] = 2, [8] = 2, [9] = 3, [12] = 3, [16] = 4, [25] = 5};

    return size >= 0 && size <= SUDOKU_MAX_SIZE ? box_rows[size] : 0;
}

int sudoku_size_of(int cell_count)
{
    for (int size = 1; size <= SUDOKU_MAX_SIZE; size++)
        if (size * size == cell_count && sudoku_box_rows(size))
            return size;
    return 0;
}

/* Counts every cell, but keeps no more than there is room for. */
static void add_cell(Cells *cells, Span cell)
{
    if (cells->count < (int)G_N_ELEMENTS(cells->cells))
        cells->cells[cells->count] = cell;
    cells->count++;
}

static bool fits(int count)
{
    return sudoku_box_rows(count) || sudoku_size_of(count);
}

/* 5,3,,,7 : one cell to a field. False if the line is not of that kind. */
static bool split_fields(Span line, Cells *cells)
{
    const char *separators = span_count(line, ",;") > 0 ? ",;" : "\t";
    const Span unlisted = span_trim(line, " ,;");
    Span cell = {0};

    /* The comma or semicolon after [5, 3, 0] belongs to the list of rows. */
    if (span_length(unlisted) > 0 && strchr(BRACKETS, unlisted.end[-1]))
        line = unlisted;
    cells->count = 0;
    for (Span field = {0}; line_next_field(line, separators, &field);) {
        cell = without_point_zero(span_trim(field, TRIMMINGS "\t"));
        if (is_missing(cell))
            cell.end = cell.start;
        if (span_length(cell) > 2)
            return false;
        if (span_length(cell) > 0 || span_count(field, "|") == 0)
            add_cell(cells, cell);
    }
    cells->is_padded = span_length(cell) == 0 && !fits(cells->count) && fits(cells->count - 1);
    cells->count -= cells->is_padded;
    return cells->count > 1;
}

static void split_characters(Span text, Cells *cells)
{
    cells->count = 0;
    cells->is_padded = false;
    for (const char *at = text.start; at < text.end; at = g_utf8_next_char(at))
        if (!span_only(span_character(at), GAPS))
            add_cell(cells, span_character(at));
}

/* 5 3 . 12 : one cell to a word; or 53. .7. : groups of one length, a cell to a character. */
static bool split_words(Span line, Cells *cells)
{
    int shortest = G_MAXINT, longest = 0;

    cells->count = 0;
    cells->is_padded = false;
    for (Span word = {0}; line_next_word(line, GAPS, &word);) {
        shortest = MIN(shortest, span_length(word));
        longest = MAX(longest, span_length(word));
        add_cell(cells, word);
    }
    if (longest <= 2 && (fits(cells->count) || shortest < longest))
        return true;
    split_characters(line, cells);
    return shortest == longest;
}

static bool are_well_formed(const Cells *cells)
{
    /* Sixteen cells may be a row of a 16x16 grid. */
    const int size = sudoku_box_rows(cells->count) ? cells->count : sudoku_size_of(cells->count);
    unsigned letters_seen = 0;
    bool has_mark = false;

    if (size == 0)
        return false;
    for (const Span *cell = cells->cells; cell < cells->cells + cells->count; cell++) {
        if (span_only(*cell, DIGITS) || span_only(*cell, SUDOKU_BLANKS) || span_is(*cell, "-1")) {
            has_mark = true;
            continue;
        }

        const int letter = g_ascii_toupper(*cell->start) - 'A';

        if (size < SMALLEST_WITH_LETTERS || span_length(*cell) > 1 || letter < 0 || letter >= size)
            return false;
        letters_seen |= 1U << letter;
    }
    /* Nothing but letters is a title, unless it is every letter of the alphabet. */
    return has_mark || letters_seen == (1U << size) - 1;
}

/* Such as 4.30021E+78. */
static bool is_rounded_number(Span word)
{
    const Span middle = span_trim(word, DIGITS ".");

    return span_is(middle, "e+") && middle.start > word.start && middle.end < word.end;
}

/* Of a puzzle and its solution, the puzzle has the clearer blanks. */
static int blankness(Span word)
{
    return span_count(word, SUDOKU_BLANKS) > 0 ? 2 : span_count(word, "0") > 0;
}

static LineKind refuse_cells(const Source *source, Span text, const Cells *cells)
{
    const bool has_letters = 4 * span_count(text, LETTERS) > span_length(text) + 12;
    const Span strays = span_trim(text, has_letters ? MARKS GAPS LETTERS : MARKS GAPS);

    if (span_length(strays) > 0)
        source_refuse(source, strays.start, "%s is not a cell here: a blank is . 0 _ or *",
                      source_quote(source, span_character(strays.start)));
    else if (fits(cells->count))
        source_refuse(source, text.start,
                      "these cells are unevenly grouped, or hold a letter that is not a value");
    else
        source_refuse(source, text.start,
                      "found %d cells, but a row has " SUDOKU_SIZES
                      " and a whole puzzle the square of that (start a title with #)",
                      cells->count);
    return LINE_REFUSED;
}

/* A line that has a whole puzzle as one of its words, beside a number, a rating or a solution. */
static LineKind find_puzzle(const Source *source, Span line, Cells *cells)
{
    Span puzzle = {0};

    for (Span word = {0}; line_next_word(line, GAPS ":#", &word);) {
        const int length = span_length(word), marks = span_count(word, MARKS);

        if (is_rounded_number(word)) {
            source_refuse(source, word.start,
                          "%s is a puzzle that a spreadsheet has rounded, and its cells are lost: "
                          "go back to the original, and import the column as text",
                          source_quote(source, word));
            return LINE_REFUSED;
        }
        if (length < LONG_WORD ? marks < length || !sudoku_size_of(length)
                               : marks < length / 5 && !sudoku_size_of(length))
            continue;
        split_characters(word, cells);
        if (!sudoku_size_of(cells->count) || !are_well_formed(cells))
            return refuse_cells(source, word, cells);
        if (puzzle.start && blankness(word) > 0 && blankness(word) == blankness(puzzle)) {
            source_refuse(source, word.start, "a second puzzle: give each a line of its own");
            return LINE_REFUSED;
        }
        if (!puzzle.start || blankness(word) > blankness(puzzle))
            puzzle = word;
    }
    if (!puzzle.start)
        return LINE_TITLE;
    split_characters(puzzle, cells);
    return LINE_CELLS;
}

bool sudoku_split_cells(Span line, Cells *cells)
{
    /* The usual line of a long file needs none of the care below. */
    if (fits(span_length(line)) && strspn(line.start, MARKS) >= (size_t)span_length(line)) {
        cells->is_padded = false;
        for (cells->count = 0; cells->count < span_length(line); cells->count++)
            cells->cells[cells->count] = span_character(line.start + cells->count);
        return true;
    }
    return (split_fields(line, cells) || split_words(line, cells)) && are_well_formed(cells);
}

/* Is the line nearly all digits and blanks, and too long to be the size or number of a puzzle? */
static bool resembles_cells(Span line)
{
    const int marks = span_count(line, MARKS);
    int cell_words = 0, other_words = 0;
    Span other = {line.start, line.start};

    for (Span word = {0}; line_next_word(line, GAPS, &word);) {
        /* A word that keeps coming, such as None, is meant as a blank. */
        if ((span_length(word) <= 2 && span_only(word, MARKS)) || spans_match(word, other)) {
            cell_words++;
        } else {
            other_words++;
            other = word;
        }
    }
    return (cell_words >= 3 && other_words == 1 && sudoku_box_rows(cell_words + 1)) ||
           (cell_words > 3 && other_words == 1) ||
           (marks > 4 && 7 * (span_length(line) - span_count(line, MARKS GAPS)) <= marks);
}

LineKind sudoku_read_line(const Source *source, Span line, Cells *cells)
{
    const char *remark = memchr(line.start, '#', span_length(line));
    const Span before = without_assignment((Span){line.start, remark ? remark : line.end});

    if (span_only(line, TRIMMINGS))
        return LINE_IGNORED;
    if (sudoku_split_cells(before, cells))
        return LINE_CELLS;
    if (span_only(line, GAPS) || span_only(line, "* ") || span_only(line, "_ "))
        return LINE_IGNORED;

    const LineKind kind = find_puzzle(source, line, cells);

    if (kind != LINE_TITLE || !resembles_cells(before))
        return kind;
    sudoku_split_cells(before, cells);
    return refuse_cells(source, before, cells);
}
