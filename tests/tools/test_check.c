/* `backtrack check`. */
#include "support/command.h"

#include <backtrack.h>

static Outcome check(const char *problem, const char *answer)
{
    write_file("answer", answer);
    return shell("backtrack check %s --solution \"$(cat answer)\"", problem);
}

Test(check, answers_are_taken_as_people_type_them)
{
    static const char *const cases[][2] = {
        {"queens 4", "2 4 1 3"},
        {"queens 4", "(2,4,1,3)"},
        {"queens 4", "[1, 3, 0, 2]"},
        {"queens 4", "2413"},
        {"queens 4", "\xef\xbb\xbf"
                     "2;4;1;3\r\n"},
        {"queens 4", "```text\n2\u00a04 1 3\n```\n"},
        {"queens 4", "# mine\rx1 = 2\rx2 = 4\rx3 = 1\rx4 = 3\r"},
        {"queens 4", "x2=4, x1 = 2 x3=1\nx4 =3"},
        {"queens 4", "(4,3) (1,2) (2,4) (3,1)"},
        {"queens 4", "[[0,1],[1,3],[2,0],[3,2]]"},
        {"queens 4", "-Q--\n---Q\nQ---\n--Q-"},
        {"queens 4", "· ♛ · ·\n· · · ♛\n♛ · · ·\n· · ♛ ·"},
        {"queens 4", "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]"},
        {"queens 1", "Q"},
        {"permutations 2", "[[0,1],[1,0]]"},
        {"permutations 2", "(1,2) (2,1)"},
        {"diagonals", "///.\\ ../.\\ \\\\.\\\\ \\./.. \\.///"},
        {"diagonals 2", "/ /\n. /"},
        {"diagonals 2", "//./"},
        {"diagonals 2", "[\"\\\\\", \"\\\\\", \"\\\\\", \".\"]"},
        {"sudoku 1...............", "1234341221434321"},
        {"sudoku 1...............", "12|34\n34|12\n--+--\n21|43\n43|21"},
        {"langford 3", "3 1 2 1 3 2"},
        {"cryptarithm", "S=9 E=5 N=6 D=7 M=1 O=0 R=8 Y=2"},
        {"hamiltonian a-b,b-c,c-a", "a c b a"},
        {"hamiltonian", "e c d a b f e"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Outcome outcome = check(cases[i][0], cases[i][1]);

        cr_expect(outcome.status == 0 && g_str_has_prefix(outcome.out, "valid"), "%s: %s%s",
                  cases[i][1], outcome.out, outcome.err);
    }
}

Test(check, whatever_solve_prints_is_valid)
{
    static const char *const problems[] = {
        "queens 12",    "queens 6 by=column", "diagonals 3 columns=4", "permutations 5",
        "subset-sum",   "knapsack",           "colouring australia",   "hamiltonian",
        "sudoku",       "cryptarithm",        "latin-square 4",        "magic-square 4",
        "knights-tour", "langford 7"};
    static const char *const forms[] = {"", "--format json", "--show tuple", "--base 0"};

    for (size_t i = 0; i < G_N_ELEMENTS(problems); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(forms); j++) {
            const Outcome outcome =
                shell("backtrack solve %s %s | backtrack check %s --solution - %s", problems[i],
                      forms[j], problems[i], j == 3 ? forms[j] : "");

            cr_expect_eq(outcome.status, 0, "%s %s: %s%s", problems[i], forms[j], outcome.out,
                         outcome.err);
        }
    }
}

Test(check, what_solve_prints_is_valid_whatever_the_vertices_are_called)
{
    write_file("ring.csv",
               "source,target\n\"# 1\",New York\nNew York,\"Washington, DC\"\n"
               "\"Washington, DC\",a = b\na = b,\"The \"\"Hub\"\"\"\n\"The \"\"Hub\"\"\",York\n"
               "York,Objective: (x)\nObjective: (x),·\n·,\"# 1\"\n");
    for (const char *const *problem = BT_WORDS("colouring", "hamiltonian"); *problem; problem++) {
        for (const char *const *form = BT_WORDS("", "--format json", "--show tuple"); *form;
             form++) {
            const Outcome outcome =
                shell("backtrack solve %s ring.csv %s | backtrack check %s ring.csv --solution -",
                      *problem, *form, *problem);

            cr_expect_str_eq(outcome.out, "valid\n", "%s %s: %s", *problem, *form, outcome.err);
        }
    }
    cr_expect_eq(shell("backtrack solve queens 1 --all --show tuple >answer.txt; "
                       "backtrack check queens 1 --solution answer.txt")
                     .status,
                 0);
}

Test(check, a_clash_names_both_queens_and_their_squares)
{
    const Outcome outcome = check("queens 4", "2 4 3 1");

    cr_assert_eq(outcome.status, 1);
    cr_assert_str_eq(outcome.out,
                     "invalid\nx2 = 4 at (2, 4) and x3 = 3 at (3, 3) clash: same diagonal as x2\n");
    assert_contains(check("queens 4 --format json", "1 3 2 0").out,
                    "{\"variables\": [\"x2\", \"x3\"], \"squares\": [[1, 3], [2, 2]], ");
}

Test(check, the_verdict_on_random_placements_is_that_of_the_rules)
{
    enum { N = 5, TRIALS = 40 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int trial = 0; trial < TRIALS; trial++) {
        int column[N], clashes = 0;

        for (int row = 0; row < N; row++) {
            column[row] = g_rand_int_range(random, 1, N + 1);
            for (int above = 0; above < row; above++)
                clashes +=
                    column[row] == column[above] || abs(column[row] - column[above]) == row - above;
        }

        const Outcome outcome =
            shell("backtrack check queens 5 --format json --solution %d,%d,%d,%d,%d", column[0],
                  column[1], column[2], column[3], column[4]);
        cr_assert_eq(outcome.status, clashes > 0);
        cr_assert_eq(json_array_get_length(
                         json_object_get_array_member(parse_json(outcome.out), "violations")),
                     clashes);
    }
}

Test(check, a_changed_given_is_a_fault)
{
    const Outcome outcome = check("sudoku 2...............", "1234341221434321");

    cr_assert_eq(outcome.status, 1);
    assert_contains(outcome.out, "r1c1 is given as 2");
}

Test(check, a_long_list_of_faults_is_cut_short_and_says_so)
{
    cr_assert(g_str_has_suffix(check("queens 9", "1 1 1 1 1 1 1 1 1").out, "\nand more\n"));
}

Test(check, it_says_whether_a_score_is_the_best)
{
    cr_assert_str_eq(check("knapsack", "1 0 1 0").out,
                     "valid, with objective 90, which is optimal\n");
    cr_assert_str_eq(check("knapsack", "1 1 0 0").out,
                     "valid, with objective 70, which is not optimal: 90 is possible\n");
    assert_contains(check("knapsack --node-limit 1 --format json", "1 0 1 0").out,
                    "\"optimal\": null");
    assert_contains(check("knapsack", "1 1 1 0").out, "weight 17 > 16");
}

Test(check, an_answer_that_cannot_be_read_is_bad_input)
{
    static const char *const cases[][3] = {
        {"queens 4", "2 4 1", "has 3 values, but"},
        {"queens 4", "", "has 0 values"},
        {"queens 4", "24 13", "has 2 values"},
        {"queens 4", "2 4 1 5", "x4 cannot be '5'"},
        {"queens 4", "2 4 1 -3", "x4 cannot be '-3'"},
        {"queens 4", "2 4 1 3.5", "x4 cannot be"},
        {"queens 4", "2 4 0 3", "its values are 0 1 2 3"},
        {"queens 4 --base 1", "1 3 0 2", "x3 cannot be '0'"},
        {"queens 4", "x1=2 x2=4 x3=1", "no value for x4"},
        {"queens 4", "x1=2 x1=2", "x1 twice"},
        {"queens 4", "y=2", "unknown variable 'y'"},
        {"queens 4", ".Q.. ...Q Q... ....", "no value for x4"},
        {"queens 4", ".Q.. ...Q Q... ..QQ", "row 4, column 4"},
        {"queens 4", "(1,2) (2,4) (3,1) (5,3)", "a row must be"},
        {"queens 4", "{\"solutions\": []}", "no solution"},
        {"queens 4", "{\"solutions\": [[2,4,1,3], [3,1,4,2]]}", "several"},
        {"queens 4", "\xff", "UTF-8"},
        {"queens 4", "\"2 \\", "x1 cannot be"},
        {"sudoku 1...............", "123434122143432", "has 15 values"},
        {"sudoku 1...............", "123434122143432.", "r4c4 cannot be '.'"},
        {"-", "-", "both come from standard input"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(check(cases[i][0], cases[i][1]), cases[i][2]);
    assert_refused(shell("backtrack check queens 4"), "--solution");
}

Test(check, standard_input_may_be_saved_as_any_text_file_is)
{
    cr_expect_str_eq(
        shell(
            "printf '2 4\\r\\n1 3\\r\\n' | iconv -t UTF-16 | backtrack check queens 4 --solution -")
            .out,
        "valid\n");
    assert_refused(shell("printf '2\\0\\0\\0\\1' | backtrack check queens 4 --solution -"),
                   "standard input:1: this line is not UTF-8");
}

Test(check, json_is_read_in_any_layout_and_only_if_it_is_whole)
{
    cr_expect_str_eq(
        check("queens 4", "a warning\n{\"solutions\"\n:[\n[2,\n4,1,3]],\"a\":\"]\"}").out,
        "valid\n");
    assert_refused(check("queens 4", "{\"solutions\": [[2,4,1,3]"), "cut short");
    assert_refused(check("queens 4", "{\"solutions\": 7}"), "no solution");
    assert_refused(shell("(echo '{\"solutions\":'; yes [ | head -500000; echo }) | backtrack check "
                         "queens 4 --solution -"),
                   "damaged");
}

Test(check, an_answer_without_quotes_is_told_so)
{
    assert_refused(shell("backtrack check queens 4 --solution 2 4 1 3"), "in quotes");
    assert_refused(shell("backtrack check queens --solution 2 4 1 3"), "in quotes");
    cr_assert_eq(shell("backtrack check queens --solution 2413 4").status, 0);
}

Test(check, a_long_check_obeys_the_time_limit)
{
    const Outcome outcome = shell("backtrack solve queens 200000 | "
                                  "backtrack check queens 200000 --solution - --time-limit 0.1");

    cr_assert_eq(outcome.status, 3);
    cr_assert_str_empty(outcome.out);
    assert_contains(outcome.err, "time limit");
    cr_assert_eq(shell("backtrack check queens 4 --solution 2413 --time-limit 1e300").status, 0);
}

Test(check, a_tour_may_be_a_file_of_tsplib)
{
#define TOUR                                                                                       \
    "printf 'NAME : box\\nTYPE : TOUR\\nDIMENSION : 4\\nTOUR_SECTION\\n%s' | backtrack check tsp " \
    "box.tsp --solution -"
    write_file("box.tsp", "NAME : box\nTYPE : TSP\nDIMENSION : 4\nEDGE_WEIGHT_TYPE : EUC_2D\n"
                          "NODE_COORD_SECTION\n1 0 0\n2 3 0\n3 3 4\n4 0 4\nEOF\n");
    assert_contains(shell(TOUR, "2\n3\n4\n1\n-1\n-1\nEOF\n").out, "objective 14, which is optimal");
    assert_contains(shell(TOUR, "1 3 2 4\nEOF").out, "objective 18, which is not optimal");
    assert_refused(shell(TOUR, "1 2 3 4\n"), "cut short");
    assert_refused(shell(TOUR, "1 2 3 4 -1\n1 4 3 2 -1\n"), "several tours");
}
