/* The shape of a matrix, its entries, and those numbers that may stand for no edge. */
#include "readers/matrix/matrix.h"

/* ---- The shape ---- */

/* How many cells the rows of a wrapped matrix have, or 0 if it is not wrapped. Its size says so, or
 * else its cells make a square, and each row of that starts on a line as long as the first. */
static int wrapped_width(const Table *table, gint64 cells)
{
    gint64 rows = llround(sqrt((double)cells)), columns = rows;

    if (table->size_count > 0) {
        span_to_number(table->sizes[0], &rows);
        span_to_number(table->sizes[table->size_count - 1], &columns);
    }
    if (table->names.count > 0 || rows < 2 || rows > cells || columns > cells ||
        rows * columns != cells || rows == table->row_count)
        return 0;
    if (table->size_count > 0)
        return columns == table->row_count && rows == table->width ? 0 : (int)columns;

    const int lines_to_a_row = table->row_count / (int)rows;

    if (table->row_count % rows != 0 ||
        table->rows[0].count == table->rows[lines_to_a_row - 1].count)
        return 0;
    for (int line = lines_to_a_row; line < table->row_count; line++)
        if (table->rows[line].written != table->rows[line - lines_to_a_row].written)
            return 0;
    return table->rows[lines_to_a_row - 1].written < table->rows[0].written ? (int)columns : 0;
}

static void unwrap(Table *table)
{
    gint64 cells = 0;

    for (int line = 0; line < table->row_count; line++)
        cells += table->rows[line].count;

    const int width = wrapped_width(table, cells);

    if (width == 0)
        return;

    Row *rows = BT_NEW(table->source->model, Row, cells / width);
    Span *fields = table->rows[0].fields; /* those of all lines lie in one array */

    table->row_count = (int)(cells / width);
    for (int row = 0; row < table->row_count; row++, fields += width)
        rows[row] = (Row){{fields->start, fields[width - 1].end}, fields, width, width};
    table->rows = rows;
}

static bool check_names(const Matrix *matrix)
{
    const Source *source = matrix->table.source;
    const Row down = matrix->table.names, across = matrix->table.headings;
    const Span last_down = field_at(down, MAX(down.count - 1, 0));
    const Span last_across = field_at(across, MAX(across.count - 1, 0));

    if (is_sum(last_down) || is_sum(last_across))
        return source_refuse(source, is_sum(last_across) ? last_across.start : last_down.start,
                             "this is not part of the matrix; remove the sums");
    if (across.count > 0 && across.count != matrix->columns)
        return source_refuse(source, across.line.start,
                             "%d names stand above %d columns; if this is a title, start it with #",
                             across.count, matrix->columns);
    if (matrix->kind == MATRIX_OF_COSTS || down.count != across.count)
        return true;

    const bool are_numbered =
        row_counts_up(across) && is_number(across.fields[0], NULL) && row_counts_up(down);

    /* The columns may be called otherwise than the rows, but not be in another order. */
    for (int row = 0; row < down.count; row++) {
        if (spans_match(down.fields[row], across.fields[row]) || are_numbered)
            continue;
        for (int column = 0; column < across.count; column++)
            if (spans_match(down.fields[row], across.fields[column]))
                return source_refuse(source, down.fields[row].start,
                                     "%s is row %d but column %d; put both in the same order",
                                     source_quote(source, down.fields[row]), row + 1, column + 1);
    }
    return true;
}

/* Any line that is no row is refused, but most are notes at the end, and are best told so. */
static bool check_last_line(const Table *table)
{
    const Row last = table->rows[table->row_count - 1];

    if (last.count == 0 || !is_word(last.fields[0]) || last.written == table->rows[0].written)
        return true;
    return source_refuse(table->source, last.line.start,
                         "this line is not a row; if it is a note, start it with #");
}

bool matrix_measure(Matrix *matrix, const Table *whole, MatrixKind kind)
{
    *matrix = (Matrix){*whole, .kind = kind};

    Table *table = &matrix->table;
    int written = 0;

    unwrap(table);
    matrix->rows = table->row_count;
    for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
        matrix->columns = MAX(matrix->columns, row->count);
        written = MAX(written, row->written);
    }
    /* The last columns may be empty, and in a triangle the last cell may be left out. */
    if (kind != MATRIX_OF_COSTS && matrix->columns < matrix->rows && written >= matrix->rows - 1)
        matrix->columns = matrix->rows;
    if (table->names.count > 0 && table->headings.count > 0 &&
        (table->headings.count > matrix->columns || span_length(table->headings.fields[0]) == 0))
        table->headings = row_tail(table->headings);
    matrix->columns = MAX(matrix->columns, MIN(table->headings.count, written));

    if (!check_last_line(table))
        return false;
    if (kind != MATRIX_OF_COSTS && matrix->columns != matrix->rows)
        return source_refuse(table->source, table->rows[0].line.start,
                             "the matrix must be square, but has %d rows and %d columns",
                             matrix->rows, matrix->columns);
    return table_check_size(table, matrix->rows, matrix->columns) && check_names(matrix);
}

/* ---- The entries ---- */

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

static bool read_row(Matrix *matrix, int index, const char *none)
{
    const Row row = matrix->table.rows[index];
    const bool is_square = matrix->kind != MATRIX_OF_COSTS;
    const int needed = matrix->is_half ? index : MIN(matrix->columns, matrix->rows - 1);

    if (row.written <
            (is_square && (matrix->is_half || index == needed) ? needed : matrix->columns) &&
        !(matrix->is_half && row.count == 0))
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

/* The number that a book or a program may have written for no edge, or NAN. It is the only negative
 * one, 0 in a tour, or one such as 999 that stands far above the rest. */
static double find_marker(const Matrix *matrix)
{
    enum { FAR_ABOVE = 10, SMALLEST_MARKER = 99 };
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

    const bool is_nines = fmod(log10(highest + 1), 1) == 0 && highest > SMALLEST_MARKER;
    const bool stands_out =
        matrix->kind == MATRIX_OF_GRAPH
            ? is_nines || (next_highest > 0 && highest > FAR_ABOVE * next_highest)
            : next_highest == 1 && lowest >= 0;

    return stands_out && highest >= SMALLEST_MARKER ? highest : NAN;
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
