/* The values that one variable has left.
 *
 * Every domain has its bounds and its size. A small one, declared with at most 64 values, also has
 * a bit for each value. A wide one has nothing more until it loses a value between its bounds; it
 * then gets a bit for each value, which marks the holes. The bounds are always values of the
 * domain, unless it is empty. */
#pragma once

#include "base/bits.h"

#include <stdbool.h>

/* The bounds of an empty domain: every value is below its min, and above its max. */
#define EMPTY_MIN G_MAXINT64
#define EMPTY_MAX G_MININT64

/* A bit is set for each value that has been removed from between the bounds. */
typedef struct {
    gint64 first_word, last_word; /* no word outside these has ever had a hole */
    guint64 words[];
} Holes;

typedef struct {
    gint64 min, max, size;
    guint64 bits;    /* of a small domain */
    gint64 origin;   /* the lowest value declared, which is bit 0 of word 0 */
    gint64 span;     /* how many values were declared */
    Holes *holes;    /* of a wide domain, or NULL */
    int last_change; /* its newest entry on the trail, or -1 */
    bool is_small;
} Domain;

Domain domain_new(gint64 low, gint64 high);

/* The number of the word that holds `value`. */
static inline gint64 word_of(const Domain *domain, gint64 value)
{
    return (value - domain->origin) >> 6;
}

guint64 wide_word(const Domain *domain, gint64 word);
gint64 wide_next(const Domain *domain, gint64 from);

/* The values left among origin + 64 word and the 63 after it. */
static inline guint64 domain_word(const Domain *domain, gint64 word)
{
    return domain->is_small ? domain->bits : wide_word(domain, word);
}

static inline bool domain_has(const Domain *domain, gint64 value)
{
    const guint64 index = (guint64)value - (guint64)domain->origin;

    if (domain->is_small)
        return (index < 64) & domain->bits >> (index & 63);
    if (value < domain->min || value > domain->max)
        return false;
    return !domain->holes ||
           !(domain->holes->words[word_of(domain, value)] & bit(value - domain->origin));
}

/* The lowest value that is at least `from`. False if there is none. */
static inline bool domain_next(const Domain *domain, gint64 from, gint64 *value)
{
    if (from > domain->max)
        return false;
    if (from <= domain->min)
        *value = domain->min;
    else if (domain->is_small)
        *value = from + lowest_bit(domain->bits >> (from - domain->origin));
    else
        *value = wide_next(domain, from);
    return true;
}

/* The highest value that is at most `from`. False if there is none. */
bool domain_previous(const Domain *domain, gint64 from, gint64 *value);

/* How many values of a wide domain are from `low` to `high`, which are within its bounds. */
gint64 wide_count(const Domain *domain, gint64 low, gint64 high);
