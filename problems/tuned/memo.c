#include "memo.h"

enum { BUCKET = 4, FEWEST_SLOTS = 1 << 9, MOST_SLOTS = 1 << 21, GROWTH = 4 };
enum { FINDS_PER_SLOT = 6 }; /* before it grows, since a larger table is a slower one */

/* The few slots that may hold a state, by Fibonacci hashing. */
static Memo *bucket_of(const Memos *memos, guint64 left, guint64 tag)
{
    const guint64 golden = 0x9E3779B97F4A7C15, hash = (left * golden + tag) * golden;

    return memos->slots + (hash >> (64 - __builtin_ctzll(memos->size))) / BUCKET * BUCKET;
}

const Memo *memos_find(Memos *memos, guint64 left, guint64 tag)
{
    const Memo *bucket = memos->slots ? bucket_of(memos, left, tag) : NULL;

    for (int i = 0; bucket && i < BUCKET; i++)
        if (bucket[i].left == left && bucket[i].tag == tag) {
            memos->found++;
            return &bucket[i];
        }
    return NULL;
}

/* It takes the slot whose state has the fewest things left, as that is the soonest counted again.
 */
static void put(Memos *memos, Memo memo)
{
    Memo *bucket = bucket_of(memos, memo.left, memo.tag), *slot = bucket;
    int fewest = MEMO_MOST_THINGS;

    for (int i = 0; i < BUCKET; i++) {
        const int things = __builtin_popcountll(bucket[i].left);

        slot = things < fewest ? &bucket[i] : slot;
        fewest = MIN(things, fewest);
    }
    *slot = memo;
}

void memos_keep(Memos *memos, Memo memo)
{
    const bool is_crowded = 2 * memos->kept++ >= memos->size;

    if (is_crowded && memos->found >= FINDS_PER_SLOT * memos->size && memos->size < MOST_SLOTS) {
        g_autofree Memo *old = memos->slots;
        const guint64 old_size = memos->size;

        memos->size = MAX(GROWTH * old_size, FEWEST_SLOTS);
        memos->slots = g_new0(Memo, memos->size);
        for (guint64 i = 0; i < old_size; i++)
            if (old[i].left != 0)
                put(memos, old[i]);
    }
    put(memos, memo);
}
