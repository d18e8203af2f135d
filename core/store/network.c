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

static void list_priorities(Network *network)
{
    const BtModel *model = network->model;

    network->degree = g_new(double, (size_t)network->variable_count + 1);
    network->suggested = g_new0(int, (size_t)network->variable_count + 1);
    for (int var = 0; var < network->variable_count; var++) {
        network->degree[var] = 1;
        FOR_EACH_CONSTRAINT (index, network, var) {
            const Constraint *constraint = &network->constraints[*index];

            network->degree[var] += is_pairwise(constraint) ? constraint->count - 1 : 1;
        }
    }
    network->is_result = g_new0(bool, (size_t)network->variable_count + 1);
    for (int i = 0; i < model->derived.results.count; i++)
        network->is_result[model->derived.results.items[i]] = true;
    for (int i = 0; i < model->first_variable_count; i++)
        network->suggested[model->first_variables[i]] = i - model->first_variable_count;
}

/* Follows the objective down its definitions, which are in order. All but a sum's negative terms
 * are taken to grow with their operands. */
static void list_leanings(Network *network)
{
    const BtModel *model = network->model;
    const int first = -1 - model->derived.all.count;
    g_autofree int *all = g_new0(int, (size_t)(network->variable_count - first) + 1);
    int *lean = all - first;

    if (model->objective != BT_NO_VARIABLE)
        lean[model->objective] = model->info.goal == BT_MAXIMIZE ? 1 : -1;
    for (int var = first; is_derived(var); var++) {
        const Primitive *definition = derived_of(&model->derived, var)->definition;

        for (int i = 0; lean[var] && definition && i < definition->count; i++)
            lean[definition->vars[i]] =
                definition->is_sum && definition->numbers[i] < 0 ? -lean[var] : lean[var];
    }
    network->lean = g_memdup2(lean, ((size_t)network->variable_count + 1) * sizeof *lean);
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
    list_priorities(network);
    list_leanings(network);
    return network;
}

void network_free(Network *network)
{
    if (!network)
        return;
    g_free(network->low);
    g_free(network->size);
    g_free(network->given);
    g_free(network->first_occurrence);
    g_free(network->occurrences);
    g_array_unref(network->prefix_tests);
    g_free(network->groups.items);
    g_free(network->degree);
    g_free(network->suggested);
    g_free(network->lean);
    g_free(network->is_result);
    g_free(network->first_choice);
    g_free(network);
}
