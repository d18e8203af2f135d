/* Carrying the holes of one domain over to another, a word at a time. */
#include "store/store.h"

/* Where nogoods are learnt, holes are carried over only to a domain this narrow. */
enum { MOST_WITH_LISTED_HOLES = 64 };

HOT guint64 values_from(const Domain *domain, gint64 start)
{
    const gint64 word = word_of(domain, start);
    const int shift = (int)((start - domain->origin) & 63);

    if (domain->is_small)
        return word == 0    ? domain->bits >> shift
               : word == -1 ? domain->bits << 1 << (63 - shift)
                            : 0;
    return wide_word(domain, word) >> shift | wide_word(domain, word + 1) << 1 << (63 - shift);
}

guint64 values_down_from(const Domain *domain, gint64 start)
{
    return reversed_bits(values_from(domain, start - 63));
}

bool keep_image(BtStore *store, int var, int other, bool negated, gint64 offset)
{
    const Domain *domain = &store->domains[var], *from = &store->domains[other];

    if (!keep_range(store, var, offset + (negated ? -from->max : from->min),
                    offset + (negated ? -from->min : from->max)))
        return false;
    if (from->size > from->max - from->min || !is_narrow(domain))
        return true;
    /* A nogood would have to list the holes one by one. */
    if (store->history && store->level > 0 && domain->max - domain->min > MOST_WITH_LISTED_HOLES)
        return true;
    for (gint64 word = word_of(domain, domain->min); word <= word_of(domain, domain->max); word++) {
        const gint64 start = domain->origin + 64 * word;

        if (!discard_values(store, var, word,
                            ~(negated ? values_down_from(from, offset - start)
                                      : values_from(from, start - offset))))
            return false;
    }
    return true;
}
