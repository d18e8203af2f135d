/* Colour, Unicode and progress appear on a terminal that takes them, and nowhere else. */
#include "support/command.h"

#define SMART "TERM=xterm LC_ALL=C.UTF-8 "
#define LONG_COUNT "backtrack count queens 17 --strategy bt --time-limit 1.6"

/* What a terminal is sent. `script` provides one. */
static const char *on_terminal(const char *line)
{
    if (shell("script -qc true /dev/null </dev/null").status != 0)
        cr_skip_test("util-linux's script is needed to make a terminal");
    return shell("unset NO_COLOR; SHELL=/bin/sh script -qc '%s' /dev/null </dev/null", line).out;
}

Test(terminal, a_board_has_colour_and_unicode_only_where_they_are_taken)
{
    static const struct {
        const char *line;
        bool colour, unicode;
    } cases[] = {
        {SMART "backtrack solve queens 4", true, true},
        {SMART "NO_COLOR=1 backtrack solve queens 4", false, true},
        {SMART "LC_ALL=C backtrack solve queens 4", true, false},
        {SMART "TERM=dumb backtrack solve queens 4", false, false},
        {SMART "backtrack solve queens 4 | cat", false, false},
        {SMART "backtrack solve queens 4 -o a.txt; cat a.txt", false, false},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *shown = on_terminal(cases[i].line);

        cr_assert_eq(strchr(shown, '\033') != NULL, cases[i].colour, "%s", cases[i].line);
        assert_contains(shown, cases[i].unicode ? "♛" : "Q");
    }
}

Test(terminal, a_long_search_shows_an_estimate_and_then_rubs_it_out)
{
    const char *shown = on_terminal(SMART LONG_COUNT);

    assert_contains(shown, " left");
    assert_contains(shown, "\r\033[Kbacktrack: stopped at the time limit");
}

Test(terminal, a_short_search_shows_no_progress)
{
    cr_assert_str_eq(on_terminal(SMART "backtrack count queens 6"), "4 solutions\r\n");
}

Test(terminal, a_pipeline_shows_no_progress)
{
    cr_assert_null(strchr(on_terminal(SMART LONG_COUNT " | cat"), '\033'));
}

Test(terminal, a_log_gets_no_progress)
{
    cr_assert_str_eq(shell(SMART LONG_COUNT " >out.txt").err,
                     "backtrack: stopped at the time limit; the results are partial\n");
}

Test(terminal, a_message_does_not_pass_on_escape_codes)
{
    assert_refused(shell("backtrack solve queens '\033[2J'"), "not '?[2J'");
}
