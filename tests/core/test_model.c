/* Parameters, files, and what a problem that misuses the interface is told. */
#include "support/solving.h"

static const char *seen;

static void note_parameters(BtModel *model)
{
    int count = 0;
    const int *items = bt_ints(model, "items", &count);

    seen = until_test_ends(g_strdup_printf("%d %s %d %d:%d %s", bt_int(model, "n"),
                                           bt_text(model, "by"),
                                           (int)(100 * bt_real(model, "share")), count,
                                           count ? items[count - 1] : 0, bt_text(model, "text")),
                           g_free);
}

BT_PROBLEM(.name = "toy",
           .params = BT_PARAMS({"n", BT_INT, "8", .min = 1, .max = 20},
                               {"text", BT_TEXT, .fallback = "-"},
                               {"by", BT_WORD, "row", .words = "row|column"},
                               {"share", BT_REAL, "0.5", .max = 1}, {"items", .type = BT_INTS}),
           .build = note_parameters);

/* The error in making a model, or NULL. */
static const char *fault_of(const BtProblem *problem, const char *const *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BtModel) model = bt_model_new(problem, arguments, 1, &error);

    return model ? NULL : until_test_ends(g_strdup(error->message), g_free);
}

Test(params, come_by_position_or_by_name_and_have_defaults)
{
    cr_assert_null(fault_of(&bt_this_problem, NULL));
    cr_expect_str_eq(seen, "8 row 50 0:0 -");
    cr_assert_null(
        fault_of(&bt_this_problem, BT_WORDS("A+B=C", "items={3, -5}", "n=4", "Column", ".25")));
    cr_expect_str_eq(seen, "4 column 25 2:-5 A+B=C");
}

Test(params, a_bad_one_is_named_with_what_it_must_be)
{
    static const char *const cases[][2] = {
        {"-1", "n must be a whole number from 1 to 20, not '-1'"},
        {"1e99", "not '1e99'"},
        {"four", "not 'four'"},
        {"4x", "not '4x'"},
        {"n=", "not ''"},
        {"by=diagonal", "by must be row or column"},
        {"share=nan", "a number from 0 to 1"},
        {"share=0,5", "not '0,5'"},
        {"items=1,,2", "a list of whole numbers"},
        {"items=99999999999", "a list of whole numbers"},
        {"shar=1", "did you mean 'share'?"},
        {"colours=1", "it takes n, text, by, share, items"}};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(fault_of(&bt_this_problem, BT_WORDS(cases[i][0])), cases[i][1]);
    assert_contains(fault_of(&bt_this_problem, BT_WORDS("n=1", "n=2")), "n is given twice");
    assert_contains(fault_of(&bt_this_problem, BT_WORDS("1", "a", "row", "0", "1", "2")),
                    "too many");
}

static bool always(G_GNUC_UNUSED const BtView *view, G_GNUC_UNUSED const int *scope,
                   G_GNUC_UNUSED int count)
{
    return true;
}

static gint64 zero(G_GNUC_UNUSED const BtView *view)
{
    return 0;
}

static const char *const MISUSES[] = {"no variable 2",
                                      "twice in one list",
                                      "no test function",
                                      "7 is not a value",
                                      "not in .params",
                                      "another type",
                                      "only one objective",
                                      "nothing fills the board",
                                      "need a board",
                                      "limit of 2147483647 values",
                                      "limit of 10000000 variables",
                                      "no vertex",
                                      "the same values",
                                      "needs a size",
                                      "not a parameter"};

static void misuse(BtModel *model)
{
    bt_add_numbers(model, "x", 2, 1, 3);
    bt_maximize(model, zero, NULL, NULL);
    /* clang-format off */
    switch (bt_int(model, "which")) {
    case 0: bt_require(model, BT_VARS(0, 2), always, NULL); break;
    case 1: bt_require(model, BT_VARS(1, 1), always, NULL); break;
    case 2: bt_require_all_pairs(model, NULL, NULL); break;
    case 3: bt_give(model, 0, 7); break;
    case 4: bt_int(model, "n"); break;
    case 5: bt_ints(model, "which", &(int){0}); break;
    case 6: bt_minimize(model, zero, NULL, NULL); break;
    case 7: bt_board(model, 2, 2, BT_PLAIN); break;
    case 8: bt_promise_board_symmetry(model, BT_TURNS); break;
    case 9: bt_add_numbers(model, "y", 1, -2000000000, 2000000000); break;
    case 10: bt_add_numbers(model, "y", INT_MAX, 0, 1); break;
    case 11: bt_board_graph(model, BT_GRAPH_COLOURING, &(BtEdge){0, 2}, 1); break;
    case 12: bt_add_numbers(model, "y", 1, 1, 4); bt_promise_interchangeable_values(model); break;
    case 13: bt_keep_state(model, 4, NULL, NULL, NULL); break;
    default: bt_add_instance(model, "one", "grid", "...");
    }
    /* clang-format on */
}

Test(model, each_misuse_of_the_interface_is_named)
{
    const BtProblem problem = {BT_INTERFACE_VERSION, "faulty",
                               .params = BT_PARAMS({"which", .type = BT_INT}), .build = misuse};

    for (size_t i = 0; i < G_N_ELEMENTS(MISUSES); i++) {
        g_autofree char *which = g_strdup_printf("%zu", i);

        assert_contains(fault_of(&problem, BT_WORDS(which)), MISUSES[i]);
    }
}

Test(model, a_descriptor_with_missing_or_inconsistent_parts_is_refused)
{
    assert_contains(fault_of(&(BtProblem){1, .build = misuse}, NULL), "no .name");
    assert_contains(fault_of(&(BtProblem){1, .name = "idle"}, NULL), "no .build");
    assert_contains(fault_of(&(BtProblem){1, "p", .params = BT_PARAMS({.name = "a"}, {.name = "a"}),
                                          .build = misuse},
                             NULL),
                    "declared twice");
    assert_contains(fault_of(&(BtProblem){1, "p", .params = BT_PARAMS({"a", BT_INT, "0", .min = 1}),
                                          .build = misuse},
                             NULL),
                    "the default of a");
}

static void read_one_file(BtModel *model)
{
    seen = until_test_ends(g_strdup(bt_read_text(model, bt_text(model, "file"))), g_free);
}

static const BtProblem READER = {BT_INTERFACE_VERSION, "reader",
                                 .params = BT_PARAMS({"file", .type = BT_FILE}),
                                 .build = read_one_file};

Test(files, read_the_same_however_they_were_saved)
{
    static const char *const ways[] = {"cat",
                                       "sed 's/$/\\r/'",
                                       "tr '\\n' '\\r'",
                                       "(printf '\\357\\273\\277'; cat)",
                                       "iconv -f UTF-8 -t UTF-16",
                                       "(printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE)"};
    g_autofree char *fingerprint = NULL;

    write_file("clean", "caf\u00e9\n\nb\n");
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autofree char *name = g_strdup_printf("saved%zu", i);

        cr_assert_eq(shell("%s <clean >%s", ways[i], name).status, 0);
        g_autoptr(BtModel) model = bt_model_new(&READER, BT_WORDS(name), 1, NULL);
        cr_assert(model && g_str_equal(seen, "caf\u00e9\n\nb\n"), "%s", ways[i]);
        if (!fingerprint)
            fingerprint = g_strdup(bt_model_info(model)->fingerprint);
        cr_expect_str_eq(bt_model_info(model)->fingerprint, fingerprint);
    }
}

Test(files, no_encoding_is_guessed_and_the_first_bad_byte_has_its_line)
{
    static const char *const cases[][2] = {
        {"\\357\\273\\277a\\nb\\n# caf\\351\\nc\\351", "f:3: "}, /* one stray byte */
        {"a\\r\\nb\\rc\\303", "f:3: "},                          /* cut within a character */
        {"a\\n\\355\\240\\200", "f:2: "},                        /* half of a surrogate pair */
        {"a\\n\\364\\220\\200\\200\\n\\351", "f:2: "},           /* past the end of Unicode */
        {"a\\0\\n\\0", "f:1: "},                                 /* UTF-16 with no mark */
        {"\\377\\376\\0\\0a\\0\\0\\0", "f:1: "},                 /* UTF-32 */
        {"\\377\\376a\\0\\n\\0\\0\\334b\\0", "f:2: this line is not UTF-16"},
        {"\\377\\376a\\0\\n\\0b", "f:2: this line is not UTF-16"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        shell("printf '%s' >f", cases[i][0]);
        assert_contains(fault_of(&READER, BT_WORDS("f")), cases[i][1]);
        assert_contains(fault_of(&READER, BT_WORDS("f")), "-t UTF-8 'f' > converted");
    }
}

Test(files, what_is_not_text_or_is_too_large_is_refused)
{
    shell("printf 'abc\\0\\0\\0def' >binary; truncate -s 65M large");
    assert_contains(fault_of(&READER, BT_WORDS("binary")), "binary:1: this line is not UTF-8");
    assert_contains(fault_of(&READER, BT_WORDS("large")), "larger than the limit of 64 MiB");
    assert_contains(fault_of(&READER, BT_WORDS("/dev/zero")), "larger than the limit");
    assert_contains(fault_of(&READER, BT_WORDS("absent")), "cannot read absent");
    assert_contains(fault_of(&READER, BT_WORDS(".")), "cannot read .");
}

Test(words, a_slip_gets_the_nearest_word_and_a_stranger_gets_none)
{
    const char *const *names = BT_WORDS("queens", "diagonals", "permutations", "fc");

    cr_expect_str_eq(bt_nearest_word("qeuens", names), "queens");
    cr_expect_str_eq(bt_nearest_word("perm", names), "permutations");
    cr_expect_str_eq(bt_nearest_word("FC", names), "fc");
    cr_expect_null(bt_nearest_word("sudoku", names));
}

static void read_the_file(BtModel *model)
{
    bt_read_text(model, bt_text(model, "file"));
}

Test(params, a_missing_file_is_refused_whether_or_not_it_is_declared_as_required)
{
    const BtProblem required = {BT_INTERFACE_VERSION, "toy",
                                .params =
                                    BT_PARAMS({"file", BT_FILE, BT_REQUIRED, .help = "a map"}),
                                .build = read_the_file};
    const BtProblem optional = {BT_INTERFACE_VERSION, "toy",
                                .params = BT_PARAMS({"file", .type = BT_FILE}),
                                .build = read_the_file};

    cr_expect_str_eq(fault_of(&required, NULL), "toy needs the parameter file: a map");
    assert_contains(fault_of(&optional, NULL), "needs a file");
}

static void build_unlike_lists(BtModel *model)
{
    bt_add_listed(model, "a", 1, (const gint64[]){5, 7}, 2);
    bt_add_listed(model, "b", 1, (const gint64[]){7, 9}, 2);
    bt_add_numbers(model, "c", 1, 9, 10);
    bt_require_different(model, BT_VARS(0, 1, 2), NULL);
    bt_add_named(model, "d", 1, BT_WORDS("red", "green"));
    bt_add_named(model, "e", 1, BT_WORDS("green"));
    bt_require_different(model, BT_VARS(3, 4), NULL);
}

Test(different, compares_listed_numbers_and_names_and_not_their_places)
{
    const BtProblem problem = {BT_INTERFACE_VERSION, "lists", .build = build_unlike_lists};
    g_autoptr(BtModel) model = bt_model_new(&problem, NULL, 1, NULL);

    for (const char *const *strategy = BT_WORDS("bt", "mac", "auto"); *strategy; strategy++)
        cr_expect_str_eq(solutions_with(model, BT_OPTIONS(.strategy = *strategy)),
                         "5 7 9 red green\n5 7 10 red green\n5 9 10 red green\n7 9 10 red green\n");
}
