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

    /* A variable's constraints are ties[first_tie[var] .. first_tie[var + 1] - 1]. */
    size_t *first_tie;
    int *ties;
    GArray *prefix_tests; /* these bear on every variable, and are not among the ties */

    /* Where a variable starts in a table with an entry for each value, or for each 64 values. */
    size_t *first_choice, *first_word;
} Network;

Network *network_new(const BtModel *model);
void network_free(Network *network);

#define FOR_EACH_TIE(tie, network, var)                                                            \
    for (const int *tie = (network)->ties + (network)->first_tie[var],                             \
                   *tie##_end = (network)->ties + (network)->first_tie[(var) + 1];                 \
         tie < tie##_end; tie++)

static inline size_t choice_index(const Network *network, int var, int value)
{
    return network->first_choice[var] + (size_t)(value - network->low[var]);
}

static inline size_t choice_count(const Network *network)
{
    return network->first_choice[network->variable_count];
}

static inline size_t word_count(const Network *network)
{
    return network->first_word[network->variable_count];
}
