/* What a count remembers: in how many ways its search can go on from a state. A state is the set of
 * things that are left, which is not empty, and a tag for whatever else matters. While it is of
 * use, the table grows, to 64 MiB. It forgets what does not fit, which is then counted again. */
#pragma once

#include <backtrack.h>

enum { MEMO_MOST_THINGS = 64 };

typedef struct {
    guint64 left, tag;
    BtCount count;
} Memo;

/* It starts as {0}. Free the slots. */
typedef struct {
    Memo *slots;
    guint64 size, kept, found; /* slots; and how often a state was kept, and found */
} Memos;

/* NULL if that state is not remembered. */
const Memo *memos_find(Memos *memos, guint64 left, guint64 tag);
void memos_keep(Memos *memos, Memo memo);

static inline guint64 only(int thing)
{
    return (guint64)1 << thing;
}
