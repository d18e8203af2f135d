#include "search/local.h"

#include "search/search.h"

/* With no limit from the user, give up after so many moves, and some more for each variable. */
enum { PATIENCE = 100000, PATIENCE_PER_VARIABLE = 100 };

struct Repair {
    BtSearch *search;
    int variable; /* the one being moved */
    Span links;   /* its tests */
    int next_unset;
    bool is_counted;     /* every variable has a value, and `broken` is right */
    int *broken;         /* how many broken constraints each variable is in */
    STACK(int) suspects; /* each variable in a conflict, and some that no longer are */
    bool *is_suspect;
};

Repair *repair_new(BtSearch *search)
{
    Repair *repair = g_new0(Repair, 1);

    repair->search = search;
    repair->broken = g_new0(int, search->network->variable_count);
    repair->is_suspect = g_new0(bool, search->network->variable_count);
    return repair;
}

void repair_free(Repair *repair)
{
    g_free(repair->broken);
    g_free(repair->suspects.items);
    g_free(repair->is_suspect);
    g_free(repair);
}

static void take_up(Repair *repair, int var)
{
    repair->search->links.count = 0;
    repair->variable = var;
    repair->links = collect_past_links(repair->search, var);
}

int repair_conflicts(Repair *repair, int value, int enough)
{
    if (repair->search->context.stopped)
        return 0;
    return count_conflicts(repair->search, repair->links, repair->variable, value, enough);
}

static void charge(Repair *repair, int var, int change)
{
    repair->broken[var] += change;
    if (repair->broken[var] > 0 && !repair->is_suspect[var] && repair->search->level_of[var] > 0) {
        repair->is_suspect[var] = true;
        PUSH(repair->suspects, var);
    }
}

/* Charges every variable of each constraint that the variable being moved breaks as it stands. */
static void charge_conflicts(Repair *repair, int change)
{
    BtSearch *search = repair->search;
    const int var = repair->variable;

    for (int i = repair->links.start; i < repair->links.end; i++) {
        const Link link = search->links.items[i];
        const Constraint *constraint = constraint_of(search, link.constraint);

        if (would_pass(search, constraint, var, search->context.values[var], link.variable))
            continue;
        if (constraint->kind == PAIRS) {
            charge(repair, var, change);
            charge(repair, link.variable, change);
        }
        for (int j = 0; constraint->kind != PAIRS && j < constraint->count; j++)
            charge(repair, constraint->vars[j], change);
    }
}

void repair_move(Repair *repair, int value)
{
    BtSearch *search = repair->search;
    const int var = repair->variable;

    if (search->context.stopped)
        return;
    search->tally.counts.nodes++;
    spend(search, 1);
    if (repair->is_counted) {
        charge_conflicts(repair, -1);
        unset_variable(search, var);
    }
    set_variable(search, var, value, 1);
    if (repair->is_counted)
        charge_conflicts(repair, +1);
}

static void count_broken(Repair *repair)
{
    BtSearch *search = repair->search;

    for (int var = 0; var < search->network->variable_count && !search->context.stopped; var++) {
        take_up(repair, var);
        charge(repair, var, repair_conflicts(repair, search->context.values[var], INT_MAX));
    }
    repair->is_counted = true;
}

static int pick_conflicted(Repair *repair)
{
    while (repair->suspects.count > 0) {
        int *suspect =
            &repair->suspects.items[(int)(bt_random(repair->search) * repair->suspects.count)];

        if (repair->broken[*suspect] > 0)
            return *suspect;
        repair->is_suspect[*suspect] = false;
        *suspect = repair->suspects.items[--repair->suspects.count];
    }
    return BT_NO_VARIABLE;
}

static bool may_move(const BtSearch *search)
{
    const BtOptions *options = &search->run->options;
    const guint64 moves = search->tally.counts.nodes;

    if (options->node_limit > 0 && moves >= options->node_limit) {
        run_stop(search->run, BT_NODE_LIMIT);
        return false;
    }
    return options->node_limit > 0 || options->time_limit > 0 ||
           moves < PATIENCE + PATIENCE_PER_VARIABLE * (guint64)search->network->variable_count;
}

bool repair_next_variable(Repair *repair, int *var)
{
    BtSearch *search = repair->search;

    if (search->unset_count > 0) {
        while (!is_unset(search, repair->next_unset))
            repair->next_unset++;
        *var = repair->next_unset;
    } else {
        if (!repair->is_counted)
            count_broken(repair);
        *var = pick_conflicted(repair);
    }
    if (search->context.stopped)
        return false;
    if (*var == BT_NO_VARIABLE)
        record_solution(search, 0);
    if (*var == BT_NO_VARIABLE || !may_move(search))
        return false;
    take_up(repair, *var);
    return true;
}
