/* The entries of a matrix, and those numbers among them that may stand for no edge. */
#include "readers/matrix/matrix.h"

/* A table of distances often gives each pair once, and leaves the other side of its diagonal empty.
 * An entry on that diagonal would mean that a row or column is missing. */
static bool is_half(const Matrix *matrix, bool is_upper)
{
    const Row *rows = matrix->table.rows;

    for (int row = 0; row < matrix->rows; row++) {
        if (!spans_match(field_at(rows[row], row), field_at(rows[0], 0)))
            return false;
        for (int column = 0; column < row; column++)
            if (span_length(is_upper ? field_at(rows[row], column) : field_at(rows[column], row)))
                return false;
    }
    return true;
}

Span matrix_cell(const Matrix *matrix, int row, int column)
{
    const Span cell = field_at(matrix->table.rows[row], column);

    return matrix->is_half && span_length(cell) == 0 ? field_at(matrix->table.rows[column], row)
                                                     : cell;
}

static bool read_entry(const Matrix *matrix, Span cell, const char *none, double *entry)
{
    const Source *source = matrix->table.source;
    const bool is_graph = matrix->kind == MATRIX_OF_GRAPH;
    const bool is_plain = is_number(cell, entry);
    double marker = 0;

    if (none &&
        (is_plain ? is_number(span_of(none), &marker) && marker == *entry : span_is(cell, none))) {
        *entry = INFINITY;
        return true;
    }
    if (!is_plain && !is_no_edge(cell))
        return source_refuse(source, cell.start,
                             "expected a plain number, or inf for no edge, not %s (headings= says "
                             "where there are names)",
                             source_quote(source, cell));
    if (is_graph && span_is(cell, "x"))
        return source_refuse(source, cell.start,
                             "an x could mark an edge or its lack: write 1, or give none=x");
    if (!is_plain || (is_graph && *entry == 0))
        *entry = INFINITY;
    return true;
}

/* A row may stop short of its diagonal, where nothing need follow that. */
static int entries_needed(const Matrix *matrix, int index)
{
    if (matrix->is_half)
        return matrix->table.rows[index].count == 0 ? 0 : index;
    return matrix->kind != MATRIX_OF_COSTS && index == matrix->rows - 1 ? index : matrix->columns;
}

static bool read_row(Matrix *matrix, int index, const char *none)
{
    const Row row = matrix->table.rows[index];
    const bool is_square = matrix->kind != MATRIX_OF_COSTS;

    if (row.written < entries_needed(matrix, index))
        return source_refuse(matrix->table.source, row.line.end,
                             "this row has %d of the %d entries that each row needs", row.written,
                             matrix->columns);
    for (int column = 0; column < matrix->columns; column++) {
        const Span cell = matrix_cell(matrix, index, column);
        double *entry = &matrix->entries[(gsize)index * matrix->columns + column];

        if (is_square && column == index && !is_word(cell) &&
            (matrix->kind == MATRIX_OF_DISTANCES || is_no_edge(cell)))
            *entry = INFINITY;
        else if (!read_entry(matrix, cell, none, entry))
            return false;
    }
    return true;
}

/* ---- Numbers that may stand for no edge ---- */

enum { SMALLEST_MARKER = 99 };

/* Such as 999, 1000000 or the largest int. */
static bool is_typed_for_infinity(double number)
{
    const bool is_nines = number >= SMALLEST_MARKER && fmod(log10(number + 1), 1) == 0;

    return is_nines || (number > 2 * SMALLEST_MARKER && fmod(log10(number), 1) == 0) ||
           number >= INT_MAX;
}

/* The number that a book or a program may have written for no edge, or NAN. It is the only negative
 * one, 0 in a tour, or one such as 999 that stands far above the rest. */
static double find_marker(const Matrix *matrix)
{
    double lowest = INFINITY, highest = -INFINITY, next_highest = -INFINITY;
    bool has_zero = false, has_two_negatives = false;

    for (gsize i = 0; i < (gsize)matrix->rows * matrix->columns; i++) {
        const double entry = matrix->entries[i];

        if (isinf(entry) || (matrix->kind != MATRIX_OF_COSTS && i % (matrix->rows + 1) == 0))
            continue;
        has_zero |= entry == 0;
        has_two_negatives |= entry < 0 && lowest < 0 && entry != lowest;
        lowest = MIN(lowest, entry);
        if (entry != highest)
            next_highest = MAX(next_highest, MIN(entry, highest));
        highest = MAX(highest, entry);
    }
    if (lowest < 0 && !has_two_negatives)
        return lowest;
    if (has_zero && matrix->kind == MATRIX_OF_DISTANCES)
        return 0;

    if (next_highest == 1 && lowest >= 0 && highest >= SMALLEST_MARKER)
        return highest;
    /* Among costs, a large one does its job as it is. In a graph it would be an edge. */
    return matrix->kind == MATRIX_OF_GRAPH && is_typed_for_infinity(highest) &&
                   highest > 2 * next_highest
               ? highest
               : NAN;
}

static bool check_markers(const Matrix *matrix)
{
    const double marker = find_marker(matrix);

    for (int row = 0; row < matrix->rows; row++) {
        for (int column = 0; column < matrix->columns; column++) {
            const Span cell = matrix_cell(matrix, row, column);

            if (matrix_entry(matrix, row, column) == marker)
                return source_refuse(matrix->table.source, cell.start,
                                     "%s could stand for no edge: give none=%.*s if it does, or "
                                     "none=inf if every number is meant",
                                     source_quote(matrix->table.source, cell), span_length(cell),
                                     cell.start);
        }
    }
    return true;
}

bool matrix_check_sides(const Matrix *matrix)
{
    const Source *source = matrix->table.source;
    bool has_edge[2] = {false, false}; /* below the diagonal, and above it */

    for (int row = 0; row < matrix->rows; row++) {
        for (int column = 0; column < matrix->columns; column++) {
            const double entry = matrix_entry(matrix, row, column);

            has_edge[row < column] |= row != column && entry != 0 && !isinf(entry);
        }
    }
    if (has_edge[0] == has_edge[1] || matrix->rows < 3 || bt_text(source->model, "none"))
        return true;
    return source_refuse(source, matrix->table.rows[0].line.start,
                         "all edges are on one side of the diagonal: leave the other side empty if "
                         "they go both ways, or give none=0 or none=inf if they go one way");
}

bool matrix_read(Matrix *matrix)
{
    BtModel *model = matrix->table.source->model;
    const char *none = bt_text(model, "none");

    if ((gint64)matrix->rows * matrix->columns > MAX_FIELDS)
        return source_refuse(matrix->table.source, matrix->table.rows[0].line.start,
                             "a file may hold at most %d entries", MAX_FIELDS);
    matrix->is_half =
        matrix->kind != MATRIX_OF_COSTS && (is_half(matrix, true) || is_half(matrix, false));
    matrix->entries = BT_NEW(model, double, (gsize)matrix->rows * matrix->columns);
    for (int row = 0; row < matrix->rows; row++)
        if (!read_row(matrix, row, none))
            return false;
    if (matrix->kind == MATRIX_OF_DISTANCES && !matrix_check_sides(matrix))
        return false;
    return none || check_markers(matrix);
}
