/* Where text comes in: files, pipes and arguments. */
#include "support/command.h"

Test(input, a_theme_in_another_encoding_opens_after_the_conversion_that_is_offered)
{
    write_file("t.theme", "[colours]\n# caf\xe9\nbackground = #123456\n");
    assert_refused(shell("backtrack tree queens 4 --theme t.theme --format svg"), "t.theme:2: ");
    assert_contains(shell("backtrack tree queens 4 --theme t.theme --format svg 2>&1 | "
                          "sed 's/.*iconv: //' | sh; "
                          "backtrack tree queens 4 --theme converted --format svg")
                        .out,
                    "#123456");
}

Test(input, a_shard_may_be_saved_as_utf16)
{
    assert_contains(shell("backtrack count queens 6 --shard 1/1 | iconv -t UTF-16 >p.json; "
                          "backtrack merge p.json")
                        .out,
                    "4 solutions");
}

Test(input, an_argument_is_text_or_the_name_of_a_file)
{
    write_file("caf\xe9.csp", "var x in 1..3\n");
    assert_contains(shell("backtrack count caf\xe9.csp --format json").out, "caf\ufffd.csp");
    assert_refused(shell("backtrack count colouring 'a-\xe9,\xe8-a'"), "not UTF-8");
    assert_refused(shell("backtrack count crossword words=a\xe9,a\xe8"), "not UTF-8");
    assert_refused(shell("backtrack count queens 4 --path x\xe9=1"), "not UTF-8");
}

Test(input, a_pipe_serves_every_model_of_a_run)
{
    const Outcome sweep =
        shell("echo a-b b-c c-a | tr ' -' '\\n ' | "
              "backtrack compare colouring - k=3..4 --strategies bt --format csv");

    assert_contains(sweep.out, "k=3,bt,complete,6,");
    assert_contains(sweep.out, "k=4,bt,complete,24,");
    cr_assert_eq(shell("echo 'var x, y in 1..3; x < y' | backtrack verify -").status, 0);
}

Test(input, a_comma_that_could_mark_thousands_is_refused)
{
    static const char *const doubtful[] = {"1,000,2,000", "1,500, 20", "20, 1,500",
                                           "[1,500,2,500]"};
    static const char *const ordinary[] = {"5,100,200", "105,200", "5, 100, 7, 300", "5 100 200"};

    for (size_t i = 0; i < G_N_ELEMENTS(doubtful); i++)
        assert_refused(shell("backtrack count subset-sum 'items=%s' target=105", doubtful[i]),
                       "thousands");
    for (size_t i = 0; i < G_N_ELEMENTS(ordinary); i++)
        assert_contains(shell("backtrack count subset-sum 'items=%s' target=105", ordinary[i]).out,
                        "1 solution\n");
}

Test(input, an_answer_is_not_held_against_a_puzzle_that_it_may_not_be_for)
{
    write_file("two.txt", "1.....2..3.....4\n2.....1..3.....4\n");
    assert_refused(shell("backtrack check sudoku two.txt --solution 2143341243211234"),
                   "holds 2 puzzles");
}

Test(input, values_that_were_not_tested_are_not_shown_as_left)
{
    assert_refused(shell("backtrack show csp 'var x, y in 1..200000; y < x' --path x=3"),
                   "over 100000");
}
