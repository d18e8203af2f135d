/* Counting solutions without visiting each. A variable in no constraint only multiplies the count.
 * So does a renaming of the values, where the problem promises that they are interchangeable. */
#include "run/auto/auto.h"

void leave_out_free_variables(Worker *worker)
{
    const Network *network = worker->run->network;

    for (int var = 0; var < network->variable_count; var++) {
        if (network->first_occurrence[var] < network->first_occurrence[var + 1] ||
            network->size[var] == 0 || network->given[var] != BT_UNSET)
            continue;
        set_variable(worker->search, var, network->low[var], 0);
        if (__builtin_mul_overflow(worker->free_factor, network->size[var], &worker->free_factor))
            worker->free_factor = 0;
    }
}

BtCount multiplicity(const Worker *worker)
{
    const Network *network = worker->run->network;
    const int highest_used = this_frame(worker->search)->highest_value;
    BtCount ways = worker->free_factor;

    if (!worker->plan->method.breaks_value_symmetry || worker->plan->wanted > 0)
        return ways;
    /* The values in use could be renamed to any others. */
    for (gint64 value = network->lowest; value <= highest_used; value++)
        if (__builtin_mul_overflow(ways, network->highest - value + 1, &ways))
            return 0;
    return ways;
}
