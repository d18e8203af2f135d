/* The attempts that a plain search makes on one question.
 *
 * One early mistake can cost a search hours, so it starts again now and then, with the failures
 * counted so far (Gomes, Selman and Kautz, 1998). The *long* attempts grow, so one of them will end
 * the search. Some problems want their values in order and some at random, so those take turns.
 *
 * Between them come *short* attempts, which hope for luck. Each first tries the values that were
 * left over when the others gave up, such as a corner that a tour keeps missing (Joslin and
 * Clements, 1999). */
#include "run/auto/auto.h"

#include <math.h>

guint64 first_budget(const Network *network)
{
    enum { FIRST_BUDGET = 2000, BUDGET_PER_VARIABLE = 4 };

    return FIRST_BUDGET + BUDGET_PER_VARIABLE * (guint64)network->variable_count;
}

/* The nodes that it takes to halve every wide domain down to one value. */
static guint64 halvings(const Network *network)
{
    guint64 nodes = 0;

    for (int var = 0; var < network->variable_count; var++)
        if (network->size[var] > MOST_TRIED)
            nodes += g_bit_storage(network->size[var]);
    return nodes;
}

static guint32 *uses_of(const BtSearch *search, int value)
{
    Racer *racer = (Racer *)((Worker *)search->monitor)->plan;

    return &racer->uses[(unsigned)value % G_N_ELEMENTS(racer->uses)];
}

static double times_used(BtSearch *search, G_GNUC_UNUSED int var, int value)
{
    return *uses_of(search, value);
}

static const BtStrategy least_used_first = {.rank_value = times_used};

static void count_uses(const BtSearch *search)
{
    for (int var = 0; var < search->store.network->variable_count; var++)
        if (!is_unset(&search->store, var))
            ++*uses_of(search, search->store.context.values[var]);
}

void plan_next_attempt(Racer *racer)
{
    enum { SPARE_NODES = 100, SHORT_PER_LONG = 8 };
    static const double GROWTH = 1.5;
    const BtSearch *search = racer->worker->search;
    const Network *network = search->store.network;
    Method *method = &racer->plan.method;
    guint64 nodes = halvings(network);

    count_uses(search);
    method->value_orderings = racer->own_orderings;
    if (racer->short_attempts > 0) {
        racer->short_attempts--;
        method->value_order[method->value_orderings++] = &least_used_first;
        method->value_order[method->value_orderings++] = &random_strategy;
        nodes += SPARE_NODES + (guint64)network->variable_count;
    } else {
        if (racer->restarts % 2 == 1)
            method->value_order[method->value_orderings++] = &random_strategy;
        nodes += first_budget(network);
        nodes = (guint64)((double)nodes * pow(GROWTH, (double)racer->restarts++));
        racer->short_attempts = SHORT_PER_LONG * racer->restarts;
    }
    racer->next_restart = search->store.counts.nodes + nodes;
}
