/* Look-ahead for `auto`. It goes further than forward checking where that is cheap: a variable
 * with one value left prunes its neighbours at once, without waiting for its turn. */
#include "auto/books.h"

/* An each-step constraint filters its unset variables only when they are this few. */
enum { FEW_UNSET = 10 };

bool strike_some(BtSearch *search, int var, int word, guint64 bits, int constraint, int source)
{
    bits &= domain_of(search, var)[word];
    if (!bits)
        return true;
    strike(search, var, word, bits, constraint, source);
    if (domain_size(search, var) == 1)
        PUSH(search->booster->decided, var);
    if (!bt_wiped_out(search, var))
        return true;
    note_wipe_out(search, var, source);
    return false;
}

/* One check for each value. For a pair, `source` has the value `source_value`. */
static bool filter(BtSearch *search, int index, int var, int source, int source_value)
{
    const Constraint *constraint = constraint_of(search, index);
    const int low = search->network->low[var];

    for (int word = 0; 64 * word < search->network->size[var]; word++) {
        guint64 failing = 0;

        for (guint64 rest = domain_of(search, var)[word]; rest; rest &= rest - 1) {
            const int value = low + 64 * word + __builtin_ctzll(rest);
            bool passed = false;

            if (constraint->kind == PAIRS) {
                count_checks(search, 1);
                passed = test_pair(&search->context, constraint, var, value, source, source_value);
            } else {
                passed = would_pass(search, constraint, var, value, source);
            }
            failing |= passed ? 0 : rest & -rest;
        }
        if (search->context.stopped)
            return true;
        if (!strike_some(search, var, word, failing, index, source))
            return false;
    }
    return true;
}

static bool keep_apart(BtSearch *search, int index, int var, int value)
{
    const Constraint *constraint = constraint_of(search, index);

    if (search->booster->is_group[index])
        return take_from_group(search, index, var, value);
    count_checks(search, constraint->count - 1);
    for (int i = 0; i < constraint->count; i++) {
        const int other = member(constraint, i);
        const guint place = (guint)value - (guint)search->domains[other].low;

        if (other != var && in_domain(search, other, value) &&
            !strike_some(search, other, (int)(place / 64), G_GUINT64_CONSTANT(1) << place % 64,
                         index, var))
            return false;
    }
    return true;
}

static bool filter_partners(BtSearch *search, int index, int var, int value)
{
    const Constraint *constraint = constraint_of(search, index);

    for (int i = 0; i < constraint->count; i++) {
        const int other = member(constraint, i);

        if (other != var && is_unset(search, other) && !filter(search, index, other, var, value))
            return false;
    }
    return true;
}

/* Applies every constraint between two variables to the neighbours of one with one value left. */
static bool tell_neighbours(BtSearch *search, int var)
{
    const Booster *booster = search->booster;
    const int place = first_index(search, var), value = search->network->low[var] + place;

    if (booster->has_masks[var]) {
        const Span row = masks_of(search, var, place);

        count_checks(search, row.end - row.start);
        for (int i = row.start; i < row.end; i++) {
            const Mask *mask = &booster->masks.items[i];

            if (is_unset(search, mask->variable) &&
                !strike_some(search, mask->variable, mask->word, ~mask->allowed, mask->constraint,
                             var))
                return false;
        }
    }
    FOR_EACH_TIE (tie, search->network, var) {
        const Constraint *constraint = constraint_of(search, *tie);

        if (constraint->kind != PAIRS || booster->is_tabled[*tie])
            continue;
        if (!(constraint->means_different ? keep_apart : filter_partners)(search, *tie, var, value))
            return false;
    }
    return true;
}

static bool settle(BtSearch *search)
{
    Booster *booster = search->booster;
    Cursors *cursors = &booster->cursors[search->level];

    do {
        while (booster->decided.count > 0 && !search->context.stopped)
            if (!tell_neighbours(search, booster->decided.items[--booster->decided.count]))
                return false;
        if (!scan_groups(search, &cursors->scanned))
            return false;
    } while (booster->decided.count > 0 && !search->context.stopped);
    return true;
}

static bool apply_scope(BtSearch *search, int index, int var)
{
    const Constraint *constraint = constraint_of(search, index);
    const int unset = search->unset_in[index];

    /* The newest value has passed already if it was filtered, as it was with so few unset. */
    if (constraint->kind == EACH_STEP && unset >= FEW_UNSET - 1 && var != BT_NO_VARIABLE) {
        count_checks(search, 1);
        if (!test_scope(&search->context, constraint)) {
            note_failure(search, index, var, BT_NO_VARIABLE);
            note_wipe_out(search, var, BT_NO_VARIABLE);
            return false;
        }
    }
    if (unset == 0 || unset >= (constraint->kind == EACH_STEP ? FEW_UNSET : 2))
        return true;
    for (int i = 0; i < constraint->count; i++)
        if (is_unset(search, constraint->vars[i]) &&
            !filter(search, index, constraint->vars[i], var, 0))
            return false;
    return true;
}

static bool apply_prefix_tests(BtSearch *search)
{
    const GArray *tests = search->network->prefix_tests;

    for (guint i = 0; i < tests->len && search->unset_count > 0; i++)
        if (!filter(search, g_array_index(tests, int, i), first_unset_variable(search),
                    BT_NO_VARIABLE, 0))
            return false;
    return true;
}

/* Makes a set variable's domain its one value. */
static void narrow(BtSearch *search, int var)
{
    const int place = search->context.values[var] - search->network->low[var];

    for (int word = 0; domain_size(search, var) > 1; word++) {
        const guint64 kept = word == place / 64 ? G_GUINT64_CONSTANT(1) << place % 64 : 0;

        strike_some(search, var, word, ~kept, 0, var);
    }
}

bool propagate(BtSearch *search)
{
    Booster *booster = search->booster;
    const int var = this_frame(search)->variable;

    booster->cursors[search->level] = booster->cursors[search->level - 1];
    booster->decided.count = 0;
    narrow(search, var);
    if (!settle(search))
        return false;
    FOR_EACH_TIE (tie, search->network, var)
        if (constraint_of(search, *tie)->kind != PAIRS && !booster->is_tabled[*tie] &&
            !apply_scope(search, *tie, var))
            return false;
    return apply_prefix_tests(search) && settle(search);
}

bool propagate_at_root(BtSearch *search)
{
    const Network *network = search->network;
    Booster *booster = search->booster = g_new0(Booster, 1);

    booster->cursors = g_new0(Cursors, (size_t)network->variable_count + 1);
    choose_start(search);
    groups_start(search);
    for (int var = 0; var < network->variable_count; var++) {
        if (network->size[var] == 1)
            PUSH(booster->decided, var);
        else if (!is_unset(search, var))
            narrow(search, var);
    }
    for (int index = 0; index < network->constraint_count; index++) {
        const ConstraintKind kind = constraint_of(search, index)->kind;

        if ((kind == SCOPE || kind == EACH_STEP) && !apply_scope(search, index, BT_NO_VARIABLE))
            return false;
    }
    tables_start(search);
    return apply_prefix_tests(search) && settle(search);
}

void booster_free(Booster *booster)
{
    if (!booster)
        return;

    void *const arrays[] = {
        booster->cursors,      booster->decided.items,
        booster->is_tabled,    booster->has_masks,
        booster->rows,         booster->masks.items,
        booster->root_domains, booster->is_group,
        booster->is_stirred,   booster->stirred,
        booster->degree,       booster->owns_dead_ends ? booster->dead_ends : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_free(arrays[i]);
    bulk_free(booster->bulk);
    g_free(booster);
}
