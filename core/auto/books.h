/* What `auto` keeps beside an ordinary search. */
#pragma once

#include "auto/booster.h"
#include "search/search.h"

/* The values in one word of a variable's domain that some choice leaves. */
typedef struct {
    guint64 allowed;
    int variable, word;
    int constraint;
} Mask;

/* How far each list has been worked through, at one level. */
typedef struct {
    int single;    /* the trail, for variables with one value left */
    int scanned;   /* the trail, for groups to look at */
    int suggested; /* the problem's list of variables to start with */
} Cursors;

typedef struct Bulk Bulk;

struct Booster {
    Cursors *cursors;   /* by level */
    STACK(int) decided; /* variables just down to one value, whose neighbours have yet to hear */

    /* tables.c */
    bool *is_tabled; /* by constraint */
    bool *has_masks; /* by variable */
    Span *rows;      /* by choice: its masks */
    STACK(Mask) masks;
    guint64 *root_domains;

    /* groups.c */
    bool *is_group, *is_stirred; /* by constraint */
    int *stirred, stirred_count; /* the groups to look at again */
    bool has_groups;

    /* choose.c */
    double *degree;
    guint32 *dead_ends;
    bool owns_dead_ends;

    Bulk *bulk;
    bool tried_bulk;
};

/* The lowest value that a variable has left, counted from its first. */
static inline int first_index(const BtSearch *search, int var)
{
    const guint64 *words = domain_of(search, var);
    int word = 0;

    while (!words[word])
        word++;
    return 64 * word + __builtin_ctzll(words[word]);
}

/* propagate.c: strikes those of `bits` that are there. False on a wipe-out. */
bool strike_some(BtSearch *search, int var, int word, guint64 bits, int constraint, int source);

/* tables.c */
void tables_start(BtSearch *search);
Span masks_of(BtSearch *search, int var, int index);

/* groups.c */
void groups_start(BtSearch *search);
/* Strikes the value of `var` from the rest of its group. False on a wipe-out. */
bool take_from_group(BtSearch *search, int index, int var, int value);
/* Looks at the groups that have changed since `*scanned`. False if one of them fails. */
bool scan_groups(BtSearch *search, int *scanned);

/* choose.c */
extern const BtStrategy auto_ordering;
void choose_start(BtSearch *search);
void note_wipe_out(BtSearch *search, int var, int source);

/* bulk.c */
void bulk_free(Bulk *bulk);
