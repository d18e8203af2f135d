#include "store/network.h"

static void lay_out_variable(Network *network, const VariableBlock *block, int var)
{
    network->low[var] = block->low;
    network->size[var] = block->high - block->low + 1;
    network->given[var] = bt_given_value(network->model, var);

    /* A prefix test needs the variables set in order, so a given is then a one-value domain. */
    if (network->given[var] != BT_UNSET && network->model->info.has_prefix_test) {
        network->low[var] = network->given[var];
        network->size[var] = 1;
        network->given[var] = BT_UNSET;
    }
    network->first_choice[var + 1] = network->first_choice[var] + network->size[var];
}

static void lay_out_variables(Network *network)
{
    const GArray *blocks = network->model->blocks;
    const size_t length = (size_t)network->variable_count + 1;

    network->low = g_new0(int, length);
    network->size = g_new0(int, length);
    network->given = g_new0(int, length);
    network->first_choice = g_new0(size_t, length);
    for (guint i = 0; i < blocks->len; i++) {
        const VariableBlock *block = &g_array_index(blocks, VariableBlock, i);

        network->lowest = i == 0 ? block->low : MIN(network->lowest, block->low);
        network->highest = i == 0 ? block->high : MAX(network->highest, block->high);
        for (int var = block->first; var < block->first + block->count; var++)
            lay_out_variable(network, block, var);
    }
}

/* A counting sort: count each variable's constraints, then fill its share from the back. */
static void list_occurrences(Network *network)
{
    size_t *end = network->first_occurrence = g_new0(size_t, (size_t)network->variable_count + 1);

    network->prefix_tests = g_array_new(FALSE, FALSE, sizeof(int));
    for (int index = 0; index < network->constraint_count; index++) {
        const Constraint *constraint = &network->constraints[index];

        if (constraint->type->reads_prefix)
            g_array_append_val(network->prefix_tests, index);
        if (constraint->has_locals)
            PUSH(network->groups, index);
        for (int i = 0; i < constraint->count; i++)
            end[member(constraint, i)]++;
    }
    for (int var = 1; var <= network->variable_count; var++)
        end[var] += end[var - 1];
    network->occurrences = g_new(int, end[network->variable_count] + 1);
    for (int index = network->constraint_count - 1; index >= 0; index--)
        for (int i = 0; i < network->constraints[index].count; i++)
            network->occurrences[--end[member(&network->constraints[index], i)]] = index;
}

Network *network_new(const BtModel *model)
{
    Network *network = g_new0(Network, 1);

    network->model = model;
    network->variable_count = model->info.variable_count;
    network->constraint_count = (int)model->constraints->len;
    network->constraints = (const void *)model->constraints->data;
    lay_out_variables(network);
    list_occurrences(network);
    return network;
}

void network_free(Network *network)
{
    if (!network)
        return;
    if (network->combined_sum) {
        g_free((void *)network->combined_sum->vars);
        g_free((void *)network->combined_sum->numbers);
        g_free(network->combined_sum);
    }
    g_free(network->low);
    g_free(network->size);
    g_free(network->given);
    g_free(network->first_occurrence);
    g_free(network->occurrences);
    g_array_unref(network->prefix_tests);
    g_free(network->groups.items);
    g_free(network->first_choice);
    g_free(network);
}
