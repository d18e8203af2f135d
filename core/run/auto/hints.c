/* What the shape of a model suggests about the way to search it. */
#include "constraints/post.h"
#include "run/auto/auto.h"

#include <math.h>

static double degree_of(const Network *network, int var)
{
    double degree = 1;

    FOR_EACH_CONSTRAINT (index, network, var) {
        const Constraint *constraint = &network->constraints[*index];

        degree += is_pairwise(constraint) ? constraint->count - 1 : 1;
    }
    return degree;
}

/* Follows the objective down its definitions, which are in order. All but a sum's negative terms
 * are taken to grow with their operands. */
static void find_leanings(const BtModel *model, Hint *hints)
{
    const int first = -1 - model->derived.all.count;
    g_autofree int *all = g_new0(int, (size_t)(model->info.variable_count - first) + 1);
    int *lean = all - first;

    lean[model->objective] = model->info.goal == BT_MAXIMIZE ? 1 : -1;
    for (int var = first; is_derived(var); var++) {
        const Primitive *definition = derived_of(&model->derived, var)->definition;

        if (lean[var] == 0 || !definition)
            continue;
        for (int i = 0; i < definition->count; i++) {
            const bool is_subtracted = definition->is_sum && definition->numbers[i] < 0;

            lean[definition->vars[i]] = is_subtracted ? -lean[var] : lean[var];
        }
    }
    for (int var = 0; var < model->info.variable_count; var++)
        hints[var].lean = lean[var];
}

static double swing_of(const BtModel *model, const Primitive *sum, int index)
{
    const Range range = declared_range(model, sum->vars[index]);

    return fabs((double)sum->numbers[index]) * (double)(range.high - range.low);
}

/* The combined sum says which end of a variable costs the objective least, and by how much. The
 * variables that cost most are decided first, since the others are the real question. */
static void follow_prices(const BtModel *model, const Primitive *sum, Hint *hints)
{
    static const double WEIGHT_OF_PRICES = 1000;
    double widest = 1;

    for (int i = 0; i < sum->count; i++)
        widest = MAX(widest, swing_of(model, sum, i));
    for (int i = 0; i < sum->count; i++) {
        const int var = sum->vars[i];

        if (is_derived(var) || var == model->objective)
            continue;
        hints[var].lean = sum->numbers[i] < 0 ? 1 : -1;
        hints[var].degree *= 1 + WEIGHT_OF_PRICES * swing_of(model, sum, i) / widest;
    }
}

static bool is_arithmetic(const BtModel *model, const Primitive *part)
{
    if (part->type == &comparison_type)
        return is_point(declared_range(model, result_of(part)));
    return part->type == &different_type;
}

bool has_only_arithmetic(const BtModel *model)
{
    for (int i = 0; i < model->derived.all.count; i++) {
        const Range range = model->derived.all.items[i].range;

        if (range.low == 0 && range.high == 1)
            return false;
    }
    for (guint i = 0; i < model->constraints->len; i++)
        for (const Primitive *part = constraint_at(model, (int)i)->primitives; part;
             part = part->next)
            if (!is_arithmetic(model, part))
                return false;
    return true;
}

Hint *hints_new(const Network *network)
{
    const BtModel *model = network->model;
    Hint *hints = g_new0(Hint, (size_t)network->variable_count + 1);

    for (int var = 0; var < network->variable_count; var++)
        hints[var].degree = degree_of(network, var);
    for (int i = 0; i < model->derived.results.count; i++)
        hints[model->derived.results.items[i]].is_result = true;
    for (int i = 0; i < model->first_variable_count; i++)
        hints[model->first_variables[i]].suggested = i - model->first_variable_count;
    if (model->objective != BT_NO_VARIABLE)
        find_leanings(model, hints);
    if (network->combined_sum)
        follow_prices(model, network->combined_sum, hints);
    return hints;
}
