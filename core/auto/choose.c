/* The order in which `auto` takes variables: those that the problem suggests, then any with one
 * value left, then as dom/wdeg does. The weights are kept on variables and not on constraints,
 * which spares a visit to the neighbours at every node. */
#include "auto/books.h"

static double values_per_weight(BtSearch *search, int var)
{
    const Booster *booster = search->booster;
    const int size = domain_size(search, var);

    return size == 1 ? 0 : size / (booster->degree[var] + booster->dead_ends[var]);
}

const BtStrategy auto_ordering = {.rank_variable = values_per_weight};

void choose_start(BtSearch *search)
{
    const Network *network = search->network;
    Booster *booster = search->booster;

    booster->owns_dead_ends = !search->plan->dead_ends;
    booster->dead_ends = booster->owns_dead_ends ? g_new0(guint32, network->variable_count)
                                                 : search->plan->dead_ends;
    booster->degree = g_new(double, network->variable_count);
    for (int var = 0; var < network->variable_count; var++) {
        booster->degree[var] = 1;
        FOR_EACH_TIE (tie, network, var)
            booster->degree[var] +=
                constraint_of(search, *tie)->kind == PAIRS ? search->unset_in[*tie] - 1 : 1;
        booster->degree[var] = MAX(booster->degree[var], 1);
    }
}

static void blame(BtSearch *search, int var)
{
    if (var == BT_NO_VARIABLE)
        return;
    search->booster->dead_ends[var] += search->booster->dead_ends[var] < G_MAXUINT32;
    if (search->ranking)
        ranking_touch(search->ranking, var);
}

void note_wipe_out(BtSearch *search, int var, int source)
{
    blame(search, var);
    blame(search, source);
}

void forget_dead_ends(BtSearch *search)
{
    for (int var = 0; search->booster && var < search->network->variable_count; var++) {
        if (search->booster->dead_ends[var] > 0) {
            search->booster->dead_ends[var] = 0;
            if (search->ranking)
                ranking_touch(search->ranking, var);
        }
    }
}

int booster_choose(BtSearch *search)
{
    const BtModel *model = search->network->model;
    Cursors *cursors = &search->booster->cursors[search->level];

    for (; cursors->suggested < model->first_variable_count; cursors->suggested++)
        if (is_unset(search, model->first_variables[cursors->suggested]))
            return model->first_variables[cursors->suggested];
    for (; cursors->single < search->trail.count; cursors->single++) {
        const int var = search->trail.items[cursors->single].variable;

        if (is_unset(search, var) && domain_size(search, var) == 1)
            return var;
    }
    return best_ranked_variable(search);
}
