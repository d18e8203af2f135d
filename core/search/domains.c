/* The values that each variable has left, and the trail that puts them back. */
#include "search/search.h"

void domains_start(BtSearch *search)
{
    const Network *network = search->network;

    if (search->plan->strategy->traits & BT_PRUNES_DOMAINS) {
        search->words = g_new(guint64, word_count(network) + 1);
        memset(search->words, 0xff, word_count(network) * sizeof(guint64));
    }
    search->domains = g_new(Domain, (size_t)network->variable_count + 1);
    for (int var = 0; var < network->variable_count; var++) {
        const int size = network->size[var];
        guint64 *words = search->words ? search->words + network->first_word[var] : NULL;

        search->domains[var] = (Domain){words, network->low[var], size, size, .last_pruning = -1};
        if (words && size % 64 != 0)
            words[size / 64] = (G_GUINT64_CONSTANT(1) << size % 64) - 1;
    }
}

bool in_domain(const BtSearch *search, int var, int value)
{
    const Domain *domain = &search->domains[var];
    const guint index = (guint)value - (guint)domain->low;

    return index < (guint)domain->size &&
           (!domain->words || (domain->words[index / 64] >> index % 64 & 1));
}

HOT bool bt_next_in_domain(const BtSearch *search, int var, int *value)
{
    const Domain *domain = &search->domains[var];
    guint index = *value == BT_UNSET ? 0 : (guint)*value - (guint)domain->low + 1;

    for (; index < (guint)domain->size; index = (index | 63) + 1) {
        const guint64 rest = domain->words ? domain->words[index / 64] >> index % 64 : 1;

        if (rest) {
            *value = domain->low + (int)index + __builtin_ctzll(rest);
            return true;
        }
    }
    return false;
}

/* Most often one bit is struck, and a portable build has no instruction to count them. */
static int count_bits(guint64 bits)
{
    int count = 1;

    while (bits &= bits - 1)
        count++;
    return count;
}

G_GNUC_NO_INLINE static void emit_prunings(BtSearch *search, int var, int word, guint64 bits)
{
    for (; bits; bits &= bits - 1) {
        BtEvent event = event_here(search, BT_EVENT_PRUNE);

        event.variable = var;
        event.value = search->network->low[var] + 64 * word + __builtin_ctzll(bits);
        emit(search, event);
    }
}

HOT void strike(BtSearch *search, int var, int word, guint64 bits, int constraint, int source)
{
    Domain *domain = &search->domains[var];

    PUSH(search->trail,
         (Pruning){bits, var, word, constraint, source, search->level, domain->last_pruning});
    domain->last_pruning = search->trail.count - 1;
    domain->words[word] &= ~bits;
    domain->left -= count_bits(bits);
    if (search->ranking)
        ranking_touch(search->ranking, var);
    if (search->listener && is_unset(search, var))
        emit_prunings(search, var, word, bits);
}

void undo_pruning(BtSearch *search, int trail_length)
{
    while (search->trail.count > trail_length) {
        const Pruning *pruning = &search->trail.items[--search->trail.count];
        Domain *domain = &search->domains[pruning->variable];

        domain->words[pruning->word] |= pruning->bits;
        domain->left += count_bits(pruning->bits);
        domain->last_pruning = pruning->previous;
        if (search->ranking)
            ranking_touch(search->ranking, pruning->variable);
    }
}

HOT void bt_prune(BtSearch *search, const BtArc *arc, int value)
{
    const guint index = (guint)value - (guint)search->domains[arc->future].low;

    if (G_UNLIKELY(!search->words))
        strategy_fault(search, "calls bt_prune, but lacks the trait BT_PRUNES_DOMAINS");
    else if (in_domain(search, arc->future, value))
        strike(search, arc->future, (int)(index / 64), G_GUINT64_CONSTANT(1) << index % 64,
               arc->constraint, arc->source);
}

bool bt_wiped_out(BtSearch *search, int var)
{
    if (domain_size(search, var) > 0)
        return false;
    search->failure = (Failure){.cause = BT_CAUSE_WIPE_OUT, .variable = var};
    return true;
}
