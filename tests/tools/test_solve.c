/* `backtrack solve`. */
#include "support/command.h"

#define SOLVABLE "1234341221434..."
#define CLASHING "11.............."

static void assert_prints(const char *arguments, const char *expected)
{
    const Outcome outcome = shell("backtrack solve %s", arguments);

    cr_assert_str_eq(outcome.out, expected, "%s gives\n%s%s", arguments, outcome.out, outcome.err);
    cr_assert_eq(outcome.status, 0);
}

static const char *member_text(JsonObject *object, const char *key)
{
    return until_test_ends(json_to_string(json_object_get_member(object, key), FALSE), g_free);
}

Test(solve, queens_show_in_four_ways)
{
    assert_prints("queens 4", "Solution: 2 4 1 3\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n");
    assert_prints("queens 4 --show board", ". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
    assert_prints("queens 4 --show tuple --base 0", "1 3 0 2\n");
    assert_prints("queens 4 --show pairs", "(1, 2) (2, 4) (3, 1) (4, 3)\n");
    assert_prints("queens 4 by=column --show pairs", "(2, 1) (4, 2) (1, 3) (3, 4)\n");
    assert_prints("queens 4 --show matrix", "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n");
}

Test(solve, several_solutions_are_numbered)
{
    assert_prints("queens 4 --all --show tuple", "1: 2 4 1 3\n2: 3 1 4 2\n");
    assert_prints("permutations 3 --solutions 2 --show tuple", "1: 1 2 3\n2: 1 3 2\n");
    assert_prints("permutations 2 --all",
                  "Solution 1: 1 2\no .\n. o\n\nSolution 2: 2 1\n. o\no .\n");
    cr_assert_eq(atoi(shell("backtrack solve queens --all --unique --show tuple | wc -l").out), 12);
}

Test(solve, diagonals_show_as_strokes_with_their_number)
{
    const char *both = shell("backtrack solve diagonals --all").out;

    assert_contains(both, "///.\\\n../.\\\n\\\\.\\\\\n\\./..\n\\.///\n");
    assert_contains(both, "Solution 2\n");
    cr_assert(g_str_has_suffix(both, "Objective: 16 (optimal)\n"));
}

Test(solve, a_sudoku_has_rules_between_its_boxes)
{
    assert_prints("sudoku " SOLVABLE, "1 2 | 3 4\n3 4 | 1 2\n----+----\n2 1 | 4 3\n4 3 | 2 1\n");
}

Test(solve, without_a_board_it_gives_the_label_and_each_name)
{
    const char *shown = shell("backtrack solve cryptarithm").out;

    cr_assert(g_str_has_prefix(shown, "Solution: 9567 + 1085 = 10652\n"));
    assert_contains(shown, "\nM = 1\n");
}

Test(solve, a_form_that_the_problem_lacks_is_refused)
{
    assert_refused(shell("backtrack solve cryptarithm --show board"), "has none");
    assert_refused(shell("backtrack solve diagonals --show matrix"), "try --show board");
    assert_refused(shell("backtrack solve queens 100000 --show board"), "try --show tuple");
}

Test(solve, a_huge_board_comes_as_a_tuple)
{
    cr_assert_str_eq(shell("backtrack solve queens 1000 | awk '{print NF}'").out, "1000\n");
}

Test(solve, no_solution_and_a_limit_are_told_apart)
{
    const Outcome none = shell("backtrack solve queens 3");
    const Outcome stopped = shell("backtrack solve queens 8 --strategy bt --node-limit 10");

    cr_assert_eq(none.status, 1);
    assert_contains(none.out, "has no solution");
    cr_assert_eq(stopped.status, 3);
    assert_contains(stopped.out, "Partial");
    cr_assert_null(strstr(stopped.out, "no solution"));
}

Test(solve, local_search_never_says_that_there_is_no_solution)
{
    const Outcome outcome =
        shell("backtrack solve queens 3 --strategy min-conflicts --format json");

    cr_assert_eq(outcome.status, 3);
    cr_assert_str_eq(member_text(parse_json(outcome.out), "status"), "\"limit\"");
    assert_contains(outcome.err, "gave up");
}

Test(solve, clashing_givens_are_named)
{
    const Outcome outcome = shell("backtrack solve sudoku " CLASHING);

    cr_assert_eq(outcome.status, 1);
    assert_contains(outcome.out, "no solution: ");
    assert_contains(outcome.out, "r1c1");
}

Test(solve, json_has_the_solution_and_the_exact_costs)
{
    static const char *const expected[][2] = {
        {"status", "\"solved\""},
        {"strategy", "\"bt\""},
        {"solutions", "[[2,4,1,3]]"},
        {"variables", "[\"x1\",\"x2\",\"x3\",\"x4\"]"},
        {"nodes", "27"},
        {"consistent", "9"},
        {"checks", "36"},
    };
    JsonObject *json =
        parse_json(shell("backtrack solve queens 4 --strategy bt --format json").out);
    JsonObject *none = parse_json(shell("backtrack solve queens 2 --format json").out);
    JsonObject *named = parse_json(shell("backtrack solve diagonals 1 --all --format json").out);

    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        cr_assert_str_eq(member_text(json, expected[i][0]), expected[i][1]);
    cr_assert_str_eq(member_text(none, "status"), "\"unsatisfiable\"");
    cr_assert_str_eq(member_text(none, "solutions"), "[]");
    cr_assert_str_eq(member_text(named, "solutions"), "[[\"/\"],[\"\\\\\"]]");
    cr_assert_str_eq(member_text(named, "objective"), "1");
}

Test(solve, a_file_of_puzzles_has_one_entry_for_each)
{
    write_file("three.txt", CLASHING "\n" SOLVABLE "\n" CLASHING "\n");

    const Outcome outcome = shell("backtrack solve sudoku three.txt --format json");
    cr_assert_eq(outcome.status, 1);
    cr_assert_str_eq(member_text(parse_json(outcome.out), "solutions"),
                     "[null,[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1],null]");
    cr_assert_str_eq(shell("backtrack solve sudoku three.txt | grep -c '^# '").out, "3\n");
}

Test(solve, pictures_hold_the_title_and_none_is_made_of_nothing)
{
    cr_assert_eq(shell("backtrack solve queens 4 --all --title Both --style dark -o a.svg").status,
                 0);
    assert_contains(read_file("a.svg"), "Both");
    cr_assert_eq(shell("backtrack solve queens 3 -o b.svg").status, 1);
    assert_refused(shell("backtrack solve permutations 30 --all -o b.svg"), "--solutions");
    cr_assert(!file_exists("b.svg"));
}
