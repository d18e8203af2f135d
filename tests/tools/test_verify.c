/* `verify` passes what is sound, and names each mistake of the plugins in tests/plugins. */
#include "support/command.h"

#include <backtrack.h>

/* Builds each library that the arguments name, once: a .c file is preprocessed on every run. */
static void build_plugins(const char *arguments)
{
    for (const char *const *name = BT_WORDS("queens", "packing", "rising", "strategy", "ordering");
         *name; name++) {
        g_autofree char *library = g_strconcat(*name, ".so", NULL);

        if (strstr(arguments, library) && !file_exists(library))
            shell("cc -shared -fPIC -I'%s/core/include' $(pkg-config --cflags glib-2.0) "
                  "'%s/tests/plugins/%s.c' -o %s",
                  SOURCE_DIR, SOURCE_DIR, *name, library);
    }
}

typedef struct {
    const char *fault, *status, *instance, *message;
} Expected;

static JsonObject *verify(const char *fault, const char *arguments, int status)
{
    build_plugins(arguments);

    const Outcome outcome = shell("FAULT=%s backtrack verify %s --format json", fault, arguments);

    cr_assert_eq(outcome.status, status, "%s %s: exit status %d\n%s%s", fault, arguments,
                 outcome.status, outcome.out, outcome.err);
    return parse_json(outcome.out);
}

static const char *text_of(JsonObject *object, const char *key)
{
    return json_object_get_string_member(object, key);
}

/* Gives the command that `verify` offers for showing the fault again. */
static const char *expect(const char *arguments, Expected expected)
{
    JsonObject *report = verify(expected.fault, arguments, 1);
    JsonObject *fault = json_object_get_object_member(report, "fault");

    cr_assert_str_eq(text_of(report, "status"), "failed");
    assert_contains(text_of(fault, "message"), expected.message);
    cr_assert_str_eq(text_of(fault, "status"), expected.status);
    if (expected.instance)
        cr_assert_str_eq(text_of(fault, "instance"), expected.instance, "%s on %s", expected.fault,
                         text_of(fault, "instance"));
    return text_of(fault, "command");
}

#define EXPECT_ALL(arguments, ...)                                                                 \
    const Expected all[] = {__VA_ARGS__};                                                          \
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)                                                 \
    expect(arguments, all[i])

Test(verify, sound_plugins_pass)
{
    cr_assert_str_eq(text_of(verify("", "queens.so", 0), "status"), "passed");
    verify("", "packing.so", 0);
    verify("", "queens --strategy strategy.so", 0);
    verify("", "queens --strategy ordering.so", 0);
}

Test(verify, faults_in_pair_tests_and_promises_are_named)
{
    EXPECT_ALL("queens.so", {"asymmetric", "wrong", "faulty n=2", "not symmetric"},
               {"peeking", "wrong", "faulty n=2", "reads more than its arguments"},
               {"permutation", "wrong", "faulty n=2", "{x1 = 1, x2 = 1} uses a value twice"},
               {"symmetry", "wrong", "faulty n=4", "promise of symmetry is false"},
               {"interchangeable", "wrong", "faulty n=4", "interchangeable values is false"},
               {"example", "wrong", "faulty 2", "refuses its own example"});
}

Test(verify, faults_in_tuned_callbacks_are_named)
{
    EXPECT_ALL(
        "queens.so", {"counter", "wrong", "faulty n=4", "counts 3, but brute force finds 2"},
        {"counter-unique", "wrong", "faulty n=4", "--unique` counts 2"},
        {"counter-shards", "wrong", "faulty n=4", "--shard 1/3` with the other shards counts 6"},
        {"solver", "wrong", "faulty n=4", "(1, 2, 3, 4), which is not a solution"},
        {"solver-short", "wrong", "faulty n=4", "misses the solution (3, 1, 4, 2)"},
        {"solver-order", "wrong", "faulty n=4", "order of plain backtracking"});
}

Test(verify, a_propagator_is_held_to_its_test)
{
    verify("", "rising.so", 0);
    EXPECT_ALL("rising.so", {"eager", "wrong", NULL, "a propagator loses solutions"},
               {"static", "wrong", NULL, "a propagator loses solutions: it removes x3 = "},
               {"gives-up", "wrong", NULL, "it fails on domains that still hold"},
               {"lax", "wrong", NULL, "which its test rejects"},
               {"decomposition", "wrong", NULL, "which its test rejects"},
               {"outside", "wrong", NULL, "narrows x1, which is outside its scope"},
               {"missing", "wrong", NULL, "a variable that does not exist"});
}

Test(verify, an_explanation_is_held_to_its_rules)
{
    EXPECT_ALL("rising.so", {"half", "wrong", NULL, "explanation"},
               {"untrue", "wrong", NULL, "blames an atom that does not hold"},
               {"stranger", "wrong", NULL, "blames a variable that is outside its scope"},
               {"narrows", "wrong", NULL, "narrows a domain while it explains"},
               {"cells", "wrong", NULL, "reads its cells while it explains"},
               {"blames", "wrong", NULL, "calls bt_blame outside its explanation"},
               {"scratch", "wrong", NULL, "more scratch memory"});
}

Test(verify, faults_in_pruning_and_state_are_named)
{
    EXPECT_ALL("packing.so", {"each-step", "wrong", "packing n=3", "it rejects {x2 = 1, x3 = 1}"},
               {"scope", "wrong", "packing n=2", "reads outside its scope"},
               {"pop", "wrong", "packing n=2", "pop does not undo push"},
               {"bound", "wrong", "packing n=3", "the bound is not a bound"},
               {"finish", "wrong", "packing n=2", "finishing early loses solutions"},
               {"finish-values", "wrong", "packing n=3", "finishing early loses solutions"});
}

Test(verify, a_test_that_should_only_prune_may_lose_no_solution)
{
    EXPECT_ALL("packing.so",
               {"pruning", "wrong", "packing n=3",
                "pruning loses solutions: it rejects {x1 = 0, x2 = 1, x3 = 1} (no room)"},
               {"late-each-step", "wrong", "packing n=3", "pruning loses solutions"});
    verify("sound-pruning", "packing.so", 0);
}

Test(verify, a_prefix_test_that_may_be_a_rule_gets_a_note_until_it_is_said_to_be_one)
{
    build_plugins("packing.so");

    const Outcome unsaid = shell("FAULT=prefix backtrack verify packing.so");
    const Outcome said = shell("FAULT=prefix-rule backtrack verify packing.so");

    cr_assert(unsaid.status == 0 && said.status == 0, "%s%s", unsaid.out, said.out);
    assert_contains(unsaid.out, "it alone rejects {x1 = 0, x2 = 1, x3 = 1}, at k = 2");
    cr_assert_null(strstr(said.out, "it alone rejects"));
}

Test(verify, reading_or_writing_out_of_range_is_named)
{
    EXPECT_ALL("packing.so", {"before-first", "wrong", "packing n=1", "reads variable -1"},
               {"size", "wrong", "packing n=1", "push writes past the state"});
}

Test(verify, a_callback_with_a_memory_is_suspected)
{
    expect("packing.so", (Expected){"static", "wrong", "packing n=1", "a static variable?"});
}

Test(verify, under_a_prefix_test_a_bound_must_hold_before_the_givens_are_set)
{
    expect("packing.so", (Expected){"given-bound", "wrong", "packing n=1", "not a bound"});
}

Test(verify, the_best_so_far_of_a_search_that_is_too_slow_is_no_fault)
{
    write_file("ones.c",
               "#include <backtrack.h>\n"
               "static bool same(const BtView *v, int a, int x, int b, int y)\n"
               "{ return x == y; }\n"
               "static gint64 first(const BtView *v) { return bt_value(v, 0); }\n"
               "static void build(BtModel *m) { bt_add_numbers(m, \"x\", 20, 0, 1);\n"
               "bt_require_all_pairs(m, same, NULL); bt_maximize(m, first, NULL, NULL); }\n"
               "BT_PROBLEM(.name = \"ones\", .build = build);\n");

    const Outcome outcome = shell("backtrack verify ones.c");

    cr_assert_eq(outcome.status, 0, "%s", outcome.out);
    assert_contains(outcome.out, "1 solution (too slow to finish: generate)");
}

Test(verify, crashes_are_reported_as_such)
{
    EXPECT_ALL("queens.so", {"crash", "crash", "faulty n=4", "crashed while calling a pair test"},
               {"build", "crash", "faulty 5", "crashed while building"},
               {"reason", "crash", "faulty n=2", "reasons, labels and boards"},
               {"label", "crash", "faulty n=1", "reasons, labels and boards"},
               {"exit", "crash", "faulty n=2", "called exit(0)"},
               {"loading", "crash", NULL, "crashed while loading"});
}

Test(verify, an_endless_loop_in_a_puzzle_is_reported_as_such)
{
    expect("queens.so", (Expected){"loop", "loop", "faulty n=3", "endless loop"});
}

Test(verify, an_endless_loop_over_the_verbs_is_reported_as_such)
{
    expect("queens 1 --strategy strategy.so",
           (Expected){"spin", "loop", "queens n=1", "endless loop"});
}

/* No tuple passes, so gac tries them all, and stays at the root until the time is up. */
Test(verify, a_slow_node_is_no_endless_loop)
{
    write_file(
        "slow.c",
        "#include <backtrack.h>\n"
        "static bool never(const BtView *v, const int *s, int n) { return false; }\n"
        "static void build(BtModel *model) {\n"
        "    bt_add_numbers(model, \"x\", 12, 0, 9);\n"
        "    bt_require(model, BT_VARS(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11), never, NULL);\n"
        "}\n"
        "BT_PROBLEM(.name = \"slow\", .build = build);\n");
    verify("", "slow.c --strategy gac+split --like gac+split --time-limit 4", 3);
}

Test(verify, a_large_failing_instance_is_made_small)
{
    const Expected smallest = {"each-step", "wrong", "packing n=3", "loses solutions"};
    const char *command = expect("packing.so n=9", smallest);

    cr_assert_eq(shell("FAULT=each-step %s", command).status, 1);
    expect("subset-sum target=9 9,8,7,6 --strategy strategy.so",
           (Expected){"trusting", "wrong", "subset-sum items=6 target=1", "not a solution"});
}

Test(verify, the_command_to_show_a_fault_keeps_the_order_of_the_variables)
{
    const char *command = expect("queens 4 --order x2 --strategy strategy.so",
                                 (Expected){"trusting", "wrong", NULL, "which is not a"});

    assert_contains(command, " --order x2");
    cr_assert_eq(shell("FAULT=trusting %s", command).status, 1);
}

Test(verify, faults_in_strategies_are_found_on_the_built_in_problems)
{
    EXPECT_ALL("--strategy strategy.so", {"trusting", "wrong", NULL, "which is not a"},
               {"greedy", "wrong", NULL, "--strategy strategy.so"},
               {"forgetful", "wrong", NULL, "which is not a"},
               {"twice", "wrong", NULL, "--strategy strategy.so"},
               {"unassign", "wrong", NULL, "fails: the strategy strategy.so"},
               {"crash", "crash", NULL, "crashed while running"});
    expect("--strategy ordering.so", (Expected){"crash", "crash", NULL, "--strategy ordering.so"});
}

Test(verify, an_instance_too_big_to_check_does_not_pass)
{
    cr_assert_str_eq(text_of(verify("", "queens 1000000", 3), "status"), "limit");
    verify("", "queens 8 --node-limit 1000", 3);
    verify("", "queens 7 --strategy generate --node-limit 100000", 3);
    verify("loop", "queens.so 3 --time-limit 1", 3);
}

Test(verify, what_a_plugin_prints_stays_out_of_the_report)
{
    verify("chatter", "queens.so", 0);
}

Test(verify, bad_input_is_not_a_fault)
{
    assert_refused(shell("backtrack verify"), "name what to verify");
    assert_refused(shell("backtrack verify queens four"), "four");
    assert_refused(shell("backtrack verify --strategy nonesuch"), "nonesuch");
    assert_refused(shell("echo '?' > p.c; backtrack verify p.c"), "did not compile");
}
