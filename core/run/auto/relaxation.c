/* One constraint that the linear constraints imply together (Everett, 1963).
 *
 * Propagation looks at a knapsack's profit and at its weight one at a time, so it never sees that
 * the one must be paid for with the other. But any multiples of inequalities add up to another.
 * The multiples that bound the objective best are the *prices* of the linear program in which the
 * variables may be fractions. Poor prices give a weak bound, but never a wrong one. */
#include "constraints/post.h"
#include "run/auto/auto.h"
#include "run/auto/prices.h"

#include <math.h>

typedef struct {
    Program program; /* the objective, if there is one, is its first column */
    const BtModel *model;
    GHashTable *column_of; /* variable -> its column, from 1 */
    int truth;             /* the constant 1, once a comparison has been met */
} Relaxation;

/* ---- The program ---- */

static int column_for(Relaxation *relaxation, int var)
{
    Program *program = &relaxation->program;
    const int known =
        GPOINTER_TO_INT(g_hash_table_lookup(relaxation->column_of, GINT_TO_POINTER(var)));

    g_assert(known <= program->columns.count);
    if (known > 0)
        return known - 1;
    PUSH(program->columns, (Column){var, declared_range(relaxation->model, var), .cost = 0});
    g_hash_table_insert(relaxation->column_of, GINT_TO_POINTER(var),
                        GINT_TO_POINTER(program->columns.count));
    return program->columns.count - 1;
}

static void add_row(Relaxation *relaxation, const Primitive *linear)
{
    Program *program = &relaxation->program;
    const gint64 limit = linear_limit(linear);
    Row row = {.entries.start = program->entries.count,
               .limit = limit,
               .is_equation = linear->is_sum || linear->relation == BT_EQ,
               .scaled_limit = (double)limit};

    for (int i = 0; i < linear_length(linear); i++) {
        const int column = column_for(relaxation, linear->vars[i]);
        const Range range = program->columns.items[column].range;
        const gint64 weight = linear_weight(linear, i);
        const double scaled = (double)weight * (double)(range.high - range.low);

        PUSH(program->entries, (Entry){column, weight, scaled});
        row.scaled_limit -= (double)weight * (double)range.low;
        row.size += fabs(scaled);
    }
    row.entries.end = program->entries.count;
    row.size = MAX(row.size, 1);
    row.scaled_limit /= row.size;
    for (int i = row.entries.start; i < row.entries.end; i++) {
        Entry *entry = &program->entries.items[i];

        entry->scaled /= row.size;
        program->columns.items[entry->column].step += fabs(entry->scaled);
    }
    PUSH(program->rows, row);
    if (!linear->is_sum)
        relaxation->truth = result_of(linear);
}

static bool is_row(const BtModel *model, const Primitive *part)
{
    if (part->type != &comparison_type || part->relation == BT_NE)
        return false;

    const Range truth = declared_range(model, result_of(part));
    return truth.low == 1 && truth.high == 1;
}

/* False if they are too many, or there is no comparison among them. */
static bool add_rows(Relaxation *relaxation)
{
    const Program *program = &relaxation->program;
    const BtModel *model = relaxation->model;

    for (guint i = 0; i < model->constraints->len && program->entries.count < MOST_ENTRIES; i++) {
        const Constraint *constraint = constraint_at(model, (int)i);

        for (const Primitive *part = constraint->primitives; part; part = part->next)
            if (!constraint->has_locals && is_row(model, part))
                add_row(relaxation, part);
    }
    for (int i = 0; i < program->columns.count; i++) {
        const Primitive *sum = defined_by(model, program->columns.items[i].var, &sum_type);

        if (sum)
            add_row(relaxation, sum);
    }
    return program->entries.count < MOST_ENTRIES && relaxation->truth != BT_NO_VARIABLE;
}

/* ---- What is to be made least. Each `aim_at` is false if it finds nothing that suits. ---- */

/* Prices tell little about an objective such as the end of a schedule, which is only compared. */
static bool aim_at_objective(Program *program, const BtModel *model)
{
    enum { SHORT_ROW = 3 };
    bool is_sum = defined_by(model, model->objective, &sum_type);

    for (int r = 0; r < program->rows.count; r++) {
        const Slice entries = program->rows.items[r].entries;

        for (int i = entries.start; i < entries.end; i++)
            is_sum |=
                program->entries.items[i].column == 0 && entries.end - entries.start > SHORT_ROW;
    }
    program->columns.items[0].cost = model->info.goal == BT_MAXIMIZE ? -1 : 1;
    return is_sum;
}

/* The share of a row's range that meets its limit: from below if `sign` is 1, or else from above.
 */
static double room_in(const Program *program, const Row *row, double sign)
{
    double room = sign * row->scaled_limit;

    for (int i = row->entries.start; i < row->entries.end; i++)
        room -= MIN(sign * program->entries.items[i].scaled, 0);
    return room;
}

/* Is it like a knapsack's: long, and with weights of several sizes? */
static bool is_weighted(const Program *program, const Row *row)
{
    enum { FEWEST_CHANGES = 5 };
    const Entry *entries = program->entries.items;
    int changes = 0;

    for (int i = row->entries.start + 1; i < row->entries.end; i++)
        changes += ABS(entries[i].weight) != ABS(entries[i - 1].weight);
    return changes >= FEWEST_CHANGES;
}

/* "The profit is at least 1000" is an objective in all but name. So is the tightest such row. */
static bool aim_at_tightest_row(Program *program)
{
    double least = INFINITY, best_sign = 0;
    Row *tightest = NULL;

    for (int r = 0; r < program->rows.count; r++) {
        Row *row = &program->rows.items[r];
        const double sign = row->is_equation && room_in(program, row, 1) > 0.5 ? -1 : 1;

        if (is_weighted(program, row) && room_in(program, row, sign) < least) {
            least = room_in(program, row, sign);
            best_sign = sign;
            tightest = row;
        }
    }
    if (!tightest)
        return false;
    tightest->price = best_sign;
    program->aim = tightest;
    return true;
}

/* ---- The constraint ---- */

/* No sum of the rows at their prices can pass this, whatever the values. */
static double magnitude(const Program *program)
{
    double total = 0;

    for (int r = 0; r < program->rows.count; r++) {
        const Row *row = &program->rows.items[r];
        double of_row = fabs((double)row->limit);

        for (int i = row->entries.start; i < row->entries.end; i++) {
            const Entry *entry = &program->entries.items[i];
            const Range range = program->columns.items[entry->column].range;

            of_row += fabs((double)entry->weight) * (double)MAX(MAX(-range.low, range.high), 1);
        }
        total += of_row * fabs(row->price) / row->size;
    }
    return total;
}

/* The prices are scaled up and cut to whole numbers, so that the sum is exact. */
static Primitive *add_up(const Program *program, int truth)
{
    const double scale = (double)(BT_MAX_MAGNITUDE >> 4) / magnitude(program);
    gint64 *weights = g_new0(gint64, program->columns.count);
    int *vars = g_new(int, program->columns.count + 1);
    Primitive sum = {&comparison_type, 0, vars, weights, .relation = BT_LE};

    for (int r = 0; r < program->rows.count; r++) {
        const Row *row = &program->rows.items[r];
        const gint64 multiple = (gint64)(scale * row->price / row->size);

        sum.constant += multiple * row->limit;
        for (int i = row->entries.start; i < row->entries.end; i++)
            weights[program->entries.items[i].column] +=
                multiple * program->entries.items[i].weight;
    }
    for (int i = 0; i < program->columns.count; i++) {
        if (weights[i] == 0)
            continue;
        vars[sum.count] = program->columns.items[i].var;
        weights[sum.count++] = weights[i];
    }
    vars[sum.count] = truth;
    return g_memdup2(&sum, sizeof sum);
}

/* Do the prices rule out enough of the aim's range to be worth a constraint? A few
 * rounds show that, and many make them good. */
static bool are_prices_of_use(Program *program)
{
    enum { FEW_ROUNDS = 250, MANY_ROUNDS = 2000 };
    static const double LEAST_SHARE = 0.002;
    const double unpriced = program->aim ? -room_in(program, program->aim, program->aim->price)
                                         : MIN(program->columns.items[0].cost, 0);

    return find_prices(program, FEW_ROUNDS) - unpriced >= LEAST_SHARE &&
           find_prices(program, MANY_ROUNDS) - unpriced >= LEAST_SHARE;
}

void relax(Network *network)
{
    const BtModel *model = network->model;
    const bool has_objective = model->objective != BT_NO_VARIABLE;
    g_autoptr(GHashTable) column_of = g_hash_table_new(NULL, NULL);
    Relaxation relaxation = {.model = model, .column_of = column_of, .truth = BT_NO_VARIABLE};
    Program *program = &relaxation.program;

    if (has_objective)
        column_for(&relaxation, model->objective);
    if (add_rows(&relaxation) &&
        (has_objective ? aim_at_objective(program, model) : aim_at_tightest_row(program)) &&
        are_prices_of_use(program))
        network->combined_sum = add_up(program, relaxation.truth);
    g_free(program->columns.items);
    g_free(program->entries.items);
    g_free(program->rows.items);
}
