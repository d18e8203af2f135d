/* Sets of values. A set is an array of ValueRun, the lowest first, so a million values cost no more
 * than one. The domains of a position are a GPtrArray, with a set for each variable. */
#pragma once

#include <backtrack.h>

typedef struct {
    int low, high;
} ValueRun;

/* The values of a variable from `low` to `high`. */
typedef struct {
    int variable, low, high;
} ValueRange;

typedef struct {
    const ValueRange *items;
    int count;
} ValueRanges;

/* What one revision of an arc has done. */
typedef struct {
    int constraint;
    int variable; /* that may lose values */
    int other;    /* the arc's other end, or BT_NO_VARIABLE if it has none or several */
    GArray *removed;
} Revision;

static inline ValueRanges ranges_in(const GArray *array)
{
    return (ValueRanges){(const ValueRange *)(void *)array->data, (int)array->len};
}

static inline ValueRun run_at(const GArray *set, guint index)
{
    return g_array_index(set, ValueRun, index);
}

GArray *set_new(void);
/* The values must be new to the set. */
void set_add(GArray *set, int low, int high);
/* Takes out the values from `low` to `high`, and adds those that were there to `removed`,
 * which may be NULL. */
void set_remove(GArray *set, gint64 low, gint64 high, GArray *removed);
bool set_has(const GArray *set, int value);
gint64 set_size(const GArray *set);

/* Such as bt_append_value. */
typedef void (*AppendValue)(GString *text, const BtModel *model, int var, int value, int base);

/* How values are written in a list. */
typedef struct {
    AppendValue append;
    const char *separator;
    int longest_run; /* a longer one is written as 1..100 */
} Listing;

void append_set(GString *text, const BtModel *model, int var, const GArray *set, int base,
                Listing listing);

/* The set of a variable's declared values, but for those among `removals`. */
GArray *domain_left(const BtModel *model, int var, ValueRanges removals);

/* The same for every variable. */
GPtrArray *domains_left(const BtModel *model, ValueRanges removals);

/* As declared, or as a search has them now. A variable that is set has only its value. */
GPtrArray *domains_declared(const BtModel *model, const int *values);
GPtrArray *domains_in_search(BtSearch *search);
GPtrArray *domains_copy(const GPtrArray *domains);
