/* The tuned code of pentominoes and crosswords, and the solutions that need no search. */
#include "support/tuned.h"

/* The counts of Haselgrove (1960) and Bouwkamp (1969). */
Test(tuned_fillings, the_pentomino_rectangles_have_their_published_counts)
{
    static const int rows[] = {3, 4, 5, 6, 20}, unique[] = {2, 368, 1010, 2339, 2};

    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *words = g_strdup_printf("pentominoes %d", rows[i]);

        cr_expect(run_with(model_of(words), BT_OPTIONS(.unique = true))->count ==
                  (BtCount)unique[i]);
    }
    for (const char *const *words =
             BT_WORDS("pentominoes 5 LPTUVXY", "pentominoes 3 FPUXLY", "pentominoes 5 FLPUX");
         *words; words++)
        cr_expect(count_with(model_of(*words), "auto")->count ==
                  count_with(model_of(*words), "bt")->count);
}

Test(tuned_fillings, the_coverings_by_pentominoes_are_listed_as_backtracking_lists_them)
{
    for (const char *const *words = BT_WORDS("pentominoes 5 LPTUVXY", "pentominoes 3 FPUXLY",
                                             "pentominoes 5 LPTVY", "pentominoes 2 PU");
         *words; words++)
        cr_expect_str_eq(solutions_with(model_of(*words), BT_OPTIONS()),
                         solutions_with(model_of(*words), BT_OPTIONS(.strategy = "bt")));
}

/* ---- Crosswords ---- */

/* A grid with some black squares and given letters, and words of few letters, so that many fit. */
static const char *random_crossword(GRand *random)
{
    static const char *const letters[] = {"a", "b", "é", "c", "d", "e"};
    const int rows = between(random, 3, 4), columns = between(random, 3, 4);
    GString *words = g_string_new("crossword grid=___");

    for (int cell = 3; cell < rows * columns; cell++)
        g_string_append_printf(words, "%s%c", cell % columns == 0 ? "/" : "",
                               "____________##ab"[between(random, 0, 15)]);
    g_string_append(words, " words=ab");
    for (int length = 2; length <= 4; length++)
        for (int word = 0; word < 6 * length * length; word++)
            for (int place = 0; place < length; place++)
                g_string_append_printf(words, "%s%s", place == 0 ? "," : "",
                                       letters[between(random, 0, G_N_ELEMENTS(letters) - 1)]);
    return until_test_ends(g_string_free(words, FALSE), g_free);
}

Test(tuned_fillings, crosswords_have_the_fillings_of_forward_checking)
{
    enum { SHARDS = 3, FEW = 5 };
    int tuned = 0, unsolvable = 0;

    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        BtModel *model = model_of(random_crossword(random));
        const BtCount right = count_with(model, "fc+mrv")->count;
        const BtResult *counted = run_with(model, BT_OPTIONS(.threads = 2));
        BtCount shared = 0;

        cr_assert(counted->count == right, "%u", seed);
        cr_assert(solved(model, BT_OPTIONS(.solutions = FEW))->count == MIN(right, FEW), "%u",
                  seed);
        for (int shard = 1; shard <= SHARDS; shard++)
            shared += run_with(model, BT_OPTIONS(.shard = shard, .shard_count = SHARDS))->count;
        cr_assert(shared == right, "%u", seed);
        tuned += counted->has_nodes ? 0 : 1;
        unsolvable += right == 0 && !counted->has_nodes ? 1 : 0;
    }
    cr_expect(tuned >= 20 && unsolvable > 0 && unsolvable < tuned, "%d, %d", tuned, unsolvable);
}

/* This grid is hard enough for restarts, both before its first filling and when it has none. */
Test(tuned_fillings, restarts_neither_lose_nor_repeat_a_filling)
{
    for (guint32 seed = 0; seed < 3; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) words = g_string_new("crossword grid=____/____/____/____ words=");

        for (int i = 0; i < 4 * 110; i++)
            g_string_append_printf(words, "%s%c", i > 0 && i % 4 == 0 ? "," : "",
                                   between(random, 'a', 'h'));

        BtModel *model = model_of(words->str);
        const BtResult *result = solved(model, BT_OPTIONS(.solutions = 1000));

        cr_assert_str_eq(solutions_with(model, BT_OPTIONS()),
                         solutions_with(model, BT_OPTIONS(.strategy = "fc")), "%u", seed);
        cr_assert(!result->has_nodes && result->count == count_with(model, "fc+mrv")->count, "%u",
                  seed);
    }
}

/* ---- One large solution ---- */

static void expect_one_without_search(const char *words)
{
    const BtResult *result = solved(model_of(words), BT_OPTIONS(.solutions = 1));

    cr_expect(result->count == 1 && !result->has_nodes, "%s", words);
}

Test(tuned_fillings, each_langford_pairing_of_the_formula_is_valid)
{
    for (int n = 27; n <= 100; n += n % 4 == 0 ? 3 : 1)
        expect_one_without_search(until_test_ends(g_strdup_printf("langford %d", n), g_free));
}

Test(tuned_fillings, a_knight_tours_a_large_board_from_any_square_of_the_right_colour)
{
    for (int n = 9; n <= 30; n++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(n);
        const int row = between(random, 1, n), column = n % 2 == 0 ? between(random, 1, n) : row;
        g_autofree char *words = g_strdup_printf("knights-tour %d start=%d,%d", n, row, column);

        expect_one_without_search(words);
    }
}

Test(tuned_fillings, permutations_are_counted_until_there_are_too_many)
{
    expect_one_without_search("permutations 300");
    cr_expect(count_with(model_of("permutations 7"), "auto")->count ==
              count_with(model_of("permutations 7"), "bt")->count);
    /* OEIS A000142 */
    cr_expect(run_with(model_of("permutations 20"), BT_OPTIONS(.threads = 2))->count ==
              2432902008176640000);
    assert_refused(shell("backtrack count permutations 35"), "too many solutions");
}
