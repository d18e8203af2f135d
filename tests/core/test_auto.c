/* The passes of `auto` that small problems never reach, against plain strategies and formulas. */
#include "support/solving.h"

static const BtModel *kept_model(const BtProblem *problem, const char *words, guint32 seed)
{
    g_auto(GStrv) arguments = g_strsplit(words, " ", -1);

    return until_test_ends(bt_model_new(problem, (const char *const *)arguments, seed, NULL),
                           (GDestroyNotify)bt_model_unref);
}

static const BtModel *random_instance(const char *words, guint32 seed)
{
    return kept_model(bt_model_info(model_of("random"))->problem, words, seed);
}

Test(auto, counts_in_bulk_and_on_threads_as_fc_does)
{
    static const char *const shapes[] = {"16 4 0.3 0.25", "17 6 0.5 0.26", "4 70 1 0.75",
                                         "66 3 0.125 0.22"};

    for (size_t shape = 0; shape < G_N_ELEMENTS(shapes); shape++) {
        for (guint32 seed = 1; seed <= 3; seed++) {
            const BtModel *model = random_instance(shapes[shape], seed);
            const BtResult *one = run_with(model, BT_OPTIONS(.threads = 1));
            const BtResult *three = run_with(model, BT_OPTIONS(.threads = 3));

            cr_expect(one->count == count_with(model, "fc-cbj+wdeg")->count, "%s", shapes[shape]);
            cr_expect(three->count == one->count && three->nodes == one->nodes &&
                      three->checks == one->checks);
        }
    }
}

static const BtModel *csp_model(const char *text)
{
    return until_test_ends(bt_model_new(builtin_named("csp"), BT_WORDS(text), 1, NULL),
                           (GDestroyNotify)bt_model_unref);
}

/* Seven variables, one more that has a single value, and a few constraints whose propagators narrow
 * only bounds. Each X, Y or Z stands for another of the seven. */
static char *weakly_propagated(guint32 seed)
{
    static const char *const forms[] = {"alldifferent(2*X, 2*Y, 2*Z)",
                                        "alldifferent(X % 4, Y % 4, (Z + 1) % 4)",
                                        "alldifferent(3*X, Y, Z + 1)",
                                        "X * Y != k",
                                        "(X, Y) not in {(1, 2), (3, 3), (5, 1)}",
                                        "(X + Y) % k != 0",
                                        "X * k != 2 * Y + 8",
                                        "X * X % k != 1",
                                        "max(X, k - Y) != 4"};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *text = g_string_new("var a, b, c, d, e, f, g in 1..5; var k in 6..6");

    for (int first = 0; first < 7; first++) {
        const int step = g_rand_int_range(random, 1, 7);

        g_string_append(text, "; ");
        for (const char *at = forms[g_rand_int_range(random, 0, G_N_ELEMENTS(forms))]; *at; at++)
            g_string_append_c(text,
                              strchr("XYZ", *at) ? 'a' + (first + step * (*at - 'X')) % 7 : *at);
    }
    return g_string_free(text, FALSE);
}

Test(auto, a_count_in_bulk_does_not_rely_on_the_propagators)
{
    const BtModel *doubled = csp_model("var a, b, c, d, e, f in 1..9; "
                                       "alldifferent(2*a, 2*b, 2*c, 2*d, 2*e, 2*f)");

    cr_expect(count_with(doubled, "auto")->count == 9 * 8 * 7 * 6 * 5 * 4);
    for (guint32 seed = 1; seed <= 30; seed++) {
        g_autofree char *text = weakly_propagated(seed);
        const BtModel *model = csp_model(text);
        const BtResult *shard = run_with(model, BT_OPTIONS(.shard = 1, .shard_count = 1));

        cr_expect(shard->count == count_with(model, "bt")->count, "%s", text);
        cr_expect(shard->count == count_with(model, "auto")->count, "%s", text);
    }
}

Test(auto, a_longer_search_for_many_solutions_never_has_fewer)
{
    const BtModel *model = model_of("magic-square 5");
    BtCount before = 0;

    for (guint64 limit = 2000; limit <= 20000; limit += 2000) {
        const BtResult *result =
            run_with(model, BT_OPTIONS(.solutions = 5000, .node_limit = limit));

        cr_expect(result->count >= before, "at %d nodes", (int)limit);
        before = result->count;
    }
    cr_expect(before > 0);
}

Test(auto, lists_few_or_many_solutions_in_the_order_of_bt)
{
    static const char *const shapes[] = {"14 4 0.4 0.3", "13 4 0.2 0.3"};

    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        const BtModel *model = random_instance(shapes[i], 2);
        const BtCount count = count_with(model, "fc")->count;

        cr_assert(i == 0 ? count > 1 && count < 10000 : count > 10000, "%d", (int)count);
        cr_expect(g_str_equal(solutions_with(model, BT_OPTIONS(.strategy = "auto")),
                              solutions_with(model, BT_OPTIONS(.strategy = "bt"))));
    }
}

static bool expect_valid(const int *values, void *model)
{
    BtJudgement judgement;

    cr_expect(bt_check(model, values, NULL, NULL, NULL, &judgement, NULL) && judgement.valid);
    return true;
}

static bool far_apart(G_GNUC_UNUSED const BtView *view, G_GNUC_UNUSED int var, int value,
                      G_GNUC_UNUSED int other, int other_value)
{
    return ABS(value - other_value) >= 3999;
}

static void build_far_apart(BtModel *model)
{
    bt_add_numbers(model, "x", 3, 1, 8000);
    bt_require_all_pairs(model, far_apart, NULL);
}

Test(auto, pairs_too_large_for_tables_are_tested_directly)
{
    const BtProblem problem = {BT_INTERFACE_VERSION, "far-apart", .build = build_far_apart};
    const BtModel *model = kept_model(&problem, "", 1);

    cr_expect(run_with(model, BT_OPTIONS(.solutions = 3, .on_solution = expect_valid,
                                         .solution_data = (void *)model))
                  ->count == 3);
}

/* A ring of `n` variables with `d` values whose neighbours differ, and `free` in no constraint. */
static void build_ring(BtModel *model)
{
    const int n = bt_int(model, "n");

    bt_add_numbers(model, "x", n + bt_int(model, "free"), 1, bt_int(model, "d"));
    for (int var = 0; var < n; var++)
        bt_require_different(model, BT_VARS(var, (var + 1) % n), NULL);
    bt_promise_interchangeable_values(model);
}

BT_PROBLEM(.name = "ring",
           .params = BT_PARAMS({"n", .type = BT_INT}, {"d", .type = BT_INT},
                               {"free", .type = BT_INT}),
           .build = build_ring);

static const BtModel *ring(const char *words)
{
    return kept_model(&bt_this_problem, words, 1);
}

static const char *count_text(const BtModel *model)
{
    return until_test_ends(bt_count_to_string(count_with(model, "auto")->count), g_free);
}

/* The chromatic polynomial of a ring is (d-1)^n + (-1)^n (d-1). */
Test(auto, interchangeable_values_and_free_variables_multiply_the_count)
{
    cr_expect_str_eq(count_text(ring("5 4 2")), "3840");
    cr_expect_str_eq(count_text(ring("10 101")), "100000000000000000100");
    cr_expect_str_eq(count_text(ring("0 2 127")), "170141183460469231731687303715884105728");
}

Test(auto, a_count_that_does_not_fit_is_an_error_unless_it_is_zero)
{
    g_autoptr(GError) error = NULL;

    cr_expect_null(bt_run(ring("0 2 128"), NULL, &error));
    cr_expect(g_error_matches(error, BT_ERROR, BT_ERROR_LIMIT));
    cr_expect_str_eq(count_text(ring("3 2 200")), "0");
}

Test(auto, a_sparse_problem_of_100000_variables_works_with_every_strategy)
{
    static const char *const strategies[] = {"bt",
                                             "bj",
                                             "cbj",
                                             "bm",
                                             "fc",
                                             "fc-cbj",
                                             "mac",
                                             "auto",
                                             "bt+mrv",
                                             "fc+mrv+degree+lcv",
                                             "mac+wdeg+random"};
    const BtModel *model = ring(G_STRINGIFY(DEEP) " 2");

    for (size_t i = 0; i < G_N_ELEMENTS(strategies); i++)
        cr_expect(count_with(model, strategies[i])->count == 2, "%s", strategies[i]);
    cr_expect(run_with(model, BT_OPTIONS(.strategy = "min-conflicts", .solutions = 1))->count == 1);
    cr_expect(count_with(ring("0 1 1200"), "generate")->count == 1);
}
