/* The HTML viewer, driven in headless Chromium. A test's script is added to the end of the page,
 * works the controls, and leaves what it saw in the page for --dump-dom to print. */
#include "support/command.h"

#include <unistd.h>

static const char prelude[] =
    "const seen = [], see = (...things) => seen.push(things.join(' '));"
    "const by = (id) => document.getElementById(id), text = (id) => by(id).textContent;"
    "const all = (query) => (stage.render(), [...document.querySelectorAll(query)]);"
    "const shown = () => all('#stage .node').length;"
    "const wait = (time) => new Promise((resume) => setTimeout(resume, time));"
    "const press = (key, more) => document.body.dispatchEvent("
    "    new KeyboardEvent('keydown', {key, bubbles: true, ...more}));"
    "const scrub = (to) => (by('scrub').value = to, by('scrub').dispatchEvent(new Event('input')));"
    "const boxOf = (id) => all('#' + id + ' > circle')[0].getBoundingClientRect();"
    "const mouse = (type, id) => by('stage').dispatchEvent(new MouseEvent(type,"
    "    {clientX: boxOf(id).x + boxOf(id).width / 2, clientY: boxOf(id).y + boxOf(id).height / "
    "2}));";

/* Gives each call of see() as a line. */
static const char *browse(const char *arguments, const char *script)
{
    g_autofree char *browser = g_find_program_in_path("chromium");

    if (!browser)
        cr_skip_test("chromium is not on the PATH");
    cr_assert_eq(shell("backtrack tree %s -o made.html", arguments).status, 0);

    g_autofree char *page = g_strdup_printf(
        "%s<script>%s(async () => {%s})().catch(see).then(() =>"
        "document.body.textContent = 'SEEN:' + seen.join('\\n') + '\\n:SEEN');</script>",
        read_file("made.html"), prelude, script);

    write_file("page.html", page);

    const Outcome outcome =
        shell("HOME=$PWD timeout 120 chromium %s --headless --disable-gpu --disable-quic "
              "--no-first-run --disable-background-networking --disable-component-update "
              "--disable-sync --user-data-dir=profile --window-size=1280,800 "
              "--virtual-time-budget=20000 --dump-dom \"file://$PWD/page.html\"",
              geteuid() == 0 ? "--no-sandbox" : "");
    const char *start = strstr(outcome.out, "<body>SEEN:"), *end = strstr(outcome.out, ":SEEN<");

    cr_assert(start && end, "the page did not finish: %s", outcome.err);
    start += strlen("<body>SEEN:");
    return until_test_ends(g_strndup(start, end - start), g_free);
}

Test(viewer, steps_scrubs_and_plays)
{
    cr_assert_str_eq(
        browse("queens 4", "see(shown(), text('caption'));"
                           "press('Home'); see(shown(), text('counter'));"
                           "press('ArrowRight'); by('next').click(); see(shown(), text('caption'));"
                           "see(all('.node.expanding')[0].id);"
                           "press('ArrowLeft'); see(shown(), text('name'));"
                           "scrub(10); see(shown());"
                           "press(' '); await wait(1100); press(' '); see(shown());"
                           "await wait(1000); see(shown());"
                           "by('play').click(); await wait(5000); see(shown(), text('play'));"),
        "16 Done: 1 solution in 16 nodes.\n"
        "1 1 / 17\n"
        "3 Try x2 = 2: rejected, same diagonal as x1.\n"
        "node1\n"
        "2 Node 2: being searched\n"
        "11\n14\n14\n16 Play\n");
}

Test(viewer, shows_the_board_and_domains_of_the_current_node)
{
    /* With a queen in the corner, rows 2, 3 and 4 keep {3, 4}, {2, 4} and {2, 3}. */
    cr_assert_str_eq(browse("queens 4 --strategy fc",
                            "mouse('click', 'node1');"
                            "see(text('name'), all('#board g')[0].id);"
                            "see(...all('#domains .left').map((value) => value.textContent));"
                            "press('ArrowDown'); see(all('#domains .empty th')[0].textContent);"
                            "press('ArrowUp'); press('ArrowUp'); see(text('name'));"),
                     "Node 2: exhausted board1\n3 4 2 4 2 3\nx3\nNode 1: live\n");
}

Test(viewer, folds_zooms_and_pans)
{
    cr_assert_str_eq(browse("queens 4",
                            "mouse('click', 'node1'); mouse('dblclick', 'node1');"
                            "see(shown(), all('.fold')[0].textContent);"
                            "press('f'); see(shown());"
                            "const before = boxOf('node0');"
                            "press('+'); see((boxOf('node0').width / before.width).toFixed(1));"
                            "press('0'); press('ArrowRight', {shiftKey: true});"
                            "see(Math.round(before.x - boxOf('node0').x));"),
                     "8 +8\n16\n1.5\n80\n");
}

Test(viewer, holds_all_of_eight_queens_but_puts_only_what_is_in_view_on_the_page)
{
    cr_assert_str_eq(browse("queens 8 --strategy bt --all",
                            "see(text('counter'), shown());"
                            "const canvas = by('overview');"
                            "see(canvas.getContext('2d').getImageData(0, 0, canvas.width,"
                            "    canvas.height).data.filter(Boolean).length > 20000);"
                            "for (let i = 0; i < 14; i++) press('+');"
                            "scrub(876); see(text('caption'), shown() > 0 && shown() < 700);"),
                     "15722 / 15722 0\ntrue\n"
                     "Try x8 = 4: a solution, (1, 5, 8, 6, 3, 7, 2, 4). true\n");
}

Test(viewer, fetches_nothing_and_shows_a_title_as_typed)
{
    cr_assert_str_eq(
        browse("subset-sum --title '八皇后 </title>&amp;'",
               "see(encodeURI(document.title), document.title === all('h1')[0].innerText);"
               "see(all('[src], link').length, performance.getEntriesByType('resource').length);"),
        "%E5%85%AB%E7%9A%87%E5%90%8E%20%3C/title%3E&amp;amp; true\n0 0\n");
}
