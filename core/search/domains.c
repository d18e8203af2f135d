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

        search->domains[var] = (Domain){words,
                                        words && size > 0 && size < 64,
                                        network->low[var],
                                        size,
                                        size,
                                        .last_pruning = -1};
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

G_GNUC_NO_INLINE static bool find_from(const Domain *domain, guint index, int *value)
{
    for (; index < (guint)domain->size; index = (index | 63) + 1) {
        const guint64 rest = domain->words ? domain->words[index / 64] >> index % 64 : 1;

        if (rest) {
            *value = domain->low + (int)index + __builtin_ctzll(rest);
            return true;
        }
    }
    return false;
}

HOT bool bt_next_in_domain(const BtSearch *search, int var, int *value)
{
    const Domain *domain = &search->domains[var];
    const guint index = *value == BT_UNSET ? 0 : (guint)*value - (guint)domain->low + 1;

    if (G_UNLIKELY(!domain->is_one_word)) {
        int found = *value; /* a copy, so that the caller's can stay in a register */
        const bool any = find_from(domain, index, &found);

        *value = found;
        return any;
    }

    const guint64 rest = domain->words[0] >> index % 64;
    if (rest)
        *value = domain->low + (int)index + __builtin_ctzll(rest);
    return rest != 0;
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

static inline void strike_counted(BtSearch *search, int var, int word, guint64 bits, int count,
                                  int constraint, int source)
{
    Domain *domain = &search->domains[var];

    PUSH(search->trail, (Pruning){domain->words[word], domain->left, var, word, constraint, source,
                                  search->level, domain->last_pruning});
    domain->last_pruning = search->trail.count - 1;
    domain->words[word] &= ~bits;
    domain->left -= count;
    if (search->ranking)
        ranking_touch(search->ranking, var);
    if (search->listener && is_unset(search, var))
        emit_prunings(search, var, word, bits);
}

HOT void strike(BtSearch *search, int var, int word, guint64 bits, int constraint, int source)
{
    strike_counted(search, var, word, bits, count_bits(bits), constraint, source);
}

void undo_pruning(BtSearch *search, int trail_length)
{
    for (int i = search->trail.count - 1; i >= trail_length; i--) {
        const Pruning pruning = search->trail.items[i];
        Domain *domain = &search->domains[pruning.variable];

        domain->words[pruning.word] = pruning.word_before;
        domain->left = pruning.left_before;
        domain->last_pruning = pruning.previous;
        if (search->ranking)
            ranking_touch(search->ranking, pruning.variable);
    }
    search->trail.count = trail_length;
}

HOT void bt_prune(BtSearch *search, const BtArc *arc, int value)
{
    const guint index = (guint)value - (guint)search->domains[arc->future].low;

    if (G_UNLIKELY(!search->words))
        strategy_fault(search, "calls bt_prune, but lacks the trait BT_PRUNES_DOMAINS");
    else if (in_domain(search, arc->future, value))
        strike_counted(search, arc->future, (int)(index / 64), G_GUINT64_CONSTANT(1) << index % 64,
                       1, arc->constraint, arc->source);
}

bool bt_wiped_out(BtSearch *search, int var)
{
    if (domain_size(search, var) > 0)
        return false;
    search->failure = (Failure){.cause = BT_CAUSE_WIPE_OUT, .variable = var};
    return true;
}
