/* Trees as TikZ, compiled by pdflatex. */
#include "support/command.h"

static const char *compile(const char *file)
{
    g_autofree char *latex = g_find_program_in_path("pdflatex");

    if (!latex)
        cr_skip_test("pdflatex is not on the PATH");

    const Outcome outcome =
        shell("pdflatex -halt-on-error -interaction=nonstopmode -jobname out %s", file);

    cr_assert_eq(outcome.status, 0, "%s", outcome.out);
    return shell("pdfinfo out.pdf; pdftotext out.pdf -").out;
}

Test(tree_tex, a_tree_with_every_sign_compiles_alone)
{
    const Outcome outcome =
        shell("backtrack tree queens 6 --strategy cbj --versus fc --nodes board --reasons --legend "
              "--max-nodes 25 --title 'Trees & 100%% more' -o tree.tex");

    cr_assert(outcome.status == 0 && !*outcome.err, "%s", outcome.err);
    assert_contains(compile("tree.tex"), "Trees & 100% more");
}

Test(tree_tex, frames_are_beamer_overlays)
{
    cr_assert_eq(shell("backtrack tree queens 3 --frames -o steps.tex").status, 0);

    /* 3-queens has 12 nodes under perm, and the last frame sums up. */
    const char *pdf = compile("steps.tex");

    cr_assert(g_regex_match_simple("Pages: +13\n", pdf, 0, 0), "%s", pdf);
    assert_contains(pdf, "Done: 0 solutions in 12 nodes.");
}
