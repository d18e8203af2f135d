/* Tables, by simple tabular reduction (Ullmann, 2007).
 *
 * A row is live while each of its values is in its variable's domain. Go through the live rows,
 * drop those that have died, and keep only the values that the others hold. That is generalised arc
 * consistency. Dead rows are swapped to the end, so one cell brings them back. */
#include "constraints/explanations.h"

/* A domain wider than so many words has only its bounds narrowed. */
enum { MOST_WORDS = 1024 };

/* The values that the live rows hold for one variable. */
typedef struct {
    gint64 size; /* a cell: that of the domain when the rows were last gone through */
    Range range;
    gint64 start;  /* the value of bit 0 */
    gint64 length; /* how many words are in use; 0 if the domain is too wide */
    guint64 *words;

    /* While explaining: what the variable has been blamed for. */
    Range within;
    guint64 lacking; /* of a small domain */
} TableColumn;

typedef struct {
    gint64 live; /* a cell */
    const gint64 **rows;
    int count; /* of all the rows */
    TableColumn columns[];
} LiveRows;

static void start_column(TableColumn *column, const Domain *domain)
{
    const gint64 first = word_of(domain, domain->min),
                 words = word_of(domain, domain->max) - first + 1;

    column->range = NO_NUMBERS;
    column->start = domain->origin + 64 * first;
    column->length = words <= MOST_WORDS ? words : 0;
    for (gint64 i = 0; i < column->length; i++)
        column->words[i] = 0;
}

static bool keep_column(BtStore *store, int var, const TableColumn *column)
{
    const gint64 first = word_of(&store->domains[var], column->start);

    if (!store->domains[var].is_small &&
        !keep_range(store, var, column->range.low, column->range.high))
        return false;
    for (gint64 i = 0; i < column->length; i++)
        if (!discard_values(store, var, first + i, ~column->words[i]))
            return false;
    return true;
}

/* Gives the number of rows that stay live. A domain that has not changed can have killed none. */
static gint64 drop_dead_rows(const LiveRows *table, gint64 live, int place, const Domain *domain)
{
    const gint64 **rows = table->rows;
    gint64 kept = 0;

    if (domain->size == table->columns[place].size)
        return live;
    for (gint64 r = 0; r < live; r++) {
        const gint64 *row = rows[r];

        rows[r] = rows[kept];
        rows[kept] = row;
        kept += domain_has(domain, row[place]);
    }
    return kept;
}

static bool reduce(BtStore *store, const int *scope, int count)
{
    LiveRows *table = store->running->state;
    gint64 live = table->live;

    count_work(store, live);
    for (int i = 0; i < count; i++)
        live = drop_dead_rows(table, live, i, &store->domains[scope[i]]);
    if (live == 0)
        return false;
    if (live < table->live)
        store_write_cell(store, &table->live, live);
    for (int i = 0; i < count; i++) {
        TableColumn *column = &table->columns[i];

        if (is_fixed(store, scope[i]))
            continue;
        start_column(column, &store->domains[scope[i]]);
        for (gint64 r = 0; r < live; r++) {
            const gint64 value = table->rows[r][i];

            column->range = hull(column->range, (Range){value, value});
            if (column->length > 0)
                column->words[(value - column->start) >> 6] |= bit(value - column->start);
        }
        if (!keep_column(store, scope[i], column))
            return false;
    }
    for (int i = 0; i < count && live > 1; i++)
        if (table->columns[i].size != store->domains[scope[i]].size)
            store_write_cell(store, &table->columns[i].size, store->domains[scope[i]].size);
    return live > 1 || entailed(store);
}

/* The last of the scope says whether the others are a row. While it may be 0, a value can go only
 * once its variable is the last that is open. */
static bool reified(BtStore *store, const int *scope, int count)
{
    LiveRows *table = store->running->state;
    const int width = count - 1, result = scope[width];
    gint64 live = table->live;
    int open = 0, last = 0;

    if (store->domains[result].min == 1)
        return reduce(store, scope, width);
    count_work(store, live);
    for (int i = 0; i < width; i++) {
        live = drop_dead_rows(table, live, i, &store->domains[scope[i]]);
        if (!is_fixed(store, scope[i])) {
            open++;
            last = i;
        }
    }
    store_write_cell(store, &table->live, live);
    if (live == 0)
        return keep_range(store, result, 0, 0) && entailed(store);
    if (open == 0)
        return keep_range(store, result, 1, 1) && entailed(store);
    if (open > 1 || !is_fixed(store, result))
        return true;
    for (gint64 r = 0; r < live; r++)
        if (!discard(store, scope[last], table->rows[r][last]))
            return false;
    return true;
}

/* ---- Explaining: each row has a value that its variable has lost ---- */

static bool is_ruled_out(const BtStore *store, const int *scope, int count, const gint64 *row)
{
    const LiveRows *table = store->running->state;

    for (int i = 0; i < count; i++) {
        const TableColumn *column = &table->columns[i];

        if (row[i] < column->within.low || row[i] > column->within.high ||
            (column->lacking & bit(row[i] - store->domains[scope[i]].origin)))
            return true;
    }
    return false;
}

/* The place of the value that went first, which lets a search jump furthest. -1 if none has gone.
 */
static int oldest_loss(const BtStore *store, const int *scope, int count, const gint64 *row)
{
    int oldest = -1, oldest_entry = INT_MAX;

    for (int i = 0; i < count; i++) {
        if (domain_has(&store->domains[scope[i]], row[i]))
            continue;
        if (scope[i] == supposed_variable(store))
            return i;

        const int entry = entry_of(store, (BtAtom){scope[i], BT_NE, row[i]});
        if (entry < oldest_entry) {
            oldest = i;
            oldest_entry = entry;
        }
    }
    return oldest;
}

static void blame_loss(BtStore *store, int var, TableColumn *column, gint64 value)
{
    const Domain *domain = &store->domains[var];

    if (domain->is_small)
        column->lacking |= bit(value - domain->origin);
    if (domain->is_small || (value > domain->min && value < domain->max))
        blame(store, (BtAtom){var, BT_NE, value});
    else if (value < domain->min)
        column->within.low = value + 1;
    else
        column->within.high = value - 1;
}

static bool explain_rows(BtStore *store, const int *scope, int count)
{
    LiveRows *table = store->running->state;

    for (int i = 0; i < count; i++) {
        table->columns[i].within = store->history->at_root[scope[i]];
        table->columns[i].lacking = 0;
    }
    count_work(store, table->count);
    for (int r = 0; r < table->count; r++) {
        const gint64 *row = table->rows[r];

        if (is_ruled_out(store, scope, count, row))
            continue;

        const int place = oldest_loss(store, scope, count, row);
        if (place < 0)
            return false;
        blame_loss(store, scope[place], &table->columns[place], row[place]);
    }
    for (int i = 0; i < count; i++) {
        blame(store, at_least(scope[i], table->columns[i].within.low));
        blame(store, at_most(scope[i], table->columns[i].within.high));
    }
    return true;
}

/* A result of 0 fails only when all are fixed, and then all are to blame. */
static bool explain_reified(BtStore *store, const int *scope, int count)
{
    blame(store, at_least(scope[count - 1], 1));
    return store->domains[scope[count - 1]].min >= 1 && explain_rows(store, scope, count - 1);
}

/* ---- Adding ---- */

static size_t words_for(const Domain *domain)
{
    return (size_t)MIN(domain->span / 64 + 1, MOST_WORDS);
}

/* For each place in a scope, the first that has the same variable. */
static int *first_places(const int *vars, int count)
{
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    int *first = g_new(int, count + 1);

    for (int i = count - 1; i >= 0; i--)
        g_hash_table_insert(places, GINT_TO_POINTER(vars[i]), GINT_TO_POINTER(i));
    for (int i = 0; i < count; i++)
        first[i] = GPOINTER_TO_INT(g_hash_table_lookup(places, GINT_TO_POINTER(vars[i])));
    return first;
}

static LiveRows *new_reduction(Queue *queue, const int *vars, int count, const gint64 *rows,
                               int row_count)
{
    g_autofree int *first = first_places(vars, count);
    LiveRows *table = queue_alloc(queue, sizeof *table + count * sizeof(TableColumn));

    table->rows = queue_alloc(queue, row_count * sizeof *table->rows);
    for (int i = 0; i < count; i++)
        table->columns[i].words =
            queue_alloc(queue, words_for(&queue->store->domains[vars[i]]) * sizeof(guint64));
    /* A row cannot give one variable two values. */
    for (int r = 0; r < row_count; r++) {
        const gint64 *row = rows + (size_t)r * count;
        int i = 0;

        while (i < count && row[i] == row[first[i]])
            i++;
        if (i == count)
            table->rows[table->live++] = row;
    }
    table->count = (int)table->live;
    return table;
}

void add_table(Queue *queue, const int *vars, int count, const gint64 *rows, int row_count)
{
    LiveRows *table = new_reduction(queue, vars, count, rows, row_count);

    queue_add(queue,
              (Propagator){reduce, vars, count, .state = table, .wake = ON_VALUES,
                           .explain = explain_rows, .cost = QUADRATIC, .is_idempotent = true});
}

/* `numbers` holds the rows in sorted order, and `constant` how many they are. */
static void add(Queue *queue, const Primitive *table)
{
    const int row_count = (int)table->constant;

    if (queue->store->domains[result_of(table)].origin == 1) {
        add_table(queue, table->vars, table->count, table->numbers, row_count);
        return;
    }

    LiveRows *rows = new_reduction(queue, table->vars, table->count, table->numbers, row_count);

    queue_add(queue,
              (Propagator){reified, table->vars, table->count + 1, .state = rows,
                           .explain = explain_reified, .wake = ON_VALUES, .cost = QUADRATIC});
}

static Range range(const Primitive *table, RangeReader *reader)
{
    gint64 first = 0, end = table->constant;

    /* Each operand that has one value narrows the rows to a run. */
    for (int i = 0; i < table->count && first < end; i++) {
        const Range values = operand_range(table, i, reader);

        if (!is_point(values))
            return (Range){0, 1};
        for (int side = 0; side < 2; side++) {
            gint64 low = first, high = end;

            while (low < high) {
                const gint64 middle = (low + high) / 2;

                if (table->numbers[middle * table->count + i] < values.low + side)
                    low = middle + 1;
                else
                    high = middle;
            }
            *(side == 0 ? &first : &end) = low;
        }
    }
    return (Range){first < end, first < end};
}

const PrimitiveType table_type = {"a table", range, add};

static int compare_rows(const void *left, const void *right, void *width)
{
    const gint64 *a = left, *b = right;

    for (int i = 0; i < GPOINTER_TO_INT(width); i++)
        if (a[i] != b[i])
            return a[i] < b[i] ? -1 : 1;
    return 0;
}

int bt_require_reified_table(BtModel *model, const int *vars, int count, const gint64 *rows,
                             int row_count, int result)
{
    g_autofree int *operands = operands_for(model, vars, count);

    if (row_count < 0)
        model_fault(model, "a table has %d rows", row_count);
    if (model->error)
        return bt_constant(model, 0);

    gint64 *sorted = model_copy(model, rows, (size_t)row_count * count, sizeof *rows);
    if (count > 0)
        g_qsort_with_data(sorted, row_count, count * sizeof *rows, compare_rows,
                          GINT_TO_POINTER(count));
    return post(model,
                (Primitive){&table_type, count, operands, sorted, row_count, .is_table = true},
                result_for(model, result));
}

void bt_require_table(BtModel *model, const int *vars, int count, const gint64 *rows, int row_count)
{
    bt_require_reified_table(model, vars, count, rows, row_count, bt_constant(model, 1));
}
