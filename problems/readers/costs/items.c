/* A knapsack's file: the number of items and the capacity, and then a line for each item with its
 * profit and its weight. Headings may give the columns another order. */
#include "readers/costs/items.h"

#include "readers/matrix/matrix.h"

enum { MAX_ITEMS = 1000000 };

#define PROFIT_HEADING "^(profit|value|price|benefit|worth|[pv]$)"
#define WEIGHT_HEADING "^(weight|size|mass|w$)"

static bool read_amount(const Source *source, Span field, const char *what, gint64 *amount)
{
    return read_millionths(source, field, what, amount) &&
           (*amount >= 0 || source_refuse(source, field.start, "a %s cannot be negative", what));
}

/* Published instances end with their solution: a 0 or a 1 for each item. */
static bool ends_with_solution(const Table *table)
{
    const Row last = table->rows[table->row_count - 1];

    return last.count > table->rows[0].count && last.count == table->row_count - 1 &&
           span_only(last.line, "01 \t,;");
}

/* The count and the capacity come first, though they may look like an item. */
static bool is_item(const Table *table, const Row *row, const void *none)
{
    const bool is_headed = row_find(table->headings, WEIGHT_HEADING) >= 0;

    if (row_could_be_size(*row))
        return is_headed || table->size_count + row->count > 2;
    return is_number(row->fields[0], NULL) || (is_headed && row->count >= table->headings.count) ||
           holds_numbers(table, row, none);
}

/* The number of items tells which of two numbers is that, and which the capacity. */
static bool find_capacity(Table *table, Span *capacity)
{
    const Source *source = table->source;
    const Row first = table->row_count > 0 ? table->rows[0] : (Row){0};

    if (table->size_count == 0 && first.count == 2 &&
        row_find(table->headings, WEIGHT_HEADING) < 0) {
        /* The capacity is a decimal. */
        table->sizes[table->size_count++] = first.fields[0];
        table->sizes[table->size_count++] = first.fields[1];
        table->rows++;
        table->row_count--;
    } else if (table->size_count == 1 && first.count > 1 &&
               table->rows[table->row_count - 1].count == 1) {
        /* It stands under the items. */
        table->row_count--;
        table->sizes[table->size_count++] = table->rows[table->row_count].fields[0];
    }
    if (table->row_count > 0 && ends_with_solution(table))
        table->row_count--;
    for (int side = 0; side < table->size_count; side++) {
        if (span_number(table->sizes[side]) == table->row_count) {
            *capacity = table->sizes[1 - side];
            return true;
        }
    }
    return table->size_count == 0 ||
           source_refuse(source, table->sizes[0].start,
                         "expected the number of items and the capacity, but %d items follow; a "
                         "list of items alone needs the headings profit and weight",
                         table->row_count);
}

static bool read_capacity(const Table *table, Span stated, gint64 *capacity)
{
    BtModel *model = table->source->model;

    if (bt_text(model, "capacity")) {
        *capacity = (gint64)bt_int(model, "capacity") * MILLION;
        return true;
    }
    if (!stated.start && table->title.start && span_has(table->title, "^\\W*capacity\\W+[0-9]"))
        stated = span_trim(table->title, "\"' \t,;:=" G_CSET_a_2_z G_CSET_A_2_Z);
    if (!stated.start)
        return source_refuse(table->source, table->source->text,
                             "the file gives no capacity, so give it as capacity=");
    return read_amount(table->source, stated, "capacity", capacity);
}

/* Where an item's numbers stand in its row. */
typedef struct {
    int profit, weight, count;
} Columns;

static bool find_columns(const Table *table, Columns *columns)
{
    const Row headings = table->headings, first = table->rows[0];
    const bool has_names = first.count > 2 && (is_word(first.fields[0]) ||
                                               row_counts_up(table_first_column(table, 0)));
    const int skipped = has_names && headings.count < first.count ? 1 : 0;
    const int profit = row_find(headings, PROFIT_HEADING);
    const int weight = row_find(headings, WEIGHT_HEADING);

    if (profit >= 0 && weight >= 0)
        *columns = (Columns){skipped + profit, skipped + weight, skipped + headings.count};
    else
        *columns = has_names ? (Columns){1, 2, 3} : (Columns){0, 1, 2};

    /* Words above the size are a title. */
    const bool is_title = table->size_count > 0 && headings.line.start < table->sizes[0].start;

    return (profit >= 0 && weight >= 0) || headings.count == 0 || is_title ||
           source_refuse(table->source, headings.line.start,
                         "call two of these columns profit and weight, or start a title with #");
}

static bool read_items(const Table *table, Columns columns, Items *items)
{
    const Source *source = table->source;

    for (int i = 0; i < table->row_count; i++) {
        const Row row = table->rows[i];

        if (row.count > columns.count || row.count <= MAX(columns.profit, columns.weight))
            return source_refuse(
                source, row.line.start,
                "expected %d entries on this line, for an item's profit and weight", columns.count);
        if (is_sum(row.fields[0]) || (i > 0 && span_length(row.fields[0]) == 0))
            return source_refuse(source, row.line.start,
                                 "this may be a line of sums: remove it, or name its item");
        if (!read_millionths(source, row.fields[columns.profit], "profit", &items->profits[i]) ||
            !read_amount(source, row.fields[columns.weight], "weight", &items->weights[i]))
            return false;
    }
    return true;
}

static bool check_total(const Source *source, const gint64 *amounts, int count)
{
    double total = 0;

    for (int i = 0; i < count; i++)
        total += fabs((double)amounts[i]);
    return total < G_MAXINT64 / 2 ||
           source_refuse(source, source->text, "the totals need over 18 digits; round the numbers");
}

bool items_read(BtModel *model, const char *path, Items *items)
{
    Source source;
    Table table;
    Span capacity = {0};
    Columns columns = {0};

    if (!source_from_file(&source, model, path))
        return false;
    source_join_lines(&source);
    if (!table_split(&table, &source, (Dialect){0}) || !table_read_top(&table, is_item, NULL))
        return false;
    if (table.row_count == 0 && table.size_count == 0)
        return source_refuse(&source, source.text, "there are no items");
    if (table.row_count > MAX_ITEMS)
        return source_refuse(&source, table.rows[MAX_ITEMS].line.start,
                             "a file may hold at most %d items", MAX_ITEMS);
    if (!check_thousands(&table) || !find_capacity(&table, &capacity) ||
        (table.row_count > 0 && !find_columns(&table, &columns)))
        return false;

    /* The capacity is kept after the weights, to be scaled with them. */
    const int count = table.row_count;

    *items = (Items){.count = count,
                     .profits = BT_NEW(model, gint64, count + 1),
                     .weights = BT_NEW(model, gint64, count + 1)};
    if (!read_items(&table, columns, items) ||
        !read_capacity(&table, capacity, &items->weights[count]))
        return false;
    items->profit_places = scale_down(items->profits, count);
    items->weight_places = scale_down(items->weights, count + 1);
    items->capacity = items->weights[count];
    return check_total(&source, items->profits, count) &&
           check_total(&source, items->weights, count);
}
