/* Sums of subsets by dynamic programming (Bellman, 1957). A set of bits says which sums the last
 * items can make, and one more item shifts it. Backtracking then takes an item only if the items
 * after it can make the rest, so it meets no dead end.
 *
 * A target past the end of the bits is dealt with by remainders: the shift wraps round. The bits
 * then rule out most dead ends, though not all, and the search meets them in the middle (Horowitz
 * and Sahni, 1974). */
#include "tuned/tuned.h"

enum {
    WORD_BITS = 64,
    BLOCK_WORDS = 16,
    MOST_WORDS = 262139,    /* a prime, so remainders spread well. The table then takes 64 MiB */
    MOST_COUNTED = 1 << 24, /* sums whose ways are counted, in 256 MiB */
    STEPS_BETWEEN_CHECKS = 1 << 16,
};

/* To take a negative item is to leave out its opposite, so here every size is 0 or more. All are
 * divided by their greatest common divisor. */
typedef struct {
    const int *items;
    int count;
    gint64 *sizes;
    gint64 *total_from; /* of the sizes from each item on */
    gint64 target;      /* -1 if it is plainly out of reach */
} Sums;

/* A word of the bits, once they have moved up by less than a word. */
static guint64 shifted(const guint64 *bits, gint64 word, int shift)
{
    return bits[word] << shift | bits[word - 1] >> 1 >> (WORD_BITS - 1 - shift);
}

/* Adds the shifted bits to words `low` to `high` of `made`, and notes `need` for each new one. It
 * goes downward, so `bits` may be `made`. Most blocks gain nothing, which vector code soon sees. */
static void add_sums(guint64 *made, const guint64 *bits, int shift, gint64 low, gint64 high,
                     int *needed, int need)
{
    for (gint64 top = high; top >= low; top -= BLOCK_WORDS) {
        const gint64 bottom = MAX(top - BLOCK_WORDS + 1, low);
        guint64 gained = 0;

        for (gint64 word = bottom; word <= top; word++)
            gained |= shifted(bits, word, shift) & ~made[word];
        if (!gained)
            continue;
        for (gint64 word = top; word >= bottom; word--) {
            guint64 fresh = shifted(bits, word, shift) & ~made[word];

            made[word] |= fresh;
            for (; fresh; fresh &= fresh - 1)
                needed[word * WORD_BITS + __builtin_ctzll(fresh)] = need;
        }
    }
}

/* For each sum, or remainder, how many of the last items it takes to make it, plus 1; 0 if all are
 * too few. It leaves out sums that the earlier items cannot lift to the target, and is cut short if
 * the job is stopped. Free it. */
static int *items_needed(BtJob *job, const Sums *sums, gint64 words)
{
    const bool wraps = sums->target >= words * WORD_BITS;
    int *needed = g_new0(int, words *WORD_BITS);
    g_autofree guint64 *both = g_new0(guint64, 3 * words); /* two copies to wrap, and then `made` */
    guint64 *made = both + 2 * words;

    made[0] = 1;
    needed[0] = 1;
    for (int item = sums->count - 1; item >= 0 && bt_job_continue(job, 0); item--) {
        const gint64 size = sums->sizes[item], skipped = size / WORD_BITS % words;
        const gint64 lowest =
            MAX(size, sums->target - sums->total_from[0] + sums->total_from[item]);
        const gint64 high = MIN(sums->total_from[item] / WORD_BITS, words - 1);

        if (size > sums->target)
            continue;
        if (wraps) {
            memcpy(both, made, words * sizeof *made);
            memcpy(both + words, made, words * sizeof *made);
        }
        add_sums(made, (wraps ? both + words : made) - skipped, (int)(size % WORD_BITS),
                 wraps ? 0 : lowest / WORD_BITS, high, needed, sums->count - item + 1);
    }
    return needed;
}

static gint64 common_divisor(gint64 a, gint64 b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

/* A divisor that nearly all sizes share leaves few remainders, and a small table shows which. Any
 * two sizes are likely to have that divisor, and a table of so many words wraps at a multiple of
 * it. */
static bool misses_by_remainder(BtJob *job, const Sums *sums)
{
    const gint64 words = common_divisor(sums->sizes[sums->count / 3], sums->sizes[sums->count / 2]);

    if (words == 0 || words > MIN(sums->target / WORD_BITS, MOST_WORDS) / BLOCK_WORDS)
        return false;

    g_autofree int *needed = items_needed(job, sums, words);

    return needed[sums->target % (words * WORD_BITS)] == 0;
}

/* What an item adds to the sum of sizes, with this value. */
static gint64 share(const Sums *sums, int item, int value)
{
    return (value == 1) == (sums->items[item] >= 0) ? sums->sizes[item] : 0;
}

/* About how many subsets there are, but no more than any table has entries. */
static gint64 subsets(const Sums *sums)
{
    return (gint64)1 << MIN(sums->count, 32);
}

/* The choice that is left once the first items have the value 1. */
static Sums after_taking(const Sums *sums, int taken)
{
    Sums rest = {sums->items + taken, sums->count - taken, sums->sizes + taken,
                 sums->total_from + taken, sums->target};

    for (int item = 0; item < taken; item++)
        rest.target -= share(sums, item, 1);
    return rest;
}

/* Backtracking, with 1 before 0, over the items after those that are taken. It is a loop, since
 * there may be more items than stack. False if it has tried them all, and more are wanted. */
static bool offer_subsets(BtJob *job, const Sums *whole, int taken)
{
    const Sums after = after_taking(whole, taken), *sums = &after;
    const gint64 words = CLAMP(MIN(sums->target, subsets(sums)) / WORD_BITS + 1, 1, MOST_WORDS);
    const gint64 modulus = words * WORD_BITS;
    g_autofree int *needed = items_needed(job, sums, words);
    g_autofree int *solution = g_new(int, whole->count);
    int *values = solution + taken;
    gint64 rest = sums->target;
    int item = 0;

    for (int i = 0; i < taken; i++)
        solution[i] = 1;
    for (guint64 step = 1; step % STEPS_BETWEEN_CHECKS != 0 || bt_job_continue(job, 0); step++) {
        const int need = rest >= 0 && rest <= sums->total_from[item] ? needed[rest % modulus] : 0;
        const bool can_finish = need > 0 && need - 1 <= sums->count - item;

        if (can_finish && item < sums->count) {
            values[item] = 1;
            rest -= share(sums, item++, 1);
            continue;
        }
        if (can_finish && !bt_job_offer(job, solution))
            return true;
        while (item > 0 && values[item - 1] == 0)
            rest += share(sums, --item, 0);
        if (item == 0)
            return false;
        values[item - 1] = 0;
        rest += share(sums, item - 1, 1) - share(sums, item - 1, 0);
    }
    return true;
}

/* How many of the first items can have the value 1, and leave the target in reach. */
static int greedy_count(const Sums *sums)
{
    gint64 rest = sums->target;

    for (int item = 0; item < sums->count; item++) {
        rest -= share(sums, item, 1);
        if (rest < 0 || rest > sums->total_from[item + 1])
            return item;
    }
    return sums->count;
}

/* Among many items, the first solution most often starts as greed does. What is then left of the
 * target needs only a small table. */
static bool solve(BtJob *job, const void *data)
{
    enum { SPARED_ITEMS = 8 };
    const Sums *sums = data;

    if (sums->target < 0 || misses_by_remainder(job, sums))
        return true;

    const int taken = bt_job_wanted(job) == 1 ? greedy_count(sums) - SPARED_ITEMS : 0;

    if (taken <= 0 || !offer_subsets(job, sums, taken))
        offer_subsets(job, sums, 0);
    return true;
}

/* Counts the ways to make each sum, if there are fewer sums than subsets. Else it lists them. */
static bool count(BtJob *job, const void *data)
{
    const Sums *sums = data;

    if (!takes_the_only_part(job) || sums->target < 0 || misses_by_remainder(job, sums))
        return true;

    /* What a subset leaves out is a subset too, and its sum may be the smaller. */
    const gint64 target = MIN(sums->target, sums->total_from[0] - sums->target);

    if (target >= MIN(subsets(sums), MOST_COUNTED))
        return solve(job, sums);

    g_autofree BtCount *ways = g_new0(BtCount, target + 1);

    ways[0] = 1;
    for (int item = 0; item < sums->count; item++) {
        const gint64 size = sums->sizes[item];
        const gint64 highest = MIN(target, sums->total_from[0] - sums->total_from[item + 1]);
        const gint64 lowest = MAX(size, target - sums->total_from[item + 1]);

        if (!bt_job_continue(job, (double)item / sums->count))
            return true;
        for (gint64 sum = highest; sum >= lowest; sum--)
            ways[sum] = add_counts(ways[sum], ways[sum - size]);
    }
    report_count(job, ways[target]);
    return true;
}

void subset_sum_tune(BtModel *model)
{
    Sums *sums = BT_NEW(model, Sums, 1);
    gint64 target = bt_int(model, "target"), unit = 0;

    sums->items = bt_ints(model, "items", &sums->count);
    sums->sizes = BT_NEW(model, gint64, sums->count);
    sums->total_from = BT_NEW(model, gint64, sums->count + 1);
    for (int item = 0; item < sums->count; item++) {
        unit = common_divisor(ABS(sums->items[item]), unit);
        target -= MIN(sums->items[item], 0);
    }
    unit = MAX(unit, 1);
    for (int item = sums->count - 1; item >= 0; item--) {
        sums->sizes[item] = ABS(sums->items[item]) / unit;
        sums->total_from[item] = sums->total_from[item + 1] + sums->sizes[item];
    }
    sums->target = target % unit == 0 && target / unit <= sums->total_from[0] ? target / unit : -1;
    bt_tuned_solver(model, solve, sums);
    bt_tuned_counter(model, count, sums);
}
