/* A list of points: a city to a line, with its name or number if it has one, and then x and y. */
#include "readers/costs/reader.h"

enum { PLANE = 2, SPACE = 3 };

static bool has_axes(const Table *table)
{
    return row_find(table->headings, "^x([ _-]|$)") >= 0 &&
           row_find(table->headings, "^y([ _-]|$)") >= 0;
}

/* Is the first column names, or numbers that are known to be names? */
static bool starts_with_names(const Table *table)
{
    const Row headings = table->headings;

    if (bt_text(table->source->model, "headings"))
        return headings_include(table, "column");
    if (table->width <= PLANE)
        return false;
    if (has_axes(table))
        return row_find(headings, "^[xy]([ _-]|$)") > 0 || headings.count < table->width;
    return is_word(table->rows[table->row_count - 1].fields[0]) ||
           row_counts_up(table_first_column(table, 0)) || row_find(headings, ID_HEADING) == 0;
}

/* A matrix of two or three cities is as narrow as a list of points, but has an empty diagonal. */
static bool has_empty_diagonal(const Table *table)
{
    const int first = table->width - table->row_count;

    for (int row = 0; row < table->row_count; row++)
        if (first < 0 ||
            !spans_match(field_at(table->rows[row], first + row), field_at(table->rows[0], first)))
            return false;
    return true;
}

bool could_be_points(const Table *table)
{
    const int width = table->width;
    const gint64 size = span_number(table->sizes[0]);

    if (size > 0 && size != table->row_count && size == table->row_count * width / size)
        return false; /* the rows of a matrix, wrapped */
    for (int row = 0; row < table->row_count; row++)
        if (table->rows[row].count != width || !is_number(table->rows[row].fields[width - 1], NULL))
            return has_axes(table) && table->row_count > width;
    if (table->row_count > width)
        return width == PLANE || width == SPACE || has_axes(table);
    return !has_empty_diagonal(table) && table->row_count > PLANE &&
           (has_axes(table) || (width == SPACE && row_counts_up(table_first_column(table, 0))));
}

static bool check_columns(const Table *table, bool has_names)
{
    const Source *source = table->source;
    const int latitude = row_find(table->headings, "^(lat|lon|lng)");

    if (latitude >= 0)
        return source_refuse(source, table->headings.fields[latitude].start,
                             "these points are on a globe: give them in a TSPLIB file of the type "
                             "GEO, or call the columns x and y to take them as flat");
    if (table->width == PLANE || (table->width == SPACE && row_find(table->headings, "^z") >= 0))
        return true;
    return source_refuse(source, table->rows[0].line.start,
                         "a matrix must be square, and a point is x and y%s; for points in space, "
                         "put the headings x y z above them",
                         has_names ? "" : " (give headings=column if the first column is names)");
}

Costs *read_points(Table *table)
{
    const Source *source = table->source;
    const bool has_names = starts_with_names(table);
    const char *at = table->rows[0].line.start;
    double points[COSTS_MAX_SIZE][SPACE] = {{0}};

    if (table->row_count == table->width && !has_axes(table) && !bt_text(source->model, "as") &&
        is_number(table->rows[0].fields[0], NULL)) {
        source_refuse(source, at,
                      "this could be a matrix or numbered points: give as=matrix or as=points");
        return NULL;
    }
    if (has_names)
        table_take_names(table);
    if (!check_columns(table, has_names) ||
        !table_check_size(table, table->row_count, table->width))
        return NULL;
    if (table->row_count < 2) {
        source_refuse(source, at, "a tour needs at least two cities");
        return NULL;
    }

    Costs *costs = costs_new(source, at, table->row_count, table->row_count);

    if (!costs || !check_thousands(table) || !keep_names(source, table->names, &costs->row_names))
        return NULL;
    costs->x = BT_NEW(source->model, double, costs->rows);
    costs->y = BT_NEW(source->model, double, costs->rows);
    for (int city = 0; city < costs->rows; city++) {
        const Row row = table->rows[city];

        for (int axis = 0; axis < table->width; axis++) {
            if (row.count > table->width || !is_number(field_at(row, axis), &points[city][axis])) {
                source_refuse(source, field_at(row, axis).start,
                              "a city needs %d numbers as its coordinates", table->width);
                return NULL;
            }
        }
        place_on_map(NULL, points[city], points[0], &costs->x[city], &costs->y[city]);
    }
    return measure_distances(source, at, &exact_metric, points, costs) ? costs : NULL;
}
