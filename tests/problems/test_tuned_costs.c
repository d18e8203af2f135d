/* The tuned code of `assignment` and `tsp`. */
#include "support/tuned.h"

enum { MOST_SIDE = 60 };

typedef struct {
    int rows, columns;
    int costs[MOST_SIDE][MOST_SIDE];
} Matrix;

/* With few or many values, of either sign, and with or without gaps. */
static void fill_at_random(Matrix *matrix, GRand *random, bool is_symmetric)
{
    const int highest = g_rand_boolean(random) ? 5 : 900, gaps = between(random, -4, 5);
    const int lowest = g_rand_boolean(random) ? 0 : -highest;

    for (int i = 0; i < matrix->rows; i++)
        for (int j = 0; j < matrix->columns; j++)
            if (is_symmetric && j < i)
                matrix->costs[i][j] = matrix->costs[j][i];
            else
                matrix->costs[i][j] =
                    between(random, 0, 9) < gaps ? GAP : between(random, lowest, highest);
}

/* `suffix` follows each cost. */
static const char *words_for(const char *problem, const Matrix *matrix, const char *suffix)
{
    GString *words = g_string_new(problem);

    g_string_append(words, " none=inf headings=none costs=");
    for (int i = 0; i < matrix->rows; i++)
        for (int j = 0; j < matrix->columns; j++) {
            g_string_append(words, j > 0 ? "," : i > 0 ? "/" : "");
            if (matrix->costs[i][j] == GAP)
                g_string_append(words, "inf");
            else
                g_string_append_printf(words, "%d%s", matrix->costs[i][j], suffix);
        }
    return until_test_ends(g_string_free(words, FALSE), g_free);
}

Test(tuned_costs, assignments_and_tours_are_those_of_backtracking)
{
    static const char *const suffixes[] = {"", ".25",
                                           "000000.000001"}; /* the last is near the limit */

    for (guint32 seed = 0; seed < 150; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Matrix matrix = {between(random, 2, 7), between(random, 2, 7), {{0}}};

        fill_at_random(&matrix, random, false);
        expect_as_backtracking(words_for("assignment", &matrix, suffixes[seed % 3]), "bt+perm");
        matrix.rows = matrix.columns = between(random, 2, 8);
        fill_at_random(&matrix, random, seed % 2 == 0);
        expect_as_backtracking(words_for("tsp as=matrix", &matrix, suffixes[seed % 3]), "bt+perm");
    }
}

/* Bellman's table, over the set of cities visited and the last of them. */
static Cheapest cheapest_tours(const Matrix *matrix)
{
    const int n = matrix->rows, all = (1 << n) - 1;
    g_autofree Cheapest *table = g_new0(Cheapest, n << n);
    Cheapest tours = {0};

    table[n].ways = 1;
    for (int set = 1; set < all; set += 2)
        for (int last = 0; last < n; last++)
            for (int next = 0; next < n && table[set * n + last].ways > 0; next++)
                if (!(set & 1 << next))
                    relax_entry(&table[(set | 1 << next) * n + next], table[set * n + last],
                                matrix->costs[last][next]);
    for (int last = 1; last < n; last++)
        relax_entry(&tours, table[all * n + last], matrix->costs[last][0]);
    return tours;
}

Test(tuned_costs, larger_tours_cost_and_count_what_the_table_says)
{
    for (guint32 seed = 0; seed < 120; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Matrix matrix = {.rows = between(random, 10, 14)};

        matrix.columns = matrix.rows;
        fill_at_random(&matrix, random, seed % 2 == 0);

        const Cheapest right = cheapest_tours(&matrix);
        BtModel *model = model_of(words_for("tsp", &matrix, ""));
        const BtResult *result =
            seed % 4 < 2 ? solved(model, BT_OPTIONS()) : count_with(model, "auto");

        cr_assert(result->count == (BtCount)right.ways && result->objective == right.cost, "%u",
                  seed);
    }
}

/* A ring of cheap edges that the local search cannot see, since each city has many cheaper ones
 * that all lead to the same few cities. Any other tour has a dear edge, so the proof must find it.
 */
Test(tuned_costs, a_tour_that_local_search_misses_is_found_by_the_bound)
{
    enum { CITIES = 40, DECOYS = 10, STRIDE = 7, CHEAP = 10, DEAR = 1000 };
    Matrix matrix = {CITIES, CITIES, {{0}}};

    for (int from = 0; from < CITIES; from++)
        for (int to = 0; to < CITIES; to++)
            matrix.costs[from][to] = to < DECOYS                      ? 1
                                     : to == (from + STRIDE) % CITIES ? CHEAP
                                                                      : DEAR;
    cr_assert_eq(
        solved(model_of(words_for("tsp", &matrix, "")), BT_OPTIONS(.solutions = 1))->objective,
        DECOYS + (CITIES - DECOYS) * CHEAP);
}

/* Where person i pays i * j for job j, the best is to pair the highest with the lowest. */
Test(tuned_costs, a_large_assignment_follows_the_rearrangement_inequality)
{
    Matrix matrix = {MOST_SIDE, MOST_SIDE, {{0}}};
    gint64 least = 0;

    for (int i = 0; i < MOST_SIDE; i++) {
        for (int j = 0; j < MOST_SIDE; j++)
            matrix.costs[i][j] = i * j;
        least += i * (MOST_SIDE - 1 - i);
    }

    const BtResult *result = solved(model_of(words_for("assignment", &matrix, "")), BT_OPTIONS());

    cr_assert(result->count == 1 && result->objective == least);
    result = solved(model_of(words_for("assignment", &matrix, "")), BT_OPTIONS(.solutions = 1));
    cr_assert(result->count == 1 && result->objective == least);
}

Test(tuned_costs, larger_assignments_cost_and_count_what_the_table_says)
{
    for (guint32 seed = 0; seed < 60; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Matrix matrix = {between(random, 8, 12), 12, {{0}}};
        g_autofree Cheapest *by_jobs = g_new0(Cheapest, 1 << matrix.columns);
        Cheapest right = {0};

        fill_at_random(&matrix, random, false);
        by_jobs[0].ways = 1;
        for (int jobs = 0; jobs < 1 << matrix.columns; jobs++) {
            const int person = __builtin_popcount(jobs);

            if (person == matrix.rows)
                relax_entry(&right, by_jobs[jobs], 0);
            for (int job = 0; job < matrix.columns && person < matrix.rows; job++)
                if (!(jobs & 1 << job))
                    relax_entry(&by_jobs[jobs | 1 << job], by_jobs[jobs],
                                matrix.costs[person][job]);
        }

        const BtResult *result = count_with(model_of(words_for("assignment", &matrix, "")), "auto");

        cr_assert(result->count == (BtCount)right.ways && result->objective == right.cost, "%u",
                  seed);
    }
}

Test(tuned_costs, with_equal_costs_every_order_is_best)
{
    enum { SIDE = 11, ORDERS_OF_TEN = 3628800 };
    const Matrix matrix = {SIDE, SIDE, {{0}}};

    cr_expect(count_with(model_of(words_for("tsp", &matrix, "")), "auto")->count == ORDERS_OF_TEN);
    cr_expect(count_with(model_of(words_for("assignment", &matrix, "")), "auto")->count ==
              (BtCount)SIDE * ORDERS_OF_TEN);
}

/* Cities on the two sides of a narrow street, in a shuffled order: the best tour goes round it. */
Test(tuned_costs, a_large_tour_round_a_street_is_found)
{
    assert_contains(
        shell("seq 0 239 | awk '{ i = $1 * 77 %% 240; print int(i / 2) * 3, i %% 2 * 4 }' "
              "| backtrack solve tsp -")
            .out,
        "Objective: 722 (optimal)");
}

Test(tuned_costs, costs_whose_sums_could_overflow_are_refused)
{
    assert_refused(shell("yes 2000000000.000001 | head -300 | paste -sd' ' | "
                         "backtrack solve assignment -"),
                   "sums of these costs are too large");
}

Test(tuned_costs, an_interrupted_run_gives_its_best_so_far_and_claims_nothing)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Matrix matrix = {MOST_SIDE, MOST_SIDE, {{0}}};

    for (int i = 0; i < MOST_SIDE * MOST_SIDE; i++)
        matrix.costs[i / MOST_SIDE][i % MOST_SIDE] = between(random, 1, 999);
    expect_best_so_far(words_for("tsp", &matrix, ""));
}
