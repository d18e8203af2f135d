/* Making a store, setting its variables, and reading its trail. */
#include "store/store.h"

void store_init(BtStore *store, const Network *network, int base)
{
    const Derivations *derived = &network->model->derived;
    const int first = -1 - derived->all.count;

    *store =
        (BtStore){.context = context_of(network->model, base),
                  .network = network,
                  .level_of = new_filled(network->variable_count, UNSET_LEVEL),
                  .unset_count = network->variable_count,
                  .domains = g_new0(Domain, (size_t)(network->variable_count - first) + 1) - first,
                  .first_variable = first,
                  .merge_from = INT_MAX};
    context_start(&store->context);
    for (int var = first; is_derived(var); var++)
        store->domains[var] =
            domain_new(derived_of(derived, var)->range.low, derived_of(derived, var)->range.high);
    for (int var = 0; var < network->variable_count; var++)
        store->domains[var] =
            domain_new(network->low[var], (gint64)network->low[var] + network->size[var] - 1);
}

void store_clear(BtStore *store)
{
    for (int var = store->first_variable;
         store->hole_bytes > 0 && var < store->network->variable_count; var++)
        g_free(store->domains[var].holes);
    context_clear(&store->context);
    g_free(store->level_of);
    g_free(store->unset_in);
    g_free(store->domains + store->first_variable);
    g_free(store->trail.items);
}

static void add_to_unset_in(BtStore *store, int var, int change)
{
    FOR_EACH_CONSTRAINT (index, store->network, var)
        store->unset_in[*index] += change;
}

void store_count_unset(BtStore *store)
{
    store->unset_in = new_filled(store->network->constraint_count, 0);
    for (int var = 0; var < store->network->variable_count; var++)
        add_to_unset_in(store, var, is_unset(store, var));
}

HOT void store_set(BtStore *store, int var, int value, int level)
{
    store->level_of[var] = level;
    store->unset_count--;
    if (store->unset_in)
        add_to_unset_in(store, var, -1);
    touch(store, var);
    context_set(&store->context, var, value);
}

HOT void store_unset(BtStore *store, int var)
{
    context_unset(&store->context, var);
    touch(store, var);
    if (store->unset_in)
        add_to_unset_in(store, var, +1);
    store->unset_count++;
    store->level_of[var] = UNSET_LEVEL;
}

bool fail_check(BtStore *store, Check check)
{
    store->failure.cause = BT_CAUSE_CONFLICT;
    store->failure.check = check;
    store->failure.is_explained = false;
    return false;
}

bool next_lost_value(const Domain *now, const Change *change, gint64 from, gint64 *lost)
{
    gint64 last = change->max;

    if (change->word >= 0) {
        from = MAX(from, now->origin + 64 * (gint64)change->word);
        last = MIN(last, now->origin + 64 * (gint64)change->word + 63);
    }
    for (gint64 word = word_of(now, from); from <= last; from = now->origin + 64 * ++word) {
        /* A change to the bounds alone has left all between them as it was. */
        if (!now->is_small && change->word < 0 && from > now->min && from < now->max) {
            from = now->max;
            word = word_of(now, from);
        }

        const guint64 holes = word == change->word ? change->bits
                              : now->holes         ? now->holes->words[word]
                                                   : 0;
        const guint64 gone = (now->is_small ? change->bits : ~holes) & ~domain_word(now, word) &
                             bits_from(from - now->origin);
        if (gone) {
            *lost = now->origin + 64 * word + lowest_bit(gone);
            return *lost <= last;
        }
    }
    return false;
}
