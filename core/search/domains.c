/* The values that each variable has left, and the trail that puts them back. */
#include "search/search.h"

void domains_start(BtSearch *search)
{
    const Network *network = search->network;

    search->domains = g_new(guint64, word_count(network) + 1);
    memset(search->domains, 0xff, word_count(network) * sizeof(guint64));
    search->domain_size = g_memdup2(network->size, (network->variable_count + 1) * sizeof(int));
    search->last_pruning = g_new(int, (size_t)network->variable_count + 1);
    for (int var = 0; var < network->variable_count; var++) {
        const int size = network->size[var];

        search->last_pruning[var] = -1;
        if (size % 64 != 0)
            domain_of(search, var)[size / 64] = (G_GUINT64_CONSTANT(1) << size % 64) - 1;
    }
}

bool in_domain(const BtSearch *search, int var, int value)
{
    const guint index = (guint)value - (guint)search->network->low[var];

    return index < (guint)search->network->size[var] &&
           (!search->domains || (domain_of(search, var)[index / 64] >> index % 64 & 1));
}

int domain_size(const BtSearch *search, int var)
{
    return search->domains ? search->domain_size[var] : search->network->size[var];
}

bool bt_next_in_domain(const BtSearch *search, int var, int *value)
{
    const int low = search->network->low[var];
    const guint size = (guint)search->network->size[var];
    guint index = *value == BT_UNSET ? 0 : (guint)*value - (guint)low + 1;

    for (; index < size; index = (index | 63) + 1) {
        const guint64 rest = search->domains ? domain_of(search, var)[index / 64] >> index % 64 : 1;

        if (rest) {
            *value = low + (int)index + __builtin_ctzll(rest);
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

static void emit_prunings(BtSearch *search, int var, int word, guint64 bits)
{
    for (; bits; bits &= bits - 1) {
        BtEvent event = event_here(search, BT_EVENT_PRUNE);

        event.variable = var;
        event.value = search->network->low[var] + 64 * word + __builtin_ctzll(bits);
        emit(search, event);
    }
}

void strike(BtSearch *search, int var, int word, guint64 bits, int constraint, int source)
{
    domain_of(search, var)[word] &= ~bits;
    search->domain_size[var] -= count_bits(bits);
    PUSH(search->trail,
         (Pruning){bits, var, word, constraint, source, search->level, search->last_pruning[var]});
    search->last_pruning[var] = search->trail.count - 1;
    if (search->ranking)
        ranking_touch(search->ranking, var);
    if (search->listener && is_unset(search, var))
        emit_prunings(search, var, word, bits);
}

void undo_pruning(BtSearch *search, int trail_length)
{
    while (search->trail.count > trail_length) {
        const Pruning *pruning = &search->trail.items[--search->trail.count];

        domain_of(search, pruning->variable)[pruning->word] |= pruning->bits;
        search->domain_size[pruning->variable] += count_bits(pruning->bits);
        search->last_pruning[pruning->variable] = pruning->previous;
        if (search->ranking)
            ranking_touch(search->ranking, pruning->variable);
    }
}

void bt_prune(BtSearch *search, const BtArc *arc, int value)
{
    const guint index = (guint)value - (guint)search->network->low[arc->future];

    if (G_UNLIKELY(!search->domains))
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
