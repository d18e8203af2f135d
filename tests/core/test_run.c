/* Limits, refusals, orderings, and what a strategy that misuses the verbs is told. */
#include "support/solving.h"

static const char *refusal(const char *words, BtOptions options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BtResult) result = bt_run(model_of(words), &options, &error);

    cr_assert_null(result, "%s ran", options.strategy);
    return until_test_ends(g_strdup(error->message), g_free);
}

Test(run, a_combination_that_makes_no_sense_is_refused_with_the_reason)
{
    static const char *const cases[][3] = {
        {"queens", "bm+mrv", "order of the variables is fixed"},
        {"queens", "auto+lcv", "its own orderings"},
        {"queens", "min-conflicts", "cannot count"},
        {"queens", "mrv", "as in fc+mrv"},
        {"queens", "fc+bt", "not a mod"},
        {"queens", "fc+mrv+mrv", "twice"},
        {"queens", "fc+mvr", "did you mean 'mrv'?"},
        {"queens", "dancing-links", "there are generate, bt"},
        {"queens", "", "a name and up to"},
        {"random", "bt+perm", "no value is used twice"},
        {"random", "bt+sym", "no symmetry"},
        {"queens 1000000", "fc", "too large for fc"},
        {"queens 10000", "bt+sym", "too large for mirror images"}};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(refusal(cases[i][0], BT_OPTIONS(.strategy = cases[i][1])), cases[i][2]);
    assert_contains(refusal("queens", BT_OPTIONS(.beat = "3")), "no objective");
    for (const char *const *beat = BT_WORDS("", ".", "1e3", "1,5", "3\n", "1000000000000000000");
         *beat; beat++)
        assert_contains(refusal("tsp", BT_OPTIONS(.beat = *beat)), "must be a number");
    assert_contains(refusal("queens", BT_OPTIONS(.strategy = "cbj", .probes = 9)),
                    "a probe does not see");
    assert_contains(refusal("queens", BT_OPTIONS(.shard = 3, .shard_count = 2)), "no shard 3 of 2");
}

Test(run, min_conflicts_gives_up_and_never_says_that_there_is_no_solution)
{
    const BtOptions options = BT_OPTIONS(.strategy = "min-conflicts", .solutions = 1);

    cr_expect_eq(run_with(model_of("queens 3"), options)->status, BT_GAVE_UP);
    cr_expect(run_with(model_of("queens 100"), options)->count == 1);
}

Test(run, every_strategy_stops_at_a_time_limit_or_the_flag)
{
    const BtModel *model = model_of("latin-square 10");
    const int interrupted = 1;

    for (const BtStrategy *const *strategy = bt_strategies(); *strategy; strategy++) {
        if ((*strategy)->traits & BT_LOCAL_SEARCH)
            continue;
        cr_expect_eq(run_with(model, BT_OPTIONS(.strategy = (*strategy)->name, .time_limit = 0.02,
                                                .threads = 2))
                         ->status,
                     BT_TIME_LIMIT);
        cr_expect_eq(
            run_with(model, BT_OPTIONS(.strategy = (*strategy)->name, .interrupt = &interrupted))
                ->status,
            BT_INTERRUPTED);
    }
}

Test(run, a_higher_limit_never_loses_the_best_solution_so_far)
{
    const BtModel *model = model_of("knapsack 4,9,2,7,7,1 3,6,2,4,5,1 10");
    gint64 best = -1;

    for (guint64 limit = 1; limit < 100; limit++) {
        const BtResult *result = run_with(model, BT_OPTIONS(.node_limit = limit));
        const gint64 found = result->count > 0 ? result->objective : -1;

        cr_assert_geq(found, best, "at %d nodes", (int)limit);
        cr_assert_eq(found >= 0, *solutions_with(model, BT_OPTIONS(.node_limit = limit)) != '\0');
        best = found;
    }
    cr_expect_eq(best, 16); /* the second and the fourth item */
}

static bool promising(G_GNUC_UNUSED const BtView *view, G_GNUC_UNUSED int k)
{
    return true;
}

static void build_rooks_round_a_given(BtModel *model)
{
    bt_add_positions(model, "x", 3, 3);
    bt_give(model, 1, 1);
    bt_require_different(model, NULL, 3, NULL);
    bt_require_prefix(model, promising, NULL);
    bt_board(model, 3, 3, BT_PLAIN);
    bt_board_mark_rows(model, BT_MARK_ROOK);
    bt_promise_board_symmetry(model, BT_TURNS_AND_FLIPS);
}

static void build_highest_values(BtModel *model)
{
    bt_add_numbers(model, "x", 2, INT_MAX - 1, INT_MAX);
    bt_require_different(model, NULL, 2, NULL);
    bt_promise_interchangeable_values(model);
}

static const BtModel *built_by(void (*build)(BtModel *))
{
    BtProblem *problem = until_test_ends(g_new(BtProblem, 1), g_free);

    *problem = (BtProblem){BT_INTERFACE_VERSION, "corner", .build = build};
    return until_test_ends(bt_model_new(problem, NULL, 1, NULL), (GDestroyNotify)bt_model_unref);
}

Test(run, symmetry_works_with_a_given_and_a_prefix_test)
{
    const BtModel *model = built_by(build_rooks_round_a_given);

    cr_expect_str_eq(solutions_with(model, BT_OPTIONS(.strategy = "bt+sym")), "1 2 3\n3 2 1\n");
    cr_expect(run_with(model, BT_OPTIONS(.unique = true))->count == 1);
}

static void build_rooks_with_a_corner_given(BtModel *model)
{
    build_rooks_round_a_given(model);
    bt_give(model, 0, 0);
}

Test(run, symmetry_is_refused_if_the_givens_break_it)
{
    g_autoptr(GError) error = NULL;

    cr_assert_null(
        bt_run(built_by(build_rooks_with_a_corner_given), &BT_OPTIONS(.unique = true), &error));
    assert_contains(error->message, "givens are not symmetric");
}

Test(run, values_may_reach_the_top_of_an_int)
{
    for (const BtStrategy *const *strategy = bt_strategies(); *strategy; strategy++)
        if (!((*strategy)->traits & BT_LOCAL_SEARCH))
            cr_expect(count_with(built_by(build_highest_values), (*strategy)->name)->count == 2);
}

static bool note_choice(const BtEvent *event, void *text)
{
    if (event->kind == BT_EVENT_TRY && event->level > 0)
        bt_append_choice(g_string_append_c(text, ' '), bt_search_model(event->search),
                         event->variable, event->value, 1);
    return true;
}

static const char *choices_of(const char *words, const char *strategy, guint32 seed)
{
    GString *text = g_string_new(NULL);

    run_with(model_of(words), BT_OPTIONS(.strategy = strategy, .solutions = 1, .seed = seed,
                                         .on_event = note_choice, .event_data = text));
    return until_test_ends(g_string_free(text, FALSE), g_free);
}

/* Russell and Norvig's examples: SA has the highest degree; after WA and NT, SA has one value. */
Test(orderings, follow_the_textbook_on_australia)
{
    cr_expect(g_str_has_prefix(choices_of("colouring australia", "fc+degree", 1), " SA = 1"));
    cr_expect(
        g_str_has_prefix(choices_of("colouring australia", "fc+mrv", 1), " WA = 1 NT = 2 SA = 3"));
}

/* In the first row, a queen on an edge column attacks 2(n-1) later squares, as does any other. In
 * the second row of 4, after column 1: column 3 rules out 3 of the squares left, column 4 only 2.
 */
Test(orderings, lcv_tries_the_value_that_leaves_most_room)
{
    cr_expect(g_str_has_prefix(choices_of("queens 4", "fc+lcv", 1), " x1 = 1 x2 = 4"));
}

Test(orderings, random_follows_the_seed_alone)
{
    cr_expect_str_eq(choices_of("queens 8", "fc+mrv+random", 5),
                     choices_of("queens 8", "fc+mrv+random", 5));
    cr_expect_str_neq(choices_of("queens 8", "fc+mrv+random", 5),
                      choices_of("queens 8", "fc+mrv+random", 6));
}

static double own_wdeg(BtSearch *search, int var)
{
    const gint64 weight = bt_weighted_degree(search, var);

    return weight > 0 ? bt_values_left(search, var) / (double)weight : G_MAXDOUBLE;
}

/* A plugin's ordering is asked about every variable each time; ours only about those that change.
 */
Test(orderings, the_tournament_of_many_variables_picks_what_a_full_scan_picks)
{
    const BtStrategy scan = {BT_INTERFACE_VERSION, "scan", .rank_variable = own_wdeg};
    const BtStrategy *const plugins[] = {&scan, NULL};
    const BtModel *model = model_of("random 140 4 0.05 0.19");
    const BtResult *ours = run_with(model, BT_OPTIONS(.strategy = "fc+wdeg", .node_limit = 5000));
    const BtResult *theirs =
        run_with(model, BT_OPTIONS(.strategy = "scan", .plugins = plugins, .node_limit = 5000));

    cr_expect(ours->nodes > 2 * 140 && ours->consistent < ours->nodes);
    cr_expect(ours->checks == theirs->checks && ours->consistent == theirs->consistent);
    cr_expect_str_eq(theirs->strategy, "fc+scan");
}

static void forgets_to_unassign(BtSearch *search)
{
    bt_assign(search, bt_choose_variable(search), 0);
}

static void assigns_a_stranger(BtSearch *search)
{
    bt_assign(search, bt_choose_variable(search), 99);
}

static void accepts_twice(BtSearch *search)
{
    bt_accept(search);
}

static void prunes(BtSearch *search)
{
    bt_prune(search, &(BtArc){.future = 0}, 0);
}

static void skips_choosing(BtSearch *search)
{
    bt_next_value(search, &(int){0});
}

static void jumps(BtSearch *search)
{
    bt_deepest_conflict(search);
}

static void skips_accepting(BtSearch *search)
{
    bt_assign(search, bt_choose_variable(search), 0);
    bt_choose_variable(search);
}

static void asks_about_a_stranger(BtSearch *search)
{
    bt_values_left(search, 1 << 30);
}

static void loops_by_itself(BtSearch *search)
{
    const int var = bt_choose_variable(search);

    for (int value = 0; value < 6; value++) {
        bt_assign(search, var, value);
        if (bt_agrees_with_past(search) && bt_accept(search) == BT_UNFINISHED)
            loops_by_itself(search);
        bt_unassign(search);
    }
}

Test(verbs, a_strategy_with_its_own_loop_is_counted_and_stopped_like_any_other)
{
    const BtStrategy own = {BT_INTERFACE_VERSION, "own", .run = loops_by_itself};
    const BtStrategy *const plugins[] = {&own, NULL};
    BtOptions options = BT_OPTIONS(.strategy = "own", .plugins = plugins);

    cr_expect_eq(run_with(model_of("queens 6"), options)->nodes, 895);
    options.node_limit = 10;
    cr_expect_eq(run_with(model_of("queens 6"), options)->status, BT_NODE_LIMIT);
}

Test(verbs, each_misuse_is_named)
{
    static const struct {
        void (*run)(BtSearch *);
        const char *message;
    } cases[] = {{forgets_to_unassign, "still assigned"},
                 {assigns_a_stranger, "gives bt_assign a value"},
                 {accepts_twice, "bt_accept twice"},
                 {prunes, "BT_PRUNES_DOMAINS"},
                 {skips_choosing, "before bt_choose_variable"},
                 {jumps, "BT_JUMPS_BACK"},
                 {bt_unassign, "nothing assigned"},
                 {skips_accepting, "bt_accept has not passed"},
                 {asks_about_a_stranger, "does not exist"},
                 {NULL, "needs either .run"}};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const BtStrategy faulty = {BT_INTERFACE_VERSION, "faulty", .run = cases[i].run};
        const BtStrategy *const plugins[] = {&faulty, NULL};

        assert_contains(refusal("queens 4", BT_OPTIONS(.strategy = "faulty", .plugins = plugins)),
                        cases[i].message);
    }
}
