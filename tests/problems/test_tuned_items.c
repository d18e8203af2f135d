/* The tuned code of `knapsack` and `subset-sum`. */
#include "support/tuned.h"

enum { MOST_ITEMS = 90 };

typedef struct {
    int count, capacity;
    int profits[MOST_ITEMS], weights[MOST_ITEMS];
} Sack;

/* Profits are either unrelated to the weights, or close to them. */
static const char *random_sack(Sack *sack, GRand *random)
{
    const int highest = g_rand_boolean(random) ? 4 : 60, spread = between(random, 0, 4);
    GString *words = g_string_new("knapsack");

    for (int i = 0; i < sack->count; i++) {
        sack->weights[i] = between(random, 0, highest);
        sack->profits[i] = spread > 2 ? between(random, -2, highest)
                                      : sack->weights[i] + between(random, -spread, spread);
    }
    sack->capacity = between(random, 0, sack->count * highest * 2 / 3);
    append_list(words, "profits", sack->profits, sack->count);
    append_list(words, "weights", sack->weights, sack->count);
    append_list(words, "capacity", &sack->capacity, 1);
    return until_test_ends(g_string_free(words, FALSE), g_free);
}

Test(tuned_items, packings_are_those_of_backtracking)
{
    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Sack sack = {.count = between(random, 1, 11)};

        expect_as_backtracking(random_sack(&sack, random), "bt");
    }
}

Test(tuned_items, larger_packings_score_and_count_what_the_table_says)
{
    for (guint32 seed = 0; seed < 100; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Sack sack = {.count = between(random, 25, 60)};
        BtModel *model = model_of(random_sack(&sack, random));
        g_autofree Cheapest *by_weight = g_new0(Cheapest, sack.capacity + 1);
        Cheapest best = {0};

        by_weight[0].ways = 1;
        for (int i = 0; i < sack.count; i++)
            for (int weight = sack.capacity; weight >= sack.weights[i]; weight--)
                relax_entry(&by_weight[weight], by_weight[weight - sack.weights[i]],
                            -sack.profits[i]);
        for (int weight = 0; weight <= sack.capacity; weight++)
            relax_entry(&best, by_weight[weight], 0);
        cr_assert(count_with(model, "auto")->count == (BtCount)best.ways, "%u", seed);
        for (gint64 wanted = 1; wanted <= 2; wanted++) {
            const BtResult *result = solved(model, BT_OPTIONS(.solutions = wanted));

            cr_assert_eq(result->objective, -best.cost, "%u", seed);
            cr_assert_eq((gint64)result->count, MIN(wanted, best.ways), "%u", seed);
        }
    }
}

/* Large items make the bits wrap round. The target is most often a sum of some of them. */
Test(tuned_items, subsets_are_those_of_backtracking)
{
    static const int ranges[] = {3, 70, 5000, 100000000};

    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) words = g_string_new("subset-sum");
        const int count = between(random, 1, 12), highest = ranges[seed % 4];
        const int lowest = seed % 3 == 0 ? -highest : 0,
                  unit = highest < 100 ? between(random, 1, 3) : 1;
        int items[MOST_ITEMS], target = seed % 5 == 0 ? between(random, -9, 9) : 0;

        for (int i = 0; i < count; i++) {
            items[i] = unit * between(random, lowest, highest);
            target += g_rand_boolean(random) ? items[i] : 0;
        }
        append_list(words, "items", items, count);
        append_list(words, "target", &target, 1);
        expect_as_backtracking(words->str, "bt");
    }
}

/* The first solution in order, by a table of the sums that the last items can make; or "". */
static const char *first_subset(const int *items, int count, int target)
{
    const int width = target + 1;
    g_autofree bool *makes = g_new0(bool, (count + 1) * width);
    GString *first = g_string_new("");

    makes[count * width] = true;
    for (int i = count - 1; i >= 0; i--) {
        const bool *later = makes + (i + 1) * width;

        for (int sum = 0; sum <= target; sum++)
            makes[i * width + sum] = later[sum] || (sum >= items[i] && later[sum - items[i]]);
    }
    for (int i = 0, rest = target; i < count && makes[target]; i++) {
        const bool takes = rest >= items[i] && makes[(i + 1) * width + rest - items[i]];

        g_string_append_printf(first, "%d%c", takes, i + 1 < count ? ' ' : '\n');
        rest -= takes ? items[i] : 0;
    }
    return until_test_ends(g_string_free(first, FALSE), g_free);
}

/* Nearly all the items have a common divisor, and in every other instance they are close in size.
 */
Test(tuned_items, among_many_items_the_first_subset_is_that_of_the_table)
{
    for (guint32 seed = 0; seed < 150; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) words = g_string_new("subset-sum");
        const int count = between(random, 20, 50), unit = between(random, 1, 7);
        int items[MOST_ITEMS], total = 0;

        for (int i = 0; i < count; i++) {
            items[i] = unit * between(random, seed % 2 == 0 ? 0 : 290, 300);
            items[i] += between(random, 0, count) == 0 ? 1 : 0;
            total += items[i];
        }

        const int target = between(random, 0, total);
        const char *right = first_subset(items, count, target);

        append_list(words, "items", items, count);
        append_list(words, "target", &target, 1);
        cr_assert_str_eq(solutions_with(model_of(words->str), BT_OPTIONS(.solutions = 1)), right,
                         "%s", words->str);
        cr_assert((count_with(model_of(words->str), "auto")->count == 0) == !*right);
    }
}

Test(tuned_items, a_count_too_large_to_hold_is_an_error)
{
    const char *ones = "$(yes 1 | head -200 | paste -sd,)";

    /* 100 choose 50 */
    assert_contains(
        shell("backtrack count subset-sum $(yes 1 | head -100 | paste -sd,) 50 --format json").out,
        "100891344545564193334812497256");
    assert_refused(shell("backtrack count subset-sum %s 100", ones), "too many solutions");
    assert_refused(shell("backtrack count knapsack %s %s 100", ones, ones), "too many solutions");
}

Test(tuned_items, an_interrupted_run_gives_its_best_so_far_and_claims_nothing)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Sack sack = {.count = MOST_ITEMS};

    expect_best_so_far(random_sack(&sack, random));
}
