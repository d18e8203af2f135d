/* Blanks written as - x or ?. These also draw rules, stand in titles and, in the case of X, are a
 * value of 25x25. So they count as blanks only in lines that are whole rows or puzzles that way. */
#include "readers/sudoku/grid.h"

static void write_dots(char *text, int length, char blank)
{
    for (int index = 0; index < length; index++)
        if (text[index] == blank)
            text[index] = '.';
}

/* How many cells the line has if `blank` is its blank; 0 if it is not, or need not be. */
static int width_with(Span line, char blank)
{
    const int length = span_length(line);
    Cells cells;

    if (!memchr(line.start, blank, length) || span_count(line, SUDOKU_BLANKS) > 0 ||
        sudoku_split_cells(line, &cells))
        return 0;

    g_autofree char *copy = g_strndup(line.start, length);

    write_dots(copy, length, blank);
    return sudoku_split_cells((Span){copy, copy + length}, &cells) ? cells.count : 0;
}

static bool has_clue(Span line, char blank)
{
    for (const char *at = line.start; at < line.end; at++)
        if (g_ascii_isalnum(*at) && *at != blank)
            return true;
    return false;
}

/* One short line, such as 1-50, may be a title, and a line with no clue may be a rule. So a width
 * is believed once it has been seen with clues in a whole puzzle, or in two rows. */
static void replace(Source *source, char blank)
{
    char *text = bt_own(source->model, g_strdup(source->text), g_free);
    int seen[SUDOKU_MAX_CELLS + 1] = {0};

    for (Span line = {0}; source_next_line(source, &line);)
        if (has_clue(line, blank))
            seen[width_with(line, blank)]++;
    for (Span line = {0}; source_next_line(source, &line);) {
        const int width = width_with(line, blank);

        if (width == 0 || seen[width] < (sudoku_size_of(width) ? 1 : 2))
            continue;
        write_dots(text + (line.start - source->text), span_length(line), blank);
    }
    source->text = text;
}

void sudoku_replace_rare_blanks(Source *source)
{
    for (const char *blank = SUDOKU_RARE_BLANKS; *blank; blank++)
        if (strchr(source->text, *blank))
            replace(source, *blank);
}
