/* A model laid out for searching: an array for each fact about variables. It is made only when a
 * search runs, takes space linear in the model, and is shared by all threads. */
#pragma once

#include "model/model.h"

typedef struct {
    const BtModel *model;
    int variable_count, constraint_count;
    const Constraint *constraints;
    int *low, *size; /* a variable's values are low .. low + size - 1 */
    int *given;      /* or BT_UNSET */
    int lowest, highest;

    /* The constraints that each variable occurs in, one variable after another. */
    int *occurrences;
    size_t *first_occurrence;
    GArray *prefix_tests; /* these bear on every variable, and are not among the occurrences */
    IntStack groups;      /* the constraints that have local variables */

    size_t *first_choice;    /* where a variable starts in a table with an entry for each value */
    Primitive *combined_sum; /* it follows from the constraints, and `auto` adds it; or NULL */
} Network;

Network *network_new(const BtModel *model);
void network_free(Network *network);

/* Points `index` at the number of each constraint on `var`, in the order declared. */
#define FOR_EACH_CONSTRAINT(index, network, var)                                                   \
    for (const int *index = (network)->occurrences + (network)->first_occurrence[var],             \
                   *index##_end = (network)->occurrences + (network)->first_occurrence[(var) + 1]; \
         index < index##_end; index++)

static inline size_t choice_index(const Network *network, int var, int value)
{
    return network->first_choice[var] + (size_t)(value - network->low[var]);
}

static inline size_t choice_count(const Network *network)
{
    return network->first_choice[network->variable_count];
}
