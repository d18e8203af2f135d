/* A plugin with static variables counts rightly, and one without them keeps its threads. */
#include "support/command.h"

#define COMPILE "cc -shared -fPIC -I'" SOURCE_DIR "/core/include' $(pkg-config --cflags glib-2.0) "

/* The n queens, with the size in a global, and a scratch variable. `build` adds to what is there.
 */
static const char queens[] =
    "#include <backtrack.h>\n"
    "#include <stdlib.h>\n"
    "int size;\n"
    "static bool peaceful(const BtView *view, int k) {\n"
    "    static volatile int i;\n"
    "    for (i = 0; i < k && k < size; i++) {\n"
    "        const int gap = abs(bt_value(view, i) - bt_value(view, k));\n"
    "        if (gap == 0 || gap == k - i) return false;\n"
    "    }\n"
    "    return k < size;\n"
    "}\n"
    "static void build(BtModel *model) {\n"
    "    size += bt_int(model, \"n\");\n"
    "    bt_add_positions(model, \"x\", size, size);\n"
    "    bt_require_prefix(model, peaceful, NULL);\n"
    "}\n"
    "static const BtParam params[] = {{\"n\", BT_INT, \"4\", .min = 1, .max = 20}, {0}};\n"
    "BT_PROBLEM(.name = \"q\", .params = params, .build = build);\n";

/* Backtracking, which runs `FIRST` at each node and has `DECLARATION` at the top of its file. */
static void write_strategy(const char *declaration, const char *first)
{
    g_autofree char *text = g_strdup_printf(
        "#include <backtrack.h>\n%s\n"
        "static void run(BtSearch *search) {\n"
        "    %s\n"
        "    for (int var = bt_choose_variable(search), value; bt_next_value(search, &value);) {\n"
        "        bt_assign(search, var, value);\n"
        "        if (bt_agrees_with_past(search) && bt_accept(search) == BT_UNFINISHED)\n"
        "            run(search);\n"
        "        bt_unassign(search);\n"
        "    }\n"
        "}\n"
        "BT_STRATEGY(.name = \"mine\", .run = run);\n",
        declaration, first);

    write_file("mine.c", text);
}

/* The counts are those of OEIS A000170. */
Test(statics, a_puzzle_counts_rightly_on_any_number_of_threads)
{
    write_file("q.c", queens);
    assert_contains(shell("backtrack count q.c 10").out, "724 solutions");

    const Outcome outcome = shell("backtrack count q.c 10 --strategy bt --threads 4");
    assert_contains(outcome.out, "724 solutions");
    assert_contains(outcome.err, "q.c has the static variable");
}

Test(statics, each_model_has_variables_of_its_own)
{
    write_file("q.c", queens);
    cr_assert_str_eq(
        shell("backtrack compare q.c 4..7 --strategies bt --format csv | cut -d, -f4").out,
        "count\n2\n10\n4\n40\n");
    cr_assert_eq(shell("backtrack verify q.c").status, 0);
}

Test(statics, a_strategy_starts_each_instance_afresh)
{
    write_strategy("static int roots;", "if (bt_level(search) == 0 && roots++ > 0) return;");
    write_file("two.txt", "1...............\n.2..............\n");
    cr_assert_eq(shell("backtrack count sudoku two.txt --strategy mine.c").status, 0);
}

/* A tree is searched twice: once for its shape, and once for the details of what is drawn. */
Test(statics, a_strategy_starts_each_run_afresh)
{
    write_strategy("static int roots;", "if (bt_level(search) == 0 && roots++ > 0) return;");
    cr_assert_eq(shell("backtrack tree queens 4 --strategy mine.c --format text").status, 0);
    /* That is enough calls for any one search of this tree, but not for all that `verify` makes. */
    write_strategy("static int calls;", "if (calls++ > 150) return;");
    cr_assert_eq(shell("backtrack verify queens 4 --strategy mine.c --like bt").status, 0);
}

/* Each of 1,500 variables must equal its entry in a table of ones, so there is one solution. */
Test(statics, a_deep_search_sees_the_thread_local_table_that_build_filled)
{
    write_file("deep.c", "#include <backtrack.h>\n"
                         "static _Thread_local int table[1500];\n"
                         "static bool matches(const BtView *view, const int *scope, int count) {\n"
                         "    return bt_value(view, scope[0]) == table[scope[0]];\n"
                         "}\n"
                         "static void build(BtModel *model) {\n"
                         "    bt_add_numbers(model, \"x\", 1500, 1, 2);\n"
                         "    for (int var = 0; var < 1500; var++) {\n"
                         "        table[var] = 1;\n"
                         "        bt_require(model, BT_VARS(var), matches, NULL);\n"
                         "    }\n"
                         "}\n"
                         "BT_PROBLEM(.name = \"deep\", .build = build);\n");
    cr_assert_eq(shell(COMPILE "-s deep.c -o bare.so").status, 0);
    assert_contains(shell("backtrack count deep.c").out, "1 solution\n");
    assert_contains(shell("backtrack count deep.c --strategy bt").out, "1 solution\n");
    assert_contains(shell("backtrack count ./bare.so --strategy fc").out, "1 solution\n");
}

Test(statics, verify_names_the_variable_wherever_it_is_declared)
{
    static const char *const cases[][2] = {
        {"static volatile int used;", "used++;"},
        {"int used = 7;", "used++;"},
        {"static _Thread_local volatile int used;", "used++;"},
        {"", "static volatile char used[9]; used[1] = 1;"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_strategy(cases[i][0], cases[i][1]);

        const Outcome outcome = shell("backtrack verify queens 4 --strategy mine.c");
        cr_assert_eq(outcome.status, 0, "%s", outcome.out);
        assert_contains(outcome.out, "mine.c has the static variable `used`, so it runs on one");
    }
    assert_contains(shell("backtrack verify queens 4 --strategy mine.c --format json").out, "used");
    assert_contains(shell("backtrack verify queens 4 --strategies mine.c").out, "`used`");
}

Test(statics, constants_cost_no_threads_unless_the_symbols_are_stripped)
{
    const char *const count = "backtrack count queens 6 --threads 2 --strategy";

    write_strategy("static const char *const names[] = {\"odd\", \"even\"};",
                   "bt_add_to_counter(search, names[bt_level(search) % 2], 1);");
    cr_assert_eq(shell(COMPILE "mine.c -o whole.so; " COMPILE "-s mine.c -o bare.so").status, 0);
    cr_assert_str_empty(shell("%s mine.c", count).err);
    cr_assert_str_empty(shell("%s ./whole.so", count).err);
    assert_contains(shell("%s ./bare.so", count).err, "no table of symbols");
}

Test(statics, a_strategy_cannot_share_them_with_a_problem)
{
    write_file("q.c", queens);
    write_strategy("#include \"q.c\"", "");
    assert_refused(shell("backtrack count mine.c 4 --strategy mine.c"), "needs a file apart");
}
