/* Telling what kind of input holds the costs, and making them from a matrix. */
#include "readers/costs/reader.h"

/* Keeps any sum of a row's worth of entries below 2^59. Up to 200 rows, all costs are within it. */
enum { MOST_STEPS = 200 * MILLION };

Costs *costs_new(const Source *source, const char *at, gint64 rows, gint64 columns)
{
    if (MAX(rows, columns) > COSTS_MAX_SIZE) {
        source_refuse(source, at,
                      "the costs have %lld rows and %lld columns; the limit is %d of each",
                      (long long)rows, (long long)columns, COSTS_MAX_SIZE);
        return NULL;
    }

    Costs *costs = BT_NEW(source->model, Costs, 1);

    *costs = (Costs){.rows = (int)rows,
                     .columns = (int)columns,
                     .entries = BT_NEW(source->model, gint64, rows * columns)};
    for (int i = 0; i < rows * columns; i++)
        costs->entries[i] = NO_EDGE;
    keep_input(source->model, costs);
    return costs;
}

bool keep_names(const Source *source, Row fields, const char *const **names)
{
    const char **list = BT_NEW(source->model, const char *, fields.count + 1);

    for (int i = 0; i < fields.count; i++) {
        const Span field = fields.fields[i];
        char *name = source_name(source, field.start, field);

        if (!name)
            return false;
        bt_own(source->model, name, g_free);
        if (g_strv_contains(list, name))
            return source_refuse(source, field.start, "the name %s is used twice",
                                 source_quote(source, field));
        list[i] = name;
    }
    if (fields.count > 0 && !(row_counts_up(fields) && g_str_equal(list[0], "1")))
        *names = list;
    return true;
}

static Costs *read_matrix(const FieldTable *table, bool is_tour)
{
    const Source *source = table->source;
    const char *at = table->rows[0].line.start;
    Matrix matrix;

    if (!matrix_measure(&matrix, table, is_tour ? MATRIX_OF_DISTANCES : MATRIX_OF_COSTS))
        return NULL;
    if (matrix.columns == 0 || (is_tour && matrix.rows < 2)) {
        source_refuse(source, at,
                      is_tour ? "a tour needs at least two cities" : "there are no costs");
        return NULL;
    }

    Costs *costs = costs_new(source, at, matrix.rows, matrix.columns);
    const Row down = matrix.table.names, across = matrix.table.headings;

    if (!costs || !check_thousands(&matrix.table) || !matrix_read(&matrix) ||
        !keep_names(source, is_tour && down.count == 0 ? across : down, &costs->row_names) ||
        !keep_names(source, across, &costs->column_names))
        return NULL;
    for (int row = 0; row < costs->rows; row++)
        for (int column = 0; column < costs->columns; column++)
            if (!isinf(matrix_entry(&matrix, row, column)) &&
                !read_millionths(source, matrix_cell(&matrix, row, column), "cost",
                                 &costs->entries[row * costs->columns + column]))
                return NULL;
    return costs;
}

/* A data frame heads its columns 0, 1 and so on, with a gap over its index. */
static void take_numbered_headings(FieldTable *table)
{
    const Row top = table->rows[0];

    if (table->headings.count == 0 && table->row_count > 1 &&
        (bt_text(table->source->model, "headings") ? headings_include(table, "row")
                                                   : span_starts(top.line, ",0,1")))
        table_take_headings(table);
}

static Costs *read_table(const Source *source, bool is_typed, bool is_tour)
{
    const char *as = is_tour ? bt_text(source->model, "as") : NULL;
    FieldTable table;

    if (!table_split(&table, source, (Dialect){.row_ends = is_typed ? "/;" : ""}) ||
        (!is_typed && !table_read_top(&table, holds_numbers, bt_text(source->model, "none"))))
        return NULL;
    if (table.row_count == 0) {
        source_refuse(source, source->text, "there are no costs");
        return NULL;
    }
    if (row_find(table.headings, "^(from|source)$") >= 0 &&
        row_find(table.headings, "^(to|target)$") >= 0) {
        source_refuse(source, table.headings.line.start, "give a matrix, and not a list of edges");
        return NULL;
    }
    if (is_tour && !is_typed)
        take_numbered_headings(&table);
    if (as ? g_str_equal(as, "points") : is_tour && !is_typed && could_be_points(&table))
        return read_points(&table);
    if (!is_typed && !matrix_find_names(&table, is_tour ? MATRIX_OF_DISTANCES : MATRIX_OF_COSTS))
        return NULL;
    return read_matrix(&table, is_tour);
}

/* A mistyped path should be told "no such file", and not be read as costs. */
static bool is_typed_out(const char *word)
{
    return (strchr(word, ',') || !word[strspn(word, DIGITS " /;-inf")]) && !names_a_file(word);
}

static const Costs *read_costs(BtModel *model, const char *word, bool is_tour)
{
    const bool is_typed = is_typed_out(word);
    Costs *costs = NULL;
    Source source;

    if (is_typed ? !source_from_text(&source, model, "costs", word)
                 : !source_from_file(&source, model, word))
        return NULL;
    source_join_lines(&source);
    if (!is_tsplib(&source))
        costs = read_table(&source, is_typed, is_tour);
    else if (is_tour)
        costs = read_tsplib(&source);
    else
        source_refuse(&source, source.text, "this is a TSPLIB file, which is for the problem tsp");
    if (!costs)
        return NULL;

    costs->places = scale_down(costs->entries, costs->rows * costs->columns);
    costs->step = 1;
    for (int i = 0; i < costs->rows * costs->columns; i++)
        if (costs->entries[i] != NO_EDGE)
            costs->step = MAX(costs->step, (ABS(costs->entries[i]) - 1) / INT_MAX + 1);
    if (costs->step * MAX(costs->rows, costs->columns) > MOST_STEPS) {
        source_refuse(&source, source.text, "sums of these costs are too large; round them");
        return NULL;
    }
    bt_scale_scores(model, costs->places);
    return costs;
}

const Costs *costs_read(BtModel *model, const char *word)
{
    return read_costs(model, word, false);
}

const Costs *distances_read(BtModel *model, const char *word)
{
    return read_costs(model, word, true);
}

const Costs *costs_transposed(BtModel *model, const Costs *costs)
{
    Costs *turned = BT_NEW(model, Costs, 1);

    *turned = *costs;
    turned->rows = costs->columns;
    turned->columns = costs->rows;
    turned->row_names = costs->column_names;
    turned->column_names = costs->row_names;
    turned->is_transposed = true;
    turned->entries = BT_NEW(model, gint64, costs->rows * costs->columns);
    for (int row = 0; row < costs->rows; row++)
        for (int column = 0; column < costs->columns; column++)
            turned->entries[column * costs->rows + row] = cost_at(costs, row, column);
    return turned;
}

void costs_allow_path_bound(BtModel *model, const Costs *costs)
{
    for (int i = 0; i < costs->rows * costs->columns; i++) {
        if (costs->entries[i] < 0) {
            bt_refuse(
                model,
                "bound=path needs costs of 0 or more, and row %d has %s; choose another bound",
                i / costs->columns + 1, bt_decimal(costs->entries[i], costs->places).text);
            return;
        }
    }
}
