/* Filtering a domain by a constraint's test, a word of values at a time. */
#include "propagation/arcs.h"

bool remove_disallowed(BtStore *store, Check check)
{
    const Domain *domain = &store->domains[check.variable];

    for (gint64 word = word_of(domain, domain->min); word <= word_of(domain, domain->max); word++) {
        guint64 failing = 0;

        for (guint64 rest = domain_word(domain, word); rest; rest &= rest - 1)
            if (!allows(store, check, (int)(domain->origin + 64 * word + lowest_bit(rest))))
                failing |= rest & -rest;
        if (is_stopped(store))
            return true;
        if (!remove_values(store, check.variable, word, failing))
            return false;
    }
    return true;
}
