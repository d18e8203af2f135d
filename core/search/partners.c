/* The verbs for an arc between two variables: a test of one pair of values, and a record of each
 * value's last support, as AC-2001 keeps it (Bessiere and Regin, 2001). */
#include "search/parts.h"

enum { MOST_SUPPORTS = 1 << 26 };

/* The last supports on one arc: a cell for each value, which the trail puts back. */
typedef struct {
    Check arc;
    gint64 cells[];
} Supports;

int bt_partner(BtSearch *search, const BtArc *arc)
{
    if (!is_real_arc(search, "bt_partner", arc))
        return BT_NO_VARIABLE;

    const Constraint *constraint = constraint_of(&search->store, arc->constraint);
    for (int i = 0; arity(constraint, check_of(arc)) == 2 && i < 2; i++) {
        const int other = checked_variable(constraint, check_of(arc), i);

        if (other != arc->future && is_unset(&search->store, other))
            return other;
    }
    return BT_NO_VARIABLE;
}

bool bt_allows_pair(BtSearch *search, const BtArc *arc, int value, int partner_value)
{
    const int partner = bt_partner(search, arc);

    if (partner == BT_NO_VARIABLE) {
        strategy_fault(search, "calls bt_allows_pair on an arc for which bt_partner gives no "
                               "variable; use bt_has_support");
        return true;
    }
    if (!is_value(search, "bt_allows_pair", arc->future, value) ||
        !is_value(search, "bt_allows_pair", partner, partner_value))
        return true;

    int *values = search->store.context.values;
    values[partner] = partner_value;
    const bool passed = allows(&search->store, check_of(arc), value);
    values[partner] = BT_UNSET;
    return passed;
}

static guint hash_arc(const void *key)
{
    const Check *arc = key;

    return ((guint)arc->constraint * 7919 + (guint)arc->variable) * 7919 + (guint)arc->other;
}

static gboolean is_same_arc(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Check)) == 0;
}

/* NULL on a fault. */
static gint64 *cell_of(BtSearch *search, const char *verb, const BtArc *arc, int value)
{
    if (!is_real_arc(search, verb, arc) || !is_value(search, verb, arc->future, value))
        return NULL;
    if (!search->supports)
        search->supports = g_hash_table_new_full(hash_arc, is_same_arc, g_free, NULL);

    const Domain *domain = &search->store.domains[arc->future];
    const Check key = check_of(arc);
    Supports *supports = g_hash_table_lookup(search->supports, &key);
    if (!supports) {
        if ((search->support_count += domain->span) > MOST_SUPPORTS) {
            context_fail(&search->store.context, BT_ERROR_LIMIT,
                         "%s is too large: a table of supports would pass 512 MiB",
                         model_of(search)->info.title);
            return NULL;
        }
        supports = g_malloc(sizeof *supports + (size_t)domain->span * sizeof(gint64));
        supports->arc = key;
        for (gint64 i = 0; i < domain->span; i++)
            supports->cells[i] = BT_UNSET;
        g_hash_table_add(search->supports, supports);
    }
    return &supports->cells[value - domain->origin];
}

int bt_last_support(BtSearch *search, const BtArc *arc, int value)
{
    const gint64 *cell = cell_of(search, "bt_last_support", arc, value);

    return cell ? (int)*cell : BT_UNSET;
}

void bt_note_support(BtSearch *search, const BtArc *arc, int value, int support)
{
    gint64 *cell = cell_of(search, "bt_note_support", arc, value);

    if (cell && *cell != support)
        store_write_cell(&search->store, cell, support);
}
