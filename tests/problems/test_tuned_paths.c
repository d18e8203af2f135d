/* The tuned code of circuits, knight's tours and mazes. */
#include "support/tuned.h"

/* So many edges at random, after a ring through all the vertices in a shuffled order, or a path. */
static const char *random_graph(GRand *random, int n, int edges, bool has_ring)
{
    GString *words = g_string_new("hamiltonian v0");
    g_autofree int *order = g_new0(int, n);

    for (int i = 1; i < n; i++) {
        const int place = between(random, 1, i);

        order[i] = order[place];
        order[place] = i;
    }
    for (int i = 1; i < (has_ring ? n + 1 : n); i++)
        g_string_append_printf(words, "-v%d", order[i % n]);
    for (int i = 0; i < edges; i++) {
        const int from = between(random, 0, n - 1);

        g_string_append_printf(words, ",v%d-v%d", from, (from + between(random, 1, n - 1)) % n);
    }
    return until_test_ends(g_string_free(words, FALSE), g_free);
}

Test(tuned_paths, circuits_are_those_of_backtracking)
{
    for (guint32 seed = 0; seed < 200; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const int n = between(random, 3, 10);

        expect_as_backtracking(random_graph(random, n, between(random, 1, 2 * n), false),
                               "bt+perm");
    }
}

/* A complete graph has (n - 1)! circuits, and a wheel of n spokes 2n. The wheels lie on both sides
 * of the size at which bit masks give out. */
Test(tuned_paths, complete_graphs_and_wheels_have_their_circuits_also_on_threads)
{
    g_autoptr(GString) words = g_string_new("hamiltonian v0");
    BtCount orders = 1;

    for (int n = 1; n < 14; n++) {
        for (int other = 0; other < n; other++)
            g_string_append_printf(words, ",v%d-v%d", other, n);
        orders *= n;
    }
    cr_expect(run_with(model_of(words->str), BT_OPTIONS(.threads = 2))->count == orders);
    for (int spokes = 62; spokes <= 65; spokes++) {
        g_string_assign(words, "hamiltonian v0");
        for (int n = 0; n < spokes; n++)
            g_string_append_printf(words, ",hub-v%d-v%d", n, (n + 1) % spokes);
        cr_expect(count_with(model_of(words->str), "auto")->count == (BtCount)2 * spokes);
    }
}

/* Listing them uses neither bit masks nor memos. */
Test(tuned_paths, the_circuits_of_a_larger_graph_are_as_many_as_are_listed)
{
    for (guint32 seed = 0; seed < 20; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const int n = between(random, 14, 20);
        BtModel *model = model_of(random_graph(random, n, n + 5, true));

        cr_assert(count_with(model, "auto")->count == solved(model, BT_OPTIONS())->count);
    }
}

Test(tuned_paths, a_circuit_that_is_hidden_in_a_large_graph_is_found)
{
    for (guint32 seed = 0; seed < 10; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const int n = between(random, 13, 150);

        cr_assert(
            solved(model_of(random_graph(random, n, n, true)), BT_OPTIONS(.solutions = 1))->count ==
            1);
    }
}

/* OEIS A165134: the 5 by 5 board has 1,728 tours in all. */
Test(tuned_paths, the_knights_tours_from_all_squares_add_up_also_on_threads)
{
    BtCount total = 0;

    for (int square = 0; square < 25; square++) {
        g_autofree char *words =
            g_strdup_printf("knights-tour 5 start=%d,%d", square / 5 + 1, square % 5 + 1);

        total += run_with(model_of(words), BT_OPTIONS(.threads = 2))->count;
    }
    cr_assert(total == 1728);
    expect_as_backtracking("knights-tour 1", "fc");
    expect_as_backtracking("knights-tour 4 start=2,1", "fc");
    cr_assert_str_eq(
        solutions_with(model_of("knights-tour 5 start=3,3"), BT_OPTIONS()),
        solutions_with(model_of("knights-tour 5 start=3,3"), BT_OPTIONS(.strategy = "fc")));
}

Test(tuned_paths, the_paths_of_a_maze_are_as_many_as_backtracking_finds)
{
    for (guint32 seed = 0; seed < 100; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) words = g_string_new("maze .");
        const int rows = between(random, 1, 4), columns = between(random, 1, 6);

        for (int cell = 1; cell < rows * columns; cell++) {
            g_string_append(words, cell % columns == 0 ? "/" : "");
            g_string_append_c(words, between(random, 0, 5) == 0 ? '#' : '.');
        }

        const BtModel *model = model_of(words->str);

        cr_assert(count_with(model, "auto")->count == count_with(model, "bt")->count, "%s",
                  words->str);
    }
}
