/* Help, bad input, and how the words of a command line are understood. */
#include "support/command.h"

static const char *const commands[] = {"list",  "solve",   "count", "check",  "tree",
                                       "trace", "compare", "new",   "verify", "merge"};

Test(command_line, the_overview_names_every_command_and_each_has_examples)
{
    const Outcome overview = shell("backtrack --help");

    cr_assert_eq(overview.status, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        const Outcome help = shell("backtrack %s --help", commands[i]);

        assert_contains(overview.out, commands[i]);
        cr_assert_eq(help.status, 0);
        assert_contains(help.out, "Examples:\n  backtrack ");
        cr_assert_str_eq(shell("backtrack help %s", commands[i]).out, help.out);
    }
}

Test(command_line, of_a_flag_that_is_typed_twice_only_the_last_is_read)
{
    cr_assert_str_eq(shell("backtrack solve queens 4 --show tuple --base 7 --base=0").out,
                     "1 3 0 2\n");
}

Test(command_line, a_flag_with_no_effect_on_the_format_gets_a_warning)
{
    static const char *const cases[][3] = {
        /* the command, the flag, and a format on which it has an effect */
        {"solve queens 4", "--style dark", "svg"},
        {"solve queens 4 --format json", "--show tuple", "text"},
        {"trace queens 4", "--style dark", "svg"},
        {"tree queens 4 --format text", "--fit 16:9", "dot"},
        {"tree queens 4 --format text", "--legend", "tikz"},
        {"compare queens 4", "--metric checks", "svg"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Outcome ignored = shell("backtrack %s %s", cases[i][0], cases[i][1]);
        g_autofree char *flag = g_strndup(cases[i][1], strcspn(cases[i][1], " "));

        cr_assert_eq(ignored.status, 0);
        assert_contains(ignored.err, flag);
        assert_contains(ignored.err, "has no effect on the format");
        cr_assert_str_eq(
            shell("backtrack %s %s --format %s", cases[i][0], cases[i][1], cases[i][2]).err, "");
    }
}

Test(command_line, the_version_is_one_line)
{
    cr_assert_str_eq(shell("backtrack --version").out, "backtrack " BACKTRACK_VERSION "\n");
}

Test(command_line, no_command_is_bad_input)
{
    assert_refused(shell("backtrack"), "Usage:");
}

Test(command_line, bad_input_gets_one_line_that_names_the_cause)
{
    static const char *const cases[][2] = {
        {"slove queens", "did you mean 'solve'?"},
        {"solve", "name a problem"},
        {"solve qeens", "did you mean 'queens'?"},
        {"solve zzzzzzzz", "backtrack list"},
        {"solve queens -1", "n must be a whole number from 1"},
        {"solve queens 1e99", "not '1e99'"},
        {"solve queens four", "not 'four'"},
        {"solve queens --al", "did you mean '--all'?"},
        {"solve queens -strategy bt", "did you mean '--strategy'?"},
        {"solve queens --all=yes", "--all takes no value"},
        {"solve queens --strategy", "--strategy needs a value"},
        {"solve queens --strategy --all", "--strategy needs a value"},
        {"solve queens --strategy fx", "'fx'"},
        {"solve queens --all --solutions 2", "not both"},
        {"solve queens --solutions 0", "from 1 up"},
        {"solve queens --base 2", "from 0 to 1"},
        {"solve queens --seed -1", "--seed"},
        {"solve queens --node-limit 99999999999999999999", "--node-limit"},
        {"solve queens --time-limit nan", "--time-limit"},
        {"solve queens --time-limit 1,5", "not '1,5'"},
        {"solve queens --format jsno", "did you mean 'json'?"},
        {"solve queens --show bord", "did you mean 'board'?"},
        {"solve queens -o a.sgv", "did you mean '.svg'?"},
        {"solve queens -o a.csv", "does not write .csv"},
        {"solve queens -o ''", "cannot write"},
        {"solve absent.csp", "absent.csp"},
        {"solve absent.c", "absent.c"},
        {"count queens --all", "unknown flag '--all'"},
        {"count queens --threads 0", "--threads"},
        {"list queens 8", "one problem"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Outcome outcome = shell("backtrack %s", cases[i][0]);

        assert_refused(outcome, cases[i][1]);
        cr_assert_str_eq(strchr(outcome.err, '\n'), "\n", "%s: %s", cases[i][0], outcome.err);
    }
    cr_assert_str_empty(shell("ls").out);
}

Test(command_line, flags_may_stand_anywhere)
{
    cr_assert_str_eq(shell("backtrack solve --show=tuple queens --base 0 -- 4").out, "1 3 0 2\n");
}

Test(command_line, a_data_file_in_place_of_a_problem_gets_advice)
{
    write_file("map.col", "p edge 1 0\n");
    assert_refused(shell("backtrack solve map.col"), "`colouring map.col`");
}

Test(command_line, coloring_is_colouring)
{
    cr_assert_str_eq(shell("backtrack count coloring australia").out, "18 solutions\n");
}

Test(command_line, a_model_comes_from_a_file_or_from_standard_input)
{
    write_file("a=b.CSP", "var a, b in -1..1\na + b = 0\n");
    cr_assert_str_eq(shell("backtrack count a=b.CSP").out, "3 solutions\n");
    cr_assert_str_eq(shell("cat a=b.CSP | backtrack count -").out, "3 solutions\n");
}

Test(command_line, a_fault_in_a_file_starts_with_its_place)
{
    write_file("bad.csp", "var a in 1..3\na ? 2\n");
    cr_assert(g_str_has_prefix(shell("backtrack solve bad.csp").err, "bad.csp:2:3: "));
}

#define BACKWARDS_PLUGIN                                                                           \
    "#include <backtrack.h>\n"                                                                     \
    "static double rank(BtSearch *s, int var, int value) { return -value; }\n"                     \
    "BT_STRATEGY(.name = \"backwards\", .summary = \"Highest first\", .rank_value = rank);\n"

Test(command_line, a_plugin_path_may_hold_a_plus)
{
    shell("mkdir c++");
    write_file("c++/a+b.c", BACKWARDS_PLUGIN);

    const Outcome outcome =
        shell("backtrack solve queens 4 --show tuple --strategy bt+c++/a+b.c+perm");
    cr_assert(g_str_has_prefix(outcome.out, "3 1 4 2\n"), "%s%s", outcome.out, outcome.err);
    assert_contains(outcome.out, "backwards");
    assert_refused(shell("backtrack solve c++/a+b.c"), "holds a strategy");
    assert_refused(
        shell("backtrack solve queens --strategy bt+c++/a+b.c -o c++/a+b.c --format text"),
        "own input");
}

Test(command_line, the_plugin_path_adds_names_and_a_broken_file_hides_none)
{
    write_file("reverse.c", BACKWARDS_PLUGIN);
    write_file("broken.so", "not a library");

    const Outcome list = shell("BACKTRACK_PLUGIN_PATH=. backtrack list");
    cr_assert_eq(list.status, 0);
    assert_contains(list.out, "reverse         Highest first");
    assert_contains(list.err, "broken.so");
    assert_contains(
        shell("BACKTRACK_PLUGIN_PATH=. backtrack solve queens 4 --strategy bt+reverse").out,
        "3 1 4 2");
}

Test(command_line, list_gives_parameters_in_text_and_json)
{
    JsonObject *all = parse_json(shell("backtrack list --format json").out);
    JsonObject *queens = parse_json(shell("backtrack list queens --format json").out);
    JsonObject *n =
        json_array_get_object_element(json_object_get_array_member(queens, "parameters"), 0);

    /* The first release had so many, and none may go. */
    cr_assert_geq(json_array_get_length(json_object_get_array_member(all, "strategies")), 10);
    cr_assert_geq(json_array_get_length(json_object_get_array_member(all, "mods")), 7);
    cr_assert_str_eq(json_object_get_string_member(n, "default"), "8");
    cr_assert_eq(json_object_get_int_member(n, "min"), 1);
    assert_contains(shell("backtrack list").out, "n=8 by=row");
    assert_contains(shell("backtrack list queens").out, "row|column");
}

Test(command_line, data_is_the_same_in_every_locale)
{
    static const char *const lines[] = {
        "list random", "solve queens 5 --all", "count queens 9 --estimate 50 --format csv",
        "count random tightness=0.25 --strategy fc --time-limit 20.5 --format json",
        "solve quéens"};

    if (shell("localedef -i de_DE -f ISO-8859-1 ./comma").status != 0)
        cr_skip_test("there are no locale sources to build a German locale from");
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        const char *plain = shell("LC_ALL=C backtrack %s 2>&1", lines[i]).out;

        cr_assert_str_eq(shell("LC_ALL=C.UTF-8 backtrack %s 2>&1", lines[i]).out, plain);
        cr_assert_str_eq(shell("LOCPATH=$PWD LC_ALL=comma backtrack %s 2>&1", lines[i]).out, plain);
    }
}

Test(command_line, a_process_substitution_works_wherever_standard_input_does)
{
    static const char *const cases[][2] = {
        {"count <(echo var x in 1..3)", "3 solutions"},
        {"compare <(echo var x in 1..3) --strategies bt --repeat 2 --format csv", ",3,4,"},
        {"compare colouring graph=<(echo a b) k=2..3 --strategies bt --format csv", ",6,13,"},
        {"check <(echo var x in 1..3) --solution <(echo 2)", "valid"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(shell("bash -c 'backtrack %s'", cases[i][0]).out, cases[i][1]);
}

Test(command_line, no_solution_states_the_parameters_left_at_their_default)
{
    assert_contains(shell("backtrack solve colouring a-b-c-d-a-c,b-d").out,
                    "(left at the default: k=3)");
    assert_contains(shell("backtrack solve colouring a-b 1").out, "k=1 has no solution: ");
}
