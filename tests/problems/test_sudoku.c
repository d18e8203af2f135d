/* Sudoku, and the ways in which people save it. */
#include "support/reading.h"

#define PUZZLE "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
#define ANSWER "483921657967345821251876493548132976729564138136798245372689514814253769695417382"

/* The clues, with . for a blank; the puzzles of a file one to a line. */
static const char *clues_of(BtModel *file)
{
    GString *text = g_string_new(NULL);

    for (int index = 0; index < bt_model_instance_count(file); index++) {
        g_autoptr(BtModel) model = bt_model_instance(file, index, NULL);

        cr_assert(model);
        g_string_append(text, index > 0 ? "\n" : "");
        for (int cell = 0; cell < bt_model_info(model)->variable_count; cell++)
            if (bt_given_value(model, cell) == BT_UNSET)
                g_string_append_c(text, '.');
            else
                bt_append_value(text, model, cell, bt_given_value(model, cell), 1);
    }
    return until_test_ends(g_string_free(text, FALSE), g_free);
}

static void assert_reads(const char *text, const char *clues)
{
    const char *found = clues_of(model_from("sudoku in", text));

    cr_expect_str_eq(found, clues, "%s\nis read as %s", text, found);
}

static const char *without_spaces(const char *text)
{
    g_auto(GStrv) parts = g_strsplit_set(text, " \n", -1);

    return until_test_ends(g_strjoinv("", parts), g_free);
}

/* The one solution, checked here against the rules and the clues. */
static const char *only_solution(const BtModel *model)
{
    const BtBoard *board = bt_model_info(model)->board;
    const int size = board->rows;
    char *text = (char *)solutions_with(model, BT_OPTIONS());
    g_auto(GStrv) cells = g_strsplit_set(g_strchomp(text), " \n", -1);
    int faults = 0;

    cr_assert_eq((int)g_strv_length(cells), size * size, "%s", bt_model_info(model)->title);
    for (int a = 0; a < size * size; a++) {
        const int given = bt_given_value(model, a);
        int value = BT_UNSET;

        faults += !bt_parse_value(model, a, cells[a], 1, &value);
        faults += given != BT_UNSET && given != value;
        for (int b = 0; b < a; b++)
            faults += g_str_equal(cells[a], cells[b]) &&
                      (a / size == b / size || a % size == b % size ||
                       (a / size / board->box_rows == b / size / board->box_rows &&
                        a % size / board->box_columns == b % size / board->box_columns));
    }
    cr_assert_eq(faults, 0);
    return without_spaces(text);
}

static BtModel *sample(const char *name)
{
    return model_of(repeated("sudoku ", sample_file(repeated("sudoku/", name, 1, "")), 1, ""));
}

static const char *answer_to(BtModel *file, int index)
{
    g_autoptr(BtModel) model = bt_model_instance(file, index, NULL);

    return only_solution(model);
}

Test(sudoku, the_default_has_the_answer_in_the_textbook)
{
    cr_assert_str_eq(only_solution(model_of("sudoku")), ANSWER);
}

Test(sudoku, there_are_288_grids_of_order_4)
{
    cr_assert_eq(count_with(model_of("sudoku ................"), "bt")->count, 288);
    cr_assert_eq(count_with(model_of("sudoku ................"), "auto")->count, 288);
}

/* There are 28,200,960 grids of order 6 (OEIS A291187), and 720 ways to name the values. */
Test(sudoku, boxes_of_order_6_are_two_rows_by_three_columns)
{
    cr_assert_eq(count_with(model_of(repeated("sudoku 123456", ".", 30, "")), "auto")->count,
                 28200960 / 720);
    cr_assert_eq(count_with(model_of(repeated("sudoku 1.......1", ".", 27, "")), "fc")->count, 0);
}

Test(sudoku, boxes_of_order_8_are_two_rows_by_four_columns)
{
    assert_contains(warnings_of(model_of(repeated("sudoku 1..........1", ".", 52, ""))), "one box");
    cr_assert_str_empty(warnings_of(model_of(repeated("sudoku 1................1", ".", 46, ""))));
}

Test(sudoku, beside_blanks_of_minus_one_values_may_start_from_0)
{
    assert_reads("0 1 -1 -1\n-1 -1 -1 -1\n-1 -1 -1 2\n-1 3 -1 -1", "01.........2.3..");
}

Test(sudoku, clashing_clues_are_named)
{
    const BtResult *result = count_with(model_of("sudoku 1...........1..."), "auto");

    cr_assert_eq(result->count, 0);
    assert_contains(result->root_reason, "r1c1");
    assert_contains(result->root_reason, "r4c1");
    cr_assert_str_eq(warnings_of(model_of("sudoku 1..1.1..2...2...")),
                     "1 is given twice in row 1, at r1c1 and r1c4\n"
                     "1 is given twice in one box, at r1c1 and r2c2\n"
                     "2 is given twice in column 1, at r3c1 and r4c1");
}

Test(sudoku, each_sample_has_one_solution_for_each_puzzle)
{
    static const struct {
        const char *name;
        int puzzles;
    } samples[] = {{"top95.txt", 95},       {"evil.sdk", 1},        {"hexa1.sdk", 1},
                   {"test.ss", 1},          {"puzzle-board.ss", 1}, {"commas.csv", 1},
                   {"empty-fields.csv", 1}, {"4x4.txt", 1},         {"16x16-commas.txt", 1}};

    for (size_t index = 0; index < G_N_ELEMENTS(samples); index++) {
        BtModel *file = sample(samples[index].name);

        cr_assert_eq(bt_model_instance_count(file), samples[index].puzzles);
        cr_assert_str_empty(warnings_of(file));
        for (int puzzle = 0; puzzle < samples[index].puzzles; puzzle++)
            answer_to(file, puzzle);
    }
    cr_assert(g_str_has_prefix(clues_of(sample("hexa1.sdk")) + 9 * 16, "..4F.A..C..D0..."));
    cr_assert_eq(count_with(sample("invalid_incomplete.sudoku"), "auto")->count, 0);
}

Test(sudoku, project_euler_96_sums_to_24702)
{
    BtModel *file = sample("euler96.txt");
    int sum = 0;

    for (int puzzle = 0; puzzle < bt_model_instance_count(file); puzzle++) {
        const char *answer = answer_to(file, puzzle);

        sum += (answer[0] - '0') * 100 + (answer[1] - '0') * 10 + answer[2] - '0';
    }
    cr_assert_eq(sum, 24702);
}

Test(sudoku, kaggle_puzzles_have_the_solutions_beside_them)
{
    BtModel *file = sample("kaggle.csv");
    g_auto(GStrv) fields = g_strsplit_set(read_file(sample_file("sudoku/kaggle.csv")), ",\n", -1);

    cr_assert_eq(bt_model_instance_count(file), 4);
    cr_assert(g_str_has_prefix(clues_of(file), "..43..2.9"));
    for (int puzzle = 0; puzzle < 4; puzzle++)
        cr_assert_str_eq(answer_to(file, puzzle), fields[2 * puzzle + 3]);
    assert_text_refused("sudoku", read_file(sample_file("sudoku/kaggle-spreadsheet-damaged.csv")),
                        "in:2:1: '4.30021E+78' is a puzzle that a spreadsheet has rounded");
}

Test(sudoku, every_layout_gives_the_same_clues)
{
    static const char *const layouts[] = {
        "12.........3.4..",
        "1200\n0000\n0003\n0400\n",
        "Puzzle 12\n# easy\n4\n12__\n\n____\n___3\n_4__",
        "+--+--+\n|12|**|\n|**|**|\n+--+--+\n|**|*3|\n|*4|**|\n+--+--+",
        "┌────┬────┐\n│1 2 │. . │\n│. . │. . │\n├────┼────┤\n│. . │. 3 │\n│. 4 │. . │\n",
        "12---------3-4--",
        "4x4\n12xx\nxxxx\nxxx3\nx4xx",
        "Why?\n1,2,?,?\n?,?,?,?\n?,?,?,3\n?,4,?,?",
        "1 2 | - -\n- - | - -\n----+----\n- - | - 3\n- 4 | - -",
        "1-50\n1200\n0000\n----\n0003\n0400\n",
        "grid = [[1, 2, 0, 0],\n [0, 0, 0, 0],\n [0, 0, 0, 3],\n [0, 4, 0, 0]]",
        "[[1, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 3], [0, 4, 0, 0]]",
        "{{1,2,0,0},\n{0,0,0,0},\n{0,0,0,3},\n{0,4,0,0}};",
        "[[1, 2, -1, -1],\n [-1, -1, -1, -1],\n [-1, -1, -1, 3],\n [-1, 4, -1, -1]]",
        "1 2 -1 -1\n-1 -1 -1 -1\n-1 -1 -1 3\n-1 4 -1 -1",
        "1,2,,\n,,,\n,,,3\n,4,,\n",
        "1.0,2.0,,\n,,,\n,,,3.0\n,4.0,,\n",
        "Monday report\nPuzzle 000001\nDecode Ladder\nBacked Failed\n12.........3.4..",
        "sep=;\nMy grid;;;\n;;;\n1;2;0;0\n0;0;0;0\n0;0;0;3\n0;4;0;0\n;;;\n;;;\n",
        "1,2,NA,n/a\nNaN,None,0,0\n0,0,0,3\n0,4,0,0\n",
        "Easy\n,1,2,3,4\nA,1,2,,\nB,,,,\nC,,,,3\nD,,4,,\n",
        "1\t2\t\t\n\t\t\t\n\t\t\t3\n\t4\t\t\n",
        "a,b,c,d\n\"1\",\"2\",\"\",\"\",\n0, 0, 0, 0,\n0,0,0,3,\n0,4,0,0,",
        "[[1, 2, 0, 0],\n [0, 0, 0, 0],\n [0, 0, 0, 3],\n [0, 4, 0, 0]]",
        "```\n1\u00a02 . .\n. . . .\n. . . 3 # hard\n. 4 . .\n```",
        "id,solution,puzzle\n7,1234341221434321,1200000000030400\n",
    };

    for (size_t index = 0; index < G_N_ELEMENTS(layouts); index++)
        assert_reads(layouts[index], "12.........3.4..");
    assert_reads("id,puzzle,solution,rating\n1," PUZZLE "," ANSWER ",2.5\n" PUZZLE " # again",
                 PUZZLE "\n" PUZZLE);
    assert_reads("1...............\n2...............\n", "1...............\n2...............");
    assert_reads("1,,,\n,2,,\n,,3,\n,,,4\n,,,\n4,,,\n,3,,\n,,2,\n,,,1\n",
                 "1....2....3....4\n4....3....2....1");
}

Test(sudoku, a_row_of_dashes_among_dashed_blanks_is_a_row)
{
    assert_reads("12--\n----\n---3\n-4--", "12.........3.4..");
    assert_text_refused("sudoku", "12--\n--1-\n----\n---3\n-4--", "there are 5");
}

Test(sudoku, sixteen_lines_that_could_be_one_puzzle_or_sixteen_need_as)
{
    const char *text = repeated("12..............\n", "................\n", 15, "");

    assert_text_refused("sudoku", text, "give as=rows or as=puzzles");
    cr_expect_eq(bt_model_info(model_from("sudoku in as=rows", text))->variable_count, 256);
    cr_expect_eq(bt_model_instance_count(model_from("sudoku in as=puzzles", text)), 16);
}

Test(sudoku, x_is_a_value_of_the_largest_grid)
{
    assert_reads(repeated("AX", "0", 623, ""), repeated("AX", ".", 623, ""));
}

Test(sudoku, the_answer_is_in_the_alphabet_of_the_puzzle)
{
    static const char *const cases[][3] = {
        {"0123456789abcde.", ".", "0123456789ABCDEF"},
        {"123456789ABCDEF.", ".", "123456789ABCDEF0"},
        {"0123456789ABCDEG", "0", "F123456789ABCDEG"},
        {"ABCDEFGHIJKLMNO.", ".", "ABCDEFGHIJKLMNOP"},
        {"1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0", ",0", "12345678910111213141516"},
        {"0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,.", ",.", "0123456789101112131415"},
    };

    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        const BtModel *model =
            model_from("sudoku in", repeated(cases[index][0], cases[index][1], 240, ""));
        const char *answer = without_spaces(solutions_with(model, BT_OPTIONS(.solutions = 1)));

        cr_expect(g_str_has_prefix(answer, cases[index][2]), "%s: %s", cases[index][0], answer);
        cr_expect_eq(strlen(warnings_of(model)) > 0, index == 1);
    }
}

Test(sudoku, damage_is_refused_and_never_skipped)
{
    static const char *const cases[][2] = {
        {"", "no sudoku found"},
        {"1200\n0000\n0032\n",
         "in:1:1: a grid of 4 columns needs 4 rows, but from here there are 3"},
        {"1200\n0000\n0000\n0032\n0000\n", "there are 5"},
        {"1200\n00000\n0000\n0032\n", "in:2:1: found 5 cells"},
        {"1200\n000000\n0000\n0032\n", "in:2:1: this row has 6 cells, but the one above has 4"},
        {"1,2,,\n,,1,2,\n3,,,\n4,,,\n", "in:2:1: this row has 5 cells"},
        {"1200\n0000\n0500\n0032\n", "in:3:2: '5' is not a value of a 4x4 sudoku"},
        {"one,2,0,0\n0,0,0,0\n0,0,0,0\n0,0,3,2\n", "in:1:1: 'o' is not a cell"},
        {"3\n" PUZZLE "\n" PUZZLE, "in:1:1: the size is given as '3'"},
        /* Found by the fuzzer: this quote shares bytes with the box-drawing bars. */
        {"5,3,0,0,0\u2018,0,0,0,0", "in:1:10: '\u2018' is not a cell"},
        {"12|..|..\n", "in:1:1: boxes must be wider"},
        {"53..7.O..\n", "in:1:7: 'O' is not a cell"},
        {PUZZLE "\n" PUZZLE ".\n", "in:2:1: found 82 cells"},
        {PUZZLE "\n1" PUZZLE "," ANSWER "\n", "in:2:1: found 82 cells"},
        {PUZZLE " " PUZZLE, "in:1:83: a second puzzle"},
        {"4.3E+78," ANSWER, "a spreadsheet has rounded"},
    };

    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++)
        assert_text_refused("sudoku", cases[index][0], cases[index][1]);
    assert_text_refused("sudoku", repeated(PUZZLE "\n", "12y", 27, ""), "in:2:");
    assert_text_refused("sudoku", repeated("", "1,", 100000, "1"), "found 100001 cells");
    assert_text_refused("sudoku", repeated("A,10", ",.", 254, ""), "both letters and numbers");
}

static void write_random_grid(GRand *dice, int size, GString *text, GString *clues)
{
    const char *gap =
        BT_WORDS(" ", ",", ";", "\t", ", ", "")[g_rand_int_range(dice, 0, 6 - (size > 9))];
    const char *blank =
        BT_WORDS(".", "0", "_", "*", "-", "?", "-1")[g_rand_int_range(dice, 0, 7 - !*gap)];
    const bool is_one_line = size > 4 && g_rand_boolean(dice);

    for (int cell = 0; cell < size * size; cell++) {
        const int value = cell == 0 ? size : g_rand_int_range(dice, -size, size + 1);
        const bool ends_row = (cell + 1) % (is_one_line ? size * size : size) == 0;

        if (value > 0) {
            g_string_append_printf(text, "%d", value);
            g_string_append_printf(clues, "%d", value);
        } else {
            g_string_append(text, blank);
            g_string_append_c(clues, '.');
        }
        g_string_append(text, ends_row ? BT_WORDS("\n", "\r\n", " \n", "\n\n",
                                                  "\n---+---\n")[g_rand_int_range(dice, 0, 5)]
                                       : gap);
    }
}

Test(sudoku, random_grids_come_back_from_random_spellings)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(9);

    for (int round = 0; round < 200; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(GString) clues = g_string_new(NULL);

        for (int puzzle = 0; puzzle <= round % 3; puzzle++) {
            g_string_append(clues, puzzle > 0 ? "\n" : "");
            if (g_rand_boolean(dice))
                g_string_append_printf(text, "Grid %02d\n", round);
            write_random_grid(dice, (int[]){4, 6, 8, 9, 12, 16, 25}[g_rand_int_range(dice, 0, 7)],
                              text, clues);
        }
        assert_reads(text->str, clues->str);
    }
}
