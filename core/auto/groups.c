/* Reasoning about a whole group of variables that must all differ, which pairs cannot do. With
 * fewer values than variables the group fails. With just as many, every value must be used, so one
 * that has a single place left goes there: the "hidden single" of sudoku. */
#include "auto/books.h"

/* The values of a group have to line up in one word. */
static bool is_group(const Network *network, const Constraint *constraint)
{
    if (!constraint->means_different || constraint->count < 3)
        return false;
    for (int i = 0; i < constraint->count; i++) {
        const int var = member(constraint, i);

        if (network->size[var] > 64 || network->low[var] != network->low[member(constraint, 0)])
            return false;
    }
    return true;
}

static void stir(Booster *booster, int index)
{
    if (booster->is_group[index] && !booster->is_stirred[index]) {
        booster->is_stirred[index] = true;
        PUSH(booster->stirred, index);
    }
}

void groups_start(BtSearch *search)
{
    const Network *network = search->network;
    Booster *booster = search->booster;

    booster->is_group = g_new0(bool, network->constraint_count);
    booster->is_stirred = g_new0(bool, network->constraint_count);
    for (int index = 0; index < network->constraint_count; index++) {
        booster->is_group[index] = is_group(network, constraint_of(search, index));
        stir(booster, index);
    }
}

static bool scan_group(BtSearch *search, int index)
{
    const Constraint *group = constraint_of(search, index);
    guint64 once = 0, twice = 0, decided = 0;

    count_checks(search, 1);
    for (int i = 0; i < group->count; i++) {
        const guint64 values = *domain_of(search, member(group, i));

        twice |= once & values;
        once |= values;
        decided |= values & (values - 1) ? 0 : values;
    }

    const int spare = __builtin_popcountll(once) - group->count;
    const guint64 hidden = once & ~twice & ~decided;
    for (int i = 0; i < group->count && (spare < 0 || (spare == 0 && hidden)); i++) {
        const int var = member(group, i);
        const guint64 own = *domain_of(search, var) & hidden;
        const bool fails = spare < 0 || (own & (own - 1));

        if (is_unset(search, var) && (fails || own) &&
            !strike_some(search, var, 0, fails ? G_MAXUINT64 : ~own, index, BT_NO_VARIABLE))
            return false;
    }
    return true;
}

bool scan_groups(BtSearch *search, int *scanned)
{
    Booster *booster = search->booster;
    bool alive = true;

    /* The list is made only if there is some group. */
    if (!booster->stirred.items)
        return true;
    for (; *scanned < search->trail.count; ++*scanned)
        FOR_EACH_TIE (tie, search->network, search->trail.items[*scanned].variable)
            stir(booster, *tie);
    while (booster->stirred.count > 0) {
        const int index = booster->stirred.items[--booster->stirred.count];

        booster->is_stirred[index] = false;
        alive = alive && scan_group(search, index);
    }
    return alive;
}
