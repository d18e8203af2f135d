/* Constraints between two variables, as tables of bits (Lecoutre and Vion, 2008).
 *
 * Such a test gives the same answers every time, so it is asked once. A variable's table has a
 * row for each of its values, and a column for each word of a neighbour's domain. An entry holds
 * the values of that word which go with the row's value. A row is filled when it is first needed.
 *
 * The rows of the values that are left, joined by OR, are all that the neighbours may keep: that
 * is arc consistency. It needs every row, so a table that is long to fill is read only once its
 * variable is fixed. So is that of a constraint on all pairs of many, which seldom gains by it. */
#include "propagation/arcs.h"
#include "propagation/explain.h"

/* Constraints that would take all tables past this many entries are called each time instead. */
enum { MOST_ENTRIES = 1 << 22 };

/* Arc consistency is kept between two variables that have up to so many values together. */
enum { MOST_VALUES_REVISED = 256 };

typedef struct {
    int variable, word;
    int constraint;
    guint64 values; /* those that the word had at the root, which alone are tested */
} BitColumn;

typedef struct {
    int variable;
    bool waits_until_fixed;
    STACK(BitColumn) columns;
    guint64 **rows; /* by value; NULL until filled */
    gint64 row_count;
    guint64 *joined; /* room for one row */
} BitTable;

struct Tables {
    BitTable **of; /* two for each variable: the second waits until it is fixed */
    size_t count;
    double entries;
};

Tables *tables_new(int variable_count)
{
    Tables *tables = g_new0(Tables, 1);

    tables->count = 2 * (size_t)variable_count;
    tables->of = g_new0(BitTable *, tables->count);
    return tables;
}

static double words_of(const BtStore *store, int var)
{
    return (double)((store->domains[var].span + 63) >> 6);
}

static void add_columns(Queue *queue, int index, int var, int other, bool waits_until_fixed)
{
    BitTable **table = &queue->tables->of[2 * (size_t)var + waits_until_fixed];

    if (!*table) {
        *table = g_new0(BitTable, 1);
        **table = (BitTable){var, waits_until_fixed, .row_count = queue->store->domains[var].span};
        (*table)->rows = g_new0(guint64 *, (*table)->row_count);
    }
    for (int word = 0; word < words_of(queue->store, other); word++)
        PUSH((*table)->columns, (BitColumn){other, word, index, G_MAXUINT64});
}

bool add_to_tables(Queue *queue, double most_values)
{
    const int index = queue->constraint;
    const BtStore *store = queue->store;
    const Constraint *constraint = constraint_of(store, index);
    g_autofree int *ends = g_new(int, constraint->count + 1);
    double values = 0, words = 0;
    int count = 0;

    /* A given is part of a scope constraint, and not one of its two ends. */
    for (int i = 0; i < constraint->count; i++) {
        if (is_pairwise(constraint) || store->level_of[member(constraint, i)] != 0) {
            if ((double)store->domains[member(constraint, i)].span > most_values)
                return false;
            ends[count++] = member(constraint, i);
            values += (double)store->domains[member(constraint, i)].span;
            words += words_of(store, member(constraint, i));
        }
    }
    if ((count != 2 && !is_pairwise(constraint)) ||
        queue->tables->entries + values * words > MOST_ENTRIES)
        return false;

    queue->tables->entries += values * words;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++)
            if (i != j)
                add_columns(queue, index, ends[i], ends[j],
                            count > 2 || values > MOST_VALUES_REVISED);
    return true;
}

static void table_free(BitTable *table)
{
    for (gint64 row = 0; row < table->row_count; row++)
        g_free(table->rows[row]);
    g_free(table->columns.items);
    g_free(table->rows);
    g_free(table->joined);
    g_free(table);
}

void tables_free(Tables *tables)
{
    for (size_t i = 0; i < tables->count; i++)
        g_clear_pointer(&tables->of[i], table_free);
    g_free(tables->of);
    g_free(tables);
}

/* The primitive, if the constraint is just a list of the pairs that its two variables may be. */
static const Primitive *list_of_pairs(const BtStore *store, int index)
{
    const Primitive *part = constraint_of(store, index)->primitives;

    if (!part || part->next || !part->is_table || part->count != 2)
        return NULL;

    const Domain *result = &store->domains[result_of(part)];
    const bool is_required = result->span == 1 && result->origin == 1;
    return is_required && !is_derived(part->vars[0]) && !is_derived(part->vars[1]) ? part : NULL;
}

/* Such a list is quicker to read than to test. */
static guint64 read_entry(BtStore *store, const BitColumn *column, int var, const Primitive *list)
{
    const gint64 start = store->domains[column->variable].origin + 64 * (gint64)column->word;
    const int own = list->vars[0] == var ? 0 : 1, value = store->context.values[var];
    guint64 entry = 0;

    for (const gint64 *pair = list->numbers; pair < list->numbers + 2 * list->constant; pair += 2)
        if (pair[own] == value && pair[1 - own] >= start && pair[1 - own] < start + 64)
            entry |= bit(pair[1 - own] - start);
    count_work(store, list->constant / 16);
    return entry;
}

static guint64 fill_entry(BtStore *store, const BitColumn *column, int var)
{
    const Domain *domain = &store->domains[column->variable];
    const Check check = {column->constraint, column->variable, var};
    const Primitive *list = list_of_pairs(store, column->constraint);
    guint64 entry = 0;

    if (list)
        return read_entry(store, column, var, list);
    for (guint64 rest = column->values; rest && !is_stopped(store); rest &= rest - 1) {
        const gint64 index = 64 * (gint64)column->word + lowest_bit(rest);

        if (index < domain->span &&
            arcs_of(store, check.constraint)->allows(store, check, (int)(domain->origin + index)))
            entry |= rest & -rest;
    }
    count_work(store, count_bits(column->values));
    return entry;
}

/* NULL if the search is stopped meanwhile. */
G_GNUC_NO_INLINE static guint64 *new_row(BtStore *store, const BitTable *table, int value)
{
    g_autofree guint64 *row = g_new(guint64, table->columns.count + 1);
    int *shown = &store->context.values[table->variable];
    const int before = *shown;

    *shown = value;
    for (int i = 0; i < table->columns.count; i++)
        row[i] = fill_entry(store, &table->columns.items[i], table->variable);
    *shown = before;
    return is_stopped(store) ? NULL : g_steal_pointer(&row);
}

static const guint64 *row_of(BtStore *store, BitTable *table, int value)
{
    guint64 **row = &table->rows[value - store->domains[table->variable].origin];

    if (G_UNLIKELY(!*row))
        *row = new_row(store, table, value);
    return *row;
}

/* Joins the rows of the variable's values. NULL once they leave every neighbour all that it has. */
static const guint64 *join_rows(BtStore *store, BitTable *table)
{
    const BitColumn *columns = table->columns.items;
    const int count = table->columns.count;
    guint64 *joined = table->joined;

    for (int i = 0; i < count; i++)
        joined[i] = ~domain_word(&store->domains[columns[i].variable], columns[i].word);
    for (int value = BT_UNSET; next_value(store, table->variable, &value);) {
        const guint64 *row = row_of(store, table, value);
        guint64 covered = G_MAXUINT64;

        for (int i = 0; row && i < count; i++)
            covered &= joined[i] |= row[i];
        if (covered == G_MAXUINT64)
            return NULL;
    }
    return joined;
}

static bool revise_neighbours(BtStore *store, const int *scope, G_GNUC_UNUSED int count)
{
    BitTable *table = (BitTable *)propagator_data(store);
    const BitColumn *columns = table->columns.items;
    const int var = scope[0];

    if (store->level == 0 && !store->may_undo_root)
        for (int i = 0; i < table->columns.count; i++)
            table->columns.items[i].values &=
                domain_word(&store->domains[columns[i].variable], columns[i].word);
    if (table->waits_until_fixed && !is_fixed(store, var))
        return true;

    const guint64 *kept = is_fixed(store, var) ? row_of(store, table, (int)store->domains[var].min)
                                               : join_rows(store, table);
    store->reason.source = var;
    for (int i = 0; kept && i < table->columns.count; i++) {
        store->reason.constraint = columns[i].constraint;
        if (!remove_values(store, columns[i].variable, columns[i].word, ~kept[i]))
            return false;
    }
    return true;
}

/* Blames the variable for lacking each value that goes with a neighbour's, which is `mask` in a
 * column. A row that was never filled may be such. False, blaming nothing, if it has one still. */
static bool blame_lost_supports(BtStore *store, const BitTable *table, int column, guint64 mask)
{
    const Domain *domain = &store->domains[table->variable];
    const int start = store->history->blamed.count;

    for (gint64 row = 0; row < table->row_count; row++) {
        const bool may_support = !table->rows[row] || (table->rows[row][column] & mask);

        if (may_support && !blame_if_lacking(store, table->variable, domain->origin + row)) {
            store->history->blamed.count = start;
            return false;
        }
    }
    return true;
}

/* This is asked only while the variable is open, and of one value of a neighbour. */
static bool explain_revision(BtStore *store, G_GNUC_UNUSED const int *scope,
                             G_GNUC_UNUSED int count)
{
    const BitTable *table = propagator_data(store);
    const int neighbour = supposed_variable(store);
    const Domain *domain = &store->domains[neighbour];

    blame_value(store, neighbour);
    for (int i = 0; i < table->columns.count; i++) {
        const BitColumn *column = &table->columns.items[i];

        if (column->variable == neighbour && column->word == word_of(domain, domain->min) &&
            blame_lost_supports(store, table, i, bit(domain->min - domain->origin)))
            return true;
    }
    return false;
}

void add_table_propagators(Queue *queue)
{
    for (size_t i = 0; i < queue->tables->count; i++) {
        BitTable *table = queue->tables->of[i];

        if (!table)
            continue;
        table->joined = g_new(guint64, table->columns.count + 1);
        queue_add(queue, (Propagator){revise_neighbours, scope_of_one(queue, table->variable), 1,
                                      .data = table, .explain = explain_revision,
                                      .wake = table->waits_until_fixed ? ON_FIXED : ON_VALUES,
                                      .cost = table->waits_until_fixed ? CONSTANT : LINEAR});
    }
}
