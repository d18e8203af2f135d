/* Reasoning about a whole group of variables that must all differ, which pairs cannot do. With
 * fewer values than variables the group fails. With just as many, every value must be used, so one
 * that has a single place left goes there: the "hidden single" of sudoku. */
#include "auto/books.h"

/* The values of a group have to line up in one word. */
static bool is_group(const Network *network, const Constraint *constraint)
{
    if (!constraint->means_different || constraint->count < 3 || constraint->count > 64)
        return false;
    for (int i = 0; i < constraint->count; i++) {
        const int var = member(constraint, i);

        if (network->size[var] > 64 || network->low[var] != network->low[member(constraint, 0)])
            return false;
    }
    return true;
}

/* With no branch, since whether a group is stirred already cannot be guessed. */
static void stir(Booster *booster, int index)
{
    booster->stirred[booster->stirred_count] = index;
    booster->stirred_count += booster->is_group[index] & !booster->is_stirred[index];
    booster->is_stirred[index] = true;
}

void groups_start(BtSearch *search)
{
    const Network *network = search->network;
    Booster *booster = search->booster;

    booster->is_group = g_new0(bool, network->constraint_count);
    booster->is_stirred = g_new0(bool, network->constraint_count);
    booster->stirred = g_new(int, (size_t)network->constraint_count + 1);
    for (int index = 0; index < network->constraint_count; index++) {
        booster->is_group[index] = is_group(network, constraint_of(search, index));
        stir(booster, index);
    }
    booster->has_groups = booster->stirred_count > 0;
}

bool take_from_group(BtSearch *search, int index, int var, int value)
{
    const Constraint *group = constraint_of(search, index);
    const int place = value - search->domains[var].low;
    guint64 holders = 0;

    count_checks(search, group->count - 1);
    for (int i = 0; i < group->count; i++)
        holders |= (*domain_of(search, member(group, i)) >> place & (member(group, i) != var)) << i;
    for (; holders; holders &= holders - 1)
        if (!strike_some(search, member(group, __builtin_ctzll(holders)), 0,
                         G_GUINT64_CONSTANT(1) << place, index, var))
            return false;
    return true;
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
        decided |= values * (domain_size(search, member(group, i)) == 1);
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

    if (!booster->has_groups)
        return true;
    for (; *scanned < search->trail.count; ++*scanned)
        FOR_EACH_TIE (tie, search->network, search->trail.items[*scanned].variable)
            stir(booster, *tie);
    while (booster->stirred_count > 0) {
        const int index = booster->stirred[--booster->stirred_count];

        booster->is_stirred[index] = false;
        alive = alive && scan_group(search, index);
    }
    return alive;
}
