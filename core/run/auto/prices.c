/* The prices of a linear program, roughly, by the primal-dual method of Pock and Chambolle (2011).
 * Values and prices take turns to answer each other, until they settle. */
#include "run/auto/prices.h"

/* Each variable goes a step against its pull. */
static void move_values(Program *program)
{
    for (int i = 0; i < program->columns.count; i++) {
        Column *column = &program->columns.items[i];
        const double moved = column->value - column->pull / MAX(column->step, 1e-9);
        const double value = CLAMP(moved, 0, 1);

        column->next = 2 * value - column->value;
        column->value = value;
        column->pull = column->cost;
    }
}

/* Each row gets dearer by as much as the values break it, or cheaper if they leave it room. */
static void move_prices(Program *program)
{
    const Entry *entries = program->entries.items;
    Column *columns = program->columns.items;

    for (int r = 0; r < program->rows.count; r++) {
        Row *row = &program->rows.items[r];
        double excess = -row->scaled_limit;

        for (int i = row->entries.start; i < row->entries.end; i++)
            excess += entries[i].scaled * columns[entries[i].column].next;
        if (row != program->aim)
            row->price += excess;
        if (!row->is_equation)
            row->price = MAX(row->price, 0);
        for (int i = row->entries.start; i < row->entries.end; i++)
            columns[entries[i].column].pull += entries[i].scaled * row->price;
    }
}

static double least_total(const Program *program)
{
    double least = 0;

    for (int i = 0; i < program->columns.count; i++)
        least += MIN(program->columns.items[i].pull, 0);
    for (int r = 0; r < program->rows.count; r++)
        least -= program->rows.items[r].price * program->rows.items[r].scaled_limit;
    return least;
}

double find_prices(Program *program, int most_rounds)
{
    enum { MOST_WORK = 1 << 22 };
    const int rounds = MIN(MOST_WORK / program->entries.count, most_rounds);

    for (int round = 0; round < rounds; round++) {
        move_values(program);
        move_prices(program);
    }
    return least_total(program);
}
