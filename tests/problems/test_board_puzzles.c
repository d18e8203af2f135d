/* The maze, the pentominoes and the crossword. */
#include "support/reading.h"

static BtCount count_of(const char *strategy, const char *format, ...) G_GNUC_PRINTF(2, 3);

static BtCount count_of(const char *strategy, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return count_with(model_of(words), strategy)->count;
}

/* OEIS A007764. */
Test(maze, an_open_square_has_the_known_number_of_paths)
{
    cr_expect(count_of("bt", "maze .") == 1);
    cr_expect(count_of("bt", "maze ../..") == 2);
    cr_expect(count_of("fc", "maze .../.../...") == 12);
    cr_expect(count_of("cbj", "maze ..../..../..../....") == 184);
    cr_expect(count_of("auto", "maze ...../...../...../...../.....") == 8512);
}

enum { ROWS = 4, COLUMNS = 5 };

/* `grid` is as it is typed, so a row is COLUMNS + 1 long. */
static int paths_from(char *grid, int row, int column)
{
    if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS)
        return 0;

    char *cell = &grid[row * (COLUMNS + 1) + column];
    if (*cell == '#' || !cell[1])
        return *cell != '#';
    *cell = '#';

    const int paths = paths_from(grid, row + 1, column) + paths_from(grid, row - 1, column) +
                      paths_from(grid, row, column + 1) + paths_from(grid, row, column - 1);
    *cell = '.';
    return paths;
}

Test(maze, random_mazes_agree_with_plain_recursion)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int trial = 0; trial < 60; trial++) {
        char grid[] = "...../...../...../.....";

        for (char *cell = grid; *cell; cell++)
            if (*cell == '.' && g_rand_int_range(random, 0, 5) == 0)
                *cell = '#';
        cr_expect(count_of("bt", "maze %s", grid) == (BtCount)paths_from(grid, 0, 0), "%s", grid);
        cr_expect(count_of("auto", "maze %s", grid) == (BtCount)paths_from(grid, 0, 0), "%s", grid);
    }
}

Test(maze, an_answer_is_the_moves_made)
{
    cr_expect_str_eq(shell("backtrack solve maze .#/.. --all").out, "Solution 1: D R\nv #\n> *\n");
    cr_expect_str_eq(shell("backtrack solve maze .").out, "Solution: ()\n*\n");
    assert_contains(shell("backtrack solve maze .#/.. --format json").out, "[\"D\",\"R\"]");
    assert_contains(shell("backtrack tree maze .#/.. --format text").out, "solution (D, R)\n");
    for (const char *const *form = BT_WORDS("DR", "D R", "move2=R move1=D"); *form; form++)
        cr_expect_str_eq(shell("backtrack check maze .#/.. --solution '%s'", *form).out, "valid\n");
    assert_contains(shell("backtrack check maze ../.. --solution D").out, "do not reach a goal");
    assert_contains(shell("backtrack check maze ../.. --solution DRU").out, "before this move");
    assert_contains(shell("backtrack check maze .#/.. --solution RD").out, "a wall");
    assert_refused(shell("backtrack check maze ../.. --solution 'D U D U D'"), "at most 4");
}

Test(maze, a_grid_is_read_however_it_is_saved)
{
    const char *const *files =
        BT_WORDS("...\n.#.\n...", "\xef\xbb\xbf...\r\n.#.\r\n...\r\n\r\n",
                 ". . .\n\n. # .\n. . . \n", ".,.,.\n.,\"#\",.\n.,.,.\n",
                 "A small maze\n# by hand\n3 3\n...\n.#.\n...", "   \n # \n   \n", "111\n101\n111",
                 "3\n0 0 0\n0 1 0\n0 0 0", "maze = [[0, 0, 0],\n [0, 1, 0],\n [0, 0, 0]]",
                 ",1,2,3\n1,.,.,.\n2,.,#,.\n3,.,.,.\n", "#####\n#E  #\n# # # \n#  S#\n#####",
                 "S,,\n,#,\n,,E\n", "['S', ' ', ' '],\n[' ', '#', ' '],\n[' ', ' ', 'E']",
                 "#.###\n#...#\n#.#.#\n#...#\n###.#\n", "S  \n # \n  E\n \n", ".B.\n.#.\n.A.");

    for (; *files; files++)
        cr_expect(count_with(model_from("maze in", *files), "bt")->count == 2, "%s", *files);
}

Test(maze, a_walled_maze_runs_between_its_gaps)
{
    assert_contains(shell("backtrack solve maze '#.###/#...#/###.#'").out, "Solution: D R R D\n");
}

Test(maze, a_faulty_grid_is_refused_with_its_line)
{
    assert_text_refused("maze", "..\n.x\n", "in:2:2: a cell is one of");
    assert_text_refused("maze", "...\n#x.\n...\n", "in:2:2: a cell is one of");
    assert_text_refused("maze", "..\n.S\n", "needs one start");
    assert_text_refused("maze", "S0\n1E\n", "give open=0 or open=1");
    assert_text_refused("maze", "10111\n10001\n10101\n10001\n11101", "give open=0 or open=1");
    assert_text_refused("maze", "#  ##\n#   #\n### #", "needs one start");
    assert_text_refused("maze", "# # #\nS   E\n# # #", "write . for each open cell");
    assert_text_refused("maze", "['..', '..']", "in:1:9: give each row a line");
    assert_text_refused("maze", "3 2\n..\n..\n", "in:1:1: the size is given as '3 2'");
    assert_text_refused("maze", "..\n..\nThe end\n", "in:3:");
    assert_text_refused("maze", "..\n\n...\n", "in:3:1: the first row has 2 cells");
    assert_text_refused("maze", "\n", "has no cells");
    assert_text_refused("maze", repeated("", ".", BT_MAX_GRID_SIDE + 1, ""), "limit of 256");
    assert_text_refused("maze", repeated("", ".\n", BT_MAX_GRID_SIDE + 1, ""), "limit of 256");
    assert_refused(shell("backtrack solve maze .../.x."), "grid:1:6");
    assert_refused(shell("backtrack solve maze missing.txt"), "missing.txt");
}

static const char *cells_read;

static void read_letters(BtModel *model)
{
    int rows = 0, columns = 0;

    cells_read = bt_read_grid(model, "in", "abc#-", &rows, &columns);
}

Test(grids, a_row_that_looks_like_a_title_a_comment_or_a_rule_is_kept)
{
    const BtProblem problem = {BT_INTERFACE_VERSION, "letters", .build = read_letters};

    write_file("in", "abc cba\n# abc ab\n--- ---\naaa,bbb\n");

    g_autoptr(BtModel) model = bt_model_new(&problem, NULL, 1, NULL);

    cr_assert(model);
    cr_expect_str_eq(cells_read, "abccba#abcab------aaabbb");
}

Test(maze, a_row_between_drawn_bars_is_no_title)
{
    cr_expect(count_with(model_from("maze in", "│.│.│.│\n...\n...\n"), "bt")->count == 12);
}

Test(pentominoes, three_by_twenty_has_two_solutions_and_their_mirror_images)
{
    cr_expect_str_eq(shell("backtrack count pentominoes 3 --unique").out, "2 unique solutions\n");
    cr_expect(count_of("bt", "pentominoes 20") == 8);
}

Test(pentominoes, a_rectangle_that_the_pieces_cannot_make_is_refused)
{
    assert_refused(shell("backtrack solve pentominoes 7"), "60 cells");
    assert_refused(shell("backtrack solve pentominoes 2 PP"), "each once");
}

/* Slots across the top and bottom, and down the left and right. */
Test(crossword, a_ring_agrees_with_trying_every_four_words)
{
    const char *list = "bat,bet,bit,tab,tan,ten,net,bun,nab,tot";
    g_auto(GStrv) words = g_strsplit(list, ",", -1);
    BtCount count = 0;

    for (int i = 0; i < 10000; i++) {
        const char *top = words[i % 10], *left = words[i / 10 % 10];
        const char *right = words[i / 100 % 10], *bottom = words[i / 1000];

        count += top != left && top != right && top != bottom && left != right && left != bottom &&
                 right != bottom && top[0] == left[0] && top[2] == right[0] &&
                 left[2] == bottom[0] && right[2] == bottom[2];
    }
    cr_assert(count > 0);
    for (const char *const *strategy = BT_WORDS("bt", "fc", "gac", "auto"); *strategy; strategy++)
        cr_expect(count_of(*strategy, "crossword ___/_#_/___ %s", list) == count, "%s", *strategy);
}

Test(crossword, a_word_counts_once_whatever_its_case_and_accents_are_letters)
{
    const BtModel *model = model_from("crossword ___ in", "Été\r\nE\xcc\x81TE\xcc\x81\nété;100\n");

    cr_expect(count_with(model, "bt")->count == 1);
    assert_refused(shell("backtrack solve crossword __ words"), "words");
    assert_refused(shell("backtrack solve crossword _#_ at,to"), "no room for a word");
}

Test(crossword, each_list_gives_its_words_and_no_others)
{
    const char *const *lists = BT_WORDS(
        "owl\nelm\nink\nowl's\n", "owl elm\nink maple\n",
        "word clue\nowl pet\nelm big fir\nink pen", "owl;50\nelm;25\nink;50\n",
        "Monday\nclue,answer\n\"Out all day, not\",owl\nOne big tree,elm\nFor the pen,ink\n",
        "# the key\nwords = ['owl', 'elm', 'ink']");

    for (; *lists; lists++)
        cr_expect(count_with(model_from("crossword ___ in", *lists), "bt")->count == 3, "%s",
                  *lists);
}

Test(crossword, an_entry_of_several_words_needs_as)
{
    write_file("in", "owl\nto be\nred sea\nx-ray\n");
    assert_refused(shell("backtrack count crossword ____ in"), "in:2:1: 'to be' is not one word");
    cr_expect(count_of("bt", "crossword ____ in as=phrases") == 2);
    cr_expect(count_of("bt", "crossword ___ in as=words") == 3);
}

/* Across and down share their first letter: cat and cot, or tab and tip, either way about. */
Test(crossword, a_grid_may_have_other_signs_and_given_letters)
{
    const char *words = "cat,cot,tab,tip";

    for (const char *const *grid = BT_WORDS("___/_##/_##", ".../.##/.##", "000/0##/0##",
                                            "___/_../_..", "111/100/100 open=1");
         *grid; grid++)
        cr_expect(count_of("bt", "crossword %s words=%s", *grid, words) == 4, "%s", *grid);
    cr_expect(count_of("fc", "crossword _A_/_##/_## %s", words) == 2);
    cr_expect(count_of("fc", "crossword cup/_##/_## %s", words) == 2);
    assert_refused(shell("backtrack count crossword 111/100/100 %s", words), "open=0 or open=1");
    assert_refused(shell("backtrack count crossword Easy/____/_##_ %s", words), "title");
    assert_refused(shell("backtrack count crossword missing.txt %s", words), "cannot read");
}

Test(board_puzzles, check_takes_what_solve_prints_and_the_board_alone)
{
    const char *const *puzzles = BT_WORDS("pentominoes 4 LPWY", "crossword '#__/__#' at,ta,to,go",
                                          "crossword '__#/#__' at,to,on");

    for (; *puzzles; puzzles++)
        for (int first = 1; first <= 2; first++)
            cr_expect_str_eq(
                shell("backtrack solve %s | tail -n +%d | backtrack check %s --solution -",
                      *puzzles, first, *puzzles)
                    .out,
                "valid\n", "%s from line %d", *puzzles, first);
    cr_expect_str_eq(shell("backtrack solve maze . | backtrack check maze . --solution -").out,
                     "valid\n");
}
