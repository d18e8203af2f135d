/* `backtrack count`. */
#include "support/command.h"

#include <math.h>

Test(count, a_named_strategy_shows_its_costs)
{
    cr_assert_str_eq(shell("backtrack count queens 8").out, "92 solutions\n");
    cr_assert_str_eq(shell("backtrack count queens 8 --unique").out, "12 unique solutions\n");
    cr_assert_str_eq(shell("backtrack count queens 8 --strategy bt").out,
                     "92 solutions\nStrategy bt: 15721 nodes, 2057 consistent, 46752 checks\n");
}

Test(count, zero_is_an_answer)
{
    const Outcome outcome = shell("backtrack count queens 3");

    cr_assert_eq(outcome.status, 0);
    cr_assert_str_eq(outcome.out, "0 solutions\n");
}

Test(count, threads_do_not_change_the_count)
{
    assert_contains(shell("backtrack count queens 9 --strategy fc --threads 3").out,
                    "352 solutions");
}

Test(count, a_limit_marks_the_count_as_partial)
{
    const Outcome outcome = shell("backtrack count queens 8 --node-limit 10 --format json");

    cr_assert_eq(outcome.status, 3);
    cr_assert_str_eq(json_object_get_string_member(parse_json(outcome.out), "status"), "limit");
    assert_contains(shell("backtrack count queens 8 --node-limit 10").out, "(partial)");
}

Test(count, with_an_objective_it_counts_the_best)
{
    cr_assert_str_eq(shell("backtrack count diagonals 3").out,
                     "28 solutions\nObjective: 6 (optimal)\n");
}

/* Knuth's figures for 8 queens. Each consistent node has 8 children. */
Test(count, the_profile_is_knuths)
{
    cr_assert_str_eq(shell("backtrack count queens 8 --profile --format csv").out,
                     "level,nodes,consistent\n0,1,1\n1,8,8\n2,64,42\n3,336,140\n4,1120,344\n"
                     "5,2752,568\n6,4544,550\n7,4400,312\n8,2496,92\n");
}

Test(count, the_profile_adds_up_to_the_totals_under_every_strategy)
{
    static const char *const runs[] = {"queens 6 --strategy generate",
                                       "queens 6 --strategy mac",
                                       "queens 6 --strategy cbj+sym",
                                       "knapsack",
                                       "subset-sum",
                                       "queens 2 --strategy auto"};

    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        JsonObject *json =
            parse_json(shell("backtrack count %s --profile --format json", runs[i]).out);
        JsonArray *levels = json_object_get_array_member(json, "profile");
        gint64 nodes = 0, consistent = 0;

        for (guint j = 0; j < json_array_get_length(levels); j++) {
            nodes += json_object_get_int_member(json_array_get_object_element(levels, j), "nodes");
            consistent +=
                json_object_get_int_member(json_array_get_object_element(levels, j), "consistent");
        }
        cr_assert_eq(nodes, json_object_get_int_member(json, "nodes"), "%s", runs[i]);
        cr_assert_eq(consistent, json_object_get_int_member(json, "consistent"), "%s", runs[i]);
    }
}

Test(count, the_estimate_is_within_four_errors_of_the_truth)
{
    static const double truths[] = {15721, 2057, 92};
    JsonArray *estimates = json_object_get_array_member(
        parse_json(shell("backtrack count queens 8 --estimate 5000 --format json").out),
        "estimates");

    for (guint i = 0; i < G_N_ELEMENTS(truths); i++) {
        JsonObject *row = json_array_get_object_element(estimates, i);
        const double error = json_object_get_double_member(row, "error");

        cr_assert(error > 0 && error < truths[i] / 10);
        cr_assert_lt(fabs(json_object_get_double_member(row, "estimate") - truths[i]), 4 * error);
    }
}

/* There are 288 sudoku grids of 4 by 4, and a quarter of them start with 1. */
Test(count, a_file_of_puzzles_gets_a_row_for_each)
{
    write_file("two.txt", "................\n1...............\n");
    cr_assert_str_eq(
        shell("backtrack count sudoku two.txt --format csv | grep -o 'complete,[0-9]*'").out,
        "complete,288\ncomplete,72\n");
    assert_refused(shell("backtrack count sudoku two.txt --profile"), "one instance");
}

Test(count, modes_that_do_not_mix_are_refused)
{
    assert_refused(shell("backtrack count queens --profile --estimate 5"), "only one of");
    assert_refused(shell("backtrack count queens --profile --threads 2"), "one thread");
    assert_refused(shell("backtrack count queens --strategy min-conflicts"), "min-conflicts");
}
