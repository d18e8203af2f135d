/* The tuned code of the puzzles, on seeded random instances. Small ones are held to plain
 * backtracking, and larger ones to a textbook's table that is worked out here. */
#include "support/solving.h"

static int between(GRand *random, int lowest, int highest)
{
    return g_rand_int_range(random, lowest, highest + 1);
}

/* The same solutions in the same order, the same first one, and the same count, also in shards. */
static void expect_as_backtracking(const char *words, const char *strategy)
{
    enum { SHARDS = 3, FEW = 3 };
    const BtModel *model = model_of(words);
    const char *right = solutions_with(model, BT_OPTIONS(.strategy = strategy));
    const BtResult *counted = count_with(model, strategy), *tuned = count_with(model, "auto");
    const char *first = solutions_with(model, BT_OPTIONS(.solutions = 1));
    BtCount shared = 0;

    cr_assert_not(tuned->has_nodes, "%s has no tuned code", words);
    cr_assert_str_eq(solutions_with(model, BT_OPTIONS()), right, "%s", words);
    cr_assert(g_str_has_prefix(right, first) && !*first == !*right, "%s", words);
    cr_assert(tuned->count == counted->count && tuned->objective == counted->objective, "%s",
              words);
    cr_assert(run_with(model, BT_OPTIONS(.solutions = FEW))->count == MIN(counted->count, FEW),
              "%s", words);
    for (int shard = 1; shard <= SHARDS; shard++)
        shared += run_with(model, BT_OPTIONS(.shard = shard, .shard_count = SHARDS))->count;
    cr_assert(shared == counted->count, "%s", words);
}

static bool expect_valid(const int *values, void *model)
{
    BtJudgement judgement = {0};

    cr_assert(bt_check(model, values, NULL, NULL, NULL, &judgement, NULL) && judgement.valid);
    return true;
}

/* Asks for so many solutions, each of which must pass the puzzle's own tests. */
static const BtResult *solved(BtModel *model, BtOptions options)
{
    options.on_solution = expect_valid;
    options.solution_data = model;
    return run_with(model, options);
}

static void append_list(GString *words, const char *name, const int *numbers, int count)
{
    g_string_append_printf(words, " %s=", name);
    for (int i = 0; i < count; i++)
        g_string_append_printf(words, i > 0 ? " %d" : "%d", numbers[i]);
    g_strdelimit(strrchr(words->str, '='), " ", ',');
}

/* ---- Costs ---- */

enum { MOST_SIDE = 60, GAP = INT_MAX };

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

Test(tuned, assignments_and_tours_are_those_of_backtracking)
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

typedef struct {
    gint64 cost, ways;
} Cheapest;

static void relax(Cheapest *to, Cheapest from, int cost)
{
    if (from.ways == 0 || cost == GAP)
        return;
    if (to->ways == 0 || from.cost + cost < to->cost)
        *to = (Cheapest){from.cost + cost, from.ways};
    else if (from.cost + cost == to->cost)
        to->ways += from.ways;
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
                    relax(&table[(set | 1 << next) * n + next], table[set * n + last],
                          matrix->costs[last][next]);
    for (int last = 1; last < n; last++)
        relax(&tours, table[all * n + last], matrix->costs[last][0]);
    return tours;
}

Test(tuned, larger_tours_cost_and_count_what_the_table_says)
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
Test(tuned, a_tour_that_local_search_misses_is_found_by_the_bound)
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
Test(tuned, a_large_assignment_follows_the_rearrangement_inequality)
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

Test(tuned, larger_assignments_cost_and_count_what_the_table_says)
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
                relax(&right, by_jobs[jobs], 0);
            for (int job = 0; job < matrix.columns && person < matrix.rows; job++)
                if (!(jobs & 1 << job))
                    relax(&by_jobs[jobs | 1 << job], by_jobs[jobs], matrix.costs[person][job]);
        }

        const BtResult *result = count_with(model_of(words_for("assignment", &matrix, "")), "auto");

        cr_assert(result->count == (BtCount)right.ways && result->objective == right.cost, "%u",
                  seed);
    }
}

Test(tuned, with_equal_costs_every_order_is_best)
{
    enum { SIDE = 11, ORDERS_OF_TEN = 3628800 };
    const Matrix matrix = {SIDE, SIDE, {{0}}};

    cr_expect(count_with(model_of(words_for("tsp", &matrix, "")), "auto")->count == ORDERS_OF_TEN);
    cr_expect(count_with(model_of(words_for("assignment", &matrix, "")), "auto")->count ==
              (BtCount)SIDE * ORDERS_OF_TEN);
}

/* Cities on the two sides of a narrow street, in a shuffled order: the best tour goes round it. */
Test(tuned, a_large_tour_round_a_street_is_found)
{
    assert_contains(
        shell("seq 0 239 | awk '{ i = $1 * 77 %% 240; print int(i / 2) * 3, i %% 2 * 4 }' "
              "| backtrack solve tsp -")
            .out,
        "Objective: 722 (optimal)");
}

Test(tuned, costs_whose_sums_could_overflow_are_refused)
{
    assert_refused(shell("yes 2000000000.000001 | head -300 | paste -sd' ' | "
                         "backtrack solve assignment -"),
                   "sums of these costs are too large");
}

/* ---- Items ---- */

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

Test(tuned, packings_are_those_of_backtracking)
{
    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Sack sack = {.count = between(random, 1, 11)};

        expect_as_backtracking(random_sack(&sack, random), "bt");
    }
}

Test(tuned, larger_packings_score_and_count_what_the_table_says)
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
                relax(&by_weight[weight], by_weight[weight - sack.weights[i]], -sack.profits[i]);
        for (int weight = 0; weight <= sack.capacity; weight++)
            relax(&best, by_weight[weight], 0);
        cr_assert(count_with(model, "auto")->count == (BtCount)best.ways, "%u", seed);
        for (gint64 wanted = 1; wanted <= 2; wanted++) {
            const BtResult *result = solved(model, BT_OPTIONS(.solutions = wanted));

            cr_assert_eq(result->objective, -best.cost, "%u", seed);
            cr_assert_eq((gint64)result->count, MIN(wanted, best.ways), "%u", seed);
        }
    }
}

/* Large items make the bits wrap round. The target is most often a sum of some of them. */
Test(tuned, subsets_are_those_of_backtracking)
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
Test(tuned, among_many_items_the_first_subset_is_that_of_the_table)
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

Test(tuned, a_count_too_large_to_hold_is_an_error)
{
    const char *ones = "$(yes 1 | head -200 | paste -sd,)";

    /* 100 choose 50 */
    assert_contains(
        shell("backtrack count subset-sum $(yes 1 | head -100 | paste -sd,) 50 --format json").out,
        "100891344545564193334812497256");
    assert_refused(shell("backtrack count subset-sum %s 100", ones), "too many solutions");
    assert_refused(shell("backtrack count knapsack %s %s 100", ones, ones), "too many solutions");
}

/* ---- Paths ---- */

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

Test(tuned, circuits_are_those_of_backtracking)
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
Test(tuned, complete_graphs_and_wheels_have_their_circuits_also_on_threads)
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
Test(tuned, the_circuits_of_a_larger_graph_are_as_many_as_are_listed)
{
    for (guint32 seed = 0; seed < 20; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const int n = between(random, 14, 20);
        BtModel *model = model_of(random_graph(random, n, n + 5, true));

        cr_assert(count_with(model, "auto")->count == solved(model, BT_OPTIONS())->count);
    }
}

Test(tuned, a_circuit_that_is_hidden_in_a_large_graph_is_found)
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
Test(tuned, the_knights_tours_from_all_squares_add_up_also_on_threads)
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

Test(tuned, the_paths_of_a_maze_are_as_many_as_backtracking_finds)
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

/* The counts of Haselgrove (1960) and Bouwkamp (1969). */
Test(tuned, the_pentomino_rectangles_have_their_published_counts)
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

Test(tuned, the_coverings_by_pentominoes_are_listed_as_backtracking_lists_them)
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

Test(tuned, crosswords_have_the_fillings_of_forward_checking)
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
Test(tuned, restarts_neither_lose_nor_repeat_a_filling)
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

Test(tuned, each_langford_pairing_of_the_formula_is_valid)
{
    for (int n = 27; n <= 100; n += n % 4 == 0 ? 3 : 1)
        expect_one_without_search(until_test_ends(g_strdup_printf("langford %d", n), g_free));
}

Test(tuned, a_knight_tours_a_large_board_from_any_square_of_the_right_colour)
{
    for (int n = 9; n <= 30; n++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(n);
        const int row = between(random, 1, n), column = n % 2 == 0 ? between(random, 1, n) : row;
        g_autofree char *words = g_strdup_printf("knights-tour %d start=%d,%d", n, row, column);

        expect_one_without_search(words);
    }
}

Test(tuned, permutations_are_counted_until_there_are_too_many)
{
    expect_one_without_search("permutations 300");
    cr_expect(count_with(model_of("permutations 7"), "auto")->count ==
              count_with(model_of("permutations 7"), "bt")->count);
    /* OEIS A000142 */
    cr_expect(run_with(model_of("permutations 20"), BT_OPTIONS(.threads = 2))->count ==
              2432902008176640000);
    assert_refused(shell("backtrack count permutations 35"), "too many solutions");
}

/* ---- Being stopped ---- */

Test(tuned, an_interrupted_run_gives_its_best_so_far_and_claims_nothing)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const int interrupt = 1;
    Matrix matrix = {MOST_SIDE, MOST_SIDE, {{0}}};
    Sack sack = {.count = MOST_ITEMS};

    for (int i = 0; i < MOST_SIDE * MOST_SIDE; i++)
        matrix.costs[i / MOST_SIDE][i % MOST_SIDE] = between(random, 1, 999);
    for (const char *const *words =
             BT_WORDS(words_for("tsp", &matrix, ""), random_sack(&sack, random));
         *words; words++)
        for (guint64 wanted = 0; wanted <= 1; wanted++) {
            const BtResult *result =
                solved(model_of(*words), BT_OPTIONS(.solutions = wanted, .interrupt = &interrupt));

            cr_expect(result->status == BT_INTERRUPTED && result->count == 1);
        }
}
