/* TikZ files, compiled by TeX itself. */
#include "support/command.h"

#include "draw/scene/pages.h"
#include "draw/scene/style.h"

/* Gives the text of the PDF, with no spaces, which TeX does not mark. */
static const char *compiled(const char *engine, const char *name)
{
    const Outcome outcome =
        shell("%s -halt-on-error -interaction=nonstopmode %s.tex", engine, name);

    cr_assert_eq(outcome.status, 0, "%s", outcome.out);
    cr_assert_str_empty(shell("grep -E 'Overfull|Missing character|incomplete' %s.log", name).out);
    return shell("pdftotext %s.pdf - | tr -d ' \\n'", name).out;
}

static bool write_picture(const Scene *scene, const char *path, PictureFormat format,
                          GError **error)
{
    g_autoptr(Pages) pages = pages_open(path, format, 1, false, error);

    return pages && pages_add(pages, scene, error) && pages_commit(pages, error);
}

static int pages_of(const char *name)
{
    return (int)g_ascii_strtoll(shell("pdfinfo %s.pdf | sed -n 's/Pages://p'", name).out, NULL, 10);
}

static void write_host(const char *class, const char *body)
{
    g_autofree char *text = g_strdup_printf(
        "\\documentclass{%s}\\usepackage{tikz}\\begin{document}\n%s\n\\end{document}\n", class,
        body);

    write_file("host.tex", text);
}

Test(tikz, a_figure_compiles_alone_with_its_title_as_typed)
{
    write_file("title", "<&\"\\$%_#{}~^>|--");
    const Outcome outcome = shell("backtrack trace queens 4 --title \"$(cat title)\" -o strip.tex");

    cr_assert_str_empty(outcome.err);
    assert_contains(compiled("pdflatex", "strip"), "<&\"\\$%_#{}~^>|--");
    cr_assert_eq(pages_of("strip"), 1);
}

Test(tikz, wide_figures_fit_the_line_under_input)
{
    shell("backtrack trace queens 4 -o strip.tex; backtrack compare queens 4..6 -o chart.tex");
    write_host("article", "\\noindent\\input{strip}\\par\\noindent\\input{chart}\\par The end");
    const char *text = compiled("pdflatex", "host");

    assert_contains(text, "solution");
    assert_contains(text, "Theend");
}

static const char *pixels_of_host(const char *settings)
{
    g_autofree char *body = g_strdup_printf("\\tikzset{%s}\\noindent\\input{tree}", settings);

    write_host("article", body);
    compiled("pdflatex", "host");
    return shell("pdftoppm -r 100 host.pdf | cksum").out;
}

Test(tikz, a_figure_takes_no_style_from_its_document_and_leaves_it_its_own)
{
    const char *styles =
        "every picture/.style={scale=.5,dashed},every scope/.style={opacity=.3},"
        "every path/.style={draw=red,->},every circle/.style={x radius=1cm,rotate=30,xscale=2},"
        "every node/.style={draw,circle,fill=yellow},every rectangle node/.style={fill=green},"
        "every text node part/.style={text opacity=.2}";
    const char *settings = "->,shorten >=3pt,shorten <=3pt,rounded corners,shape=circle,"
                           "minimum size=1cm,text width=2cm,text height=1cm,text depth=1cm,"
                           "font=\\color{red},node font=\\color{blue},text opacity=.2";

    cr_assert_eq(shell("backtrack tree queens 4 --nodes board -o tree.tex").status, 0);

    const char *plain = pixels_of_host("");
    cr_expect_str_eq(pixels_of_host(styles), plain);
    cr_expect_str_eq(pixels_of_host(settings), plain);

    write_host("article", "\\tikzset{every node/.style={node contents=Mine}}"
                          "\\noindent\\input{tree}\\par\\tikz\\path node[];");
    assert_contains(compiled("pdflatex", "host"), "Mine");
}

Test(tikz, chinese_is_warned_of_and_comes_out_under_lualatex)
{
    assert_contains(shell("backtrack solve queens 4 --title '八皇后 Ферзи' -o a.tex").err,
                    "LuaLaTeX");
    assert_contains(compiled("lualatex", "a"), "八皇后Ферзи");
    write_host("article", "\\noindent\\input{a}");
    assert_contains(compiled("lualatex", "host"), "八皇后Ферзи");
}

Test(tikz, many_pages_are_overlays_in_a_frame_and_frames_outside_one)
{
    write_host("beamer", "\\begin{frame}{Steps}\\input{steps}\\end{frame}\\input{steps}");
    g_autoptr(Pages) pages = pages_open("steps.tex", PICTURE_TIKZ, 3, false, NULL);

    for (const char *const *word = (const char *const[]){"one", "two", "three", NULL}; *word;
         word++) {
        g_autoptr(Scene) scene = scene_new();

        scene_text(scene, (Point){0, 0}, *word, (Font){.size = 40, .colour = RGB(0)});
        scene_fit_page(scene, 300, style_named(NULL, NULL));
        cr_assert(pages_add(pages, scene, NULL));
    }
    cr_assert(pages_commit(pages, NULL));
    cr_assert_str_eq(compiled("pdflatex", "steps"), "one\ftwo\fthree\f");
    cr_assert_str_eq(compiled("pdflatex", "host"),
                     "Stepsone\fStepstwo\fStepsthree\fone\ftwo\fthree\f");
}

/* `count` nodes of a tree: each a circle, an edge, a number and a placed symbol. */
static Scene *crowd_of(int count)
{
    const Paint paint = {.fill = RGB(0xabcdef), .stroke = RGB(0x123456), .width = 1.25};
    Scene *scene = until_test_ends(scene_new(), (GDestroyNotify)scene_free);

    scene_begin_symbol(scene, "squares");
    for (int i = 0; i < 8; i++)
        scene_rectangle(scene, (Box){i, i, 2, 2}, 0, paint);
    scene_end_symbol(scene);
    for (int i = 0; i < count; i++) {
        const Point at = {i % 100 * 131.37, i * 1.37};

        scene_circle(scene, at, 9.37, paint);
        scene_line(scene, at, (Point){at.x + 20.37, at.y + 20.37}, paint);
        scene_text(scene, at, "x1 = 2", (Font){.size = 11, .colour = RGB(0x123456)});
        scene_place_symbol(scene, "squares", at);
    }
    return scene;
}

Test(tikz, the_fullest_page_that_is_not_refused_fits_the_memory_of_pdflatex)
{
    g_autoptr(GError) error = NULL;
    int count = 0;

    write_host("beamer", "\\begin{frame}\\input{crowd}\\end{frame}");
    while (write_picture(crowd_of(count + 100), "crowd.tex", PICTURE_TIKZ, &error))
        count += 100;
    assert_contains(error->message, "TeX's memory");
    cr_assert_geq(count, 500);
    assert_contains(compiled("pdflatex", "host"), "x1=2");
}
