/* Inference, in words and drawn: show, check -o, trace --arcs and --domains, and local search. */
#include "support/command.h"

#define AUSTRALIA "colouring australia --path WA=red,Q=green,V=blue"

static const char *output_of(const char *arguments)
{
    const Outcome outcome = shell("backtrack %s", arguments);

    cr_assert_eq(outcome.status, 0, "%s: %s", arguments, outcome.err);
    return outcome.out;
}

/* The texts of an SVG file, with a space after each. */
static const char *words_in(const char *file)
{
    return shell("sed -n 's|^ *<text[^>]*>\\(.*\\)</text>|\\1|p' %s | tr '\\n' ' '", file).out;
}

static int lines_with(const char *pattern, const char *file)
{
    return (int)g_ascii_strtoll(shell("grep -c '%s' %s", pattern, file).out, NULL, 10);
}

static JsonArray *steps_of(const char *arguments)
{
    return json_object_get_array_member(
        parse_json(shell("backtrack trace %s --format json", arguments).out), "steps");
}

static bool has_action(JsonObject *step, const char *action)
{
    return g_str_equal(json_object_get_string_member(step, "action"), action);
}

static bool attacks(int row, int column, int other_row, int other_column)
{
    return column == other_column || ABS(column - other_column) == ABS(row - other_row);
}

Test(show, the_values_left_are_the_squares_that_no_queen_attacks)
{
    const char *text = output_of("show queens 8 --path x1=1,x2=5");

    for (int row = 3; row <= 8; row++) {
        g_autoptr(GString) line = g_string_new(NULL);

        for (int column = 1; column <= 8; column++)
            if (!attacks(row, column, 1, 1) && !attacks(row, column, 2, 5))
                g_string_append_printf(line, "%s%d", line->len ? ", " : "", column);

        g_autofree char *expected = g_strdup_printf("x%d in {%s}\n", row, line->str);
        assert_contains(text, expected);
    }
}

Test(show, a_board_has_coordinates_in_either_base)
{
    output_of("show queens 4 -o one.svg && backtrack show queens 4 --base 0 -o zero.svg");
    cr_assert_str_eq(words_in("one.svg"), "1 2 3 4 1 2 3 4 ");
    cr_assert_str_eq(words_in("zero.svg"), "0 1 2 3 0 1 2 3 ");
}

Test(show, the_graph_of_australia_has_seven_regions_and_nine_borders)
{
    output_of("show colouring australia --graph -o a.dot");
    cr_assert_str_eq(shell("gc -n -e a.dot | awk '{print $1, $2}'").out, "7 9\n");
    cr_assert_eq(lines_with("box", "a.dot"), 0);
}

Test(show, a_constraint_on_three_is_a_box_and_one_on_two_an_edge)
{
    write_file("m.csp", "var A, B, C in 1..4\nA + B == C\nA < B\n");
    output_of("show m.csp -o m.dot && backtrack show m.csp -o m.svg");
    cr_assert_str_eq(shell("gc -n -e m.dot | awk '{print $1, $2}'").out, "4 4\n");
    cr_assert_eq(lines_with("shape=box", "m.dot"), 1);
    assert_contains(words_in("m.svg"), "A &lt; B");
}

Test(show, dot_draws_each_variable_where_our_picture_has_it)
{
    output_of("show cryptarithm -o a.dot && backtrack show cryptarithm -o a.svg");
    cr_assert_str_empty(shell("dot -Tsvg a.dot -o b.svg").err);

    /* The two pages have different origins, so we measure from the letter S. */
    double shift = 0;

    for (const char *letter = "SENDMORY"; *letter; letter++) {
        const char *find = "sed -n 's|.*<text.* x=\"\\([^\"]*\\)\".*>%c</text>|\\1|p' %s";
        const char *ours = shell(find, *letter, "a.svg").out;
        const char *theirs = shell(find, *letter, "b.svg").out;
        const double apart = g_ascii_strtod(ours, NULL) - g_ascii_strtod(theirs, NULL);

        cr_assert(*ours && *theirs, "%c is not drawn", *letter);
        if (*letter == 'S')
            shift = apart;
        cr_expect_float_eq(apart, shift, 0.5, "%c has moved", *letter);
    }
}

Test(show, dot_keeps_loops_and_values_and_can_be_coloured)
{
    write_file("m.csp", "var A, B in 1..3\nA < B\nA != 2\n");
    output_of("show m.csp --path B=3 -o m.dot");
    cr_assert_str_eq(shell("gvpr 'N { print(name, \": \", tooltip) }' m.dot").out,
                     "v1: A in {1}\nv2: B = 3\n");
    cr_assert_eq(lines_with("v1 -- v1", "m.dot"), 1);

    /* SA has 3 colours, the path around it then has 2, and Tasmania has 3. */
    output_of("show colouring australia --domains --title '\"{' -o a.dot");
    cr_assert_str_eq(output_of("solve colouring a.dot --all --show tuple | wc -l"), "18\n");
}

Test(show, names_and_titles_stay_text_in_dot)
{
    write_file("g.dot", "graph { \"a\\\"b\" -- \"<b>&lt;\" -- \"c\\N\" }\n");
    output_of("show colouring g.dot --domains --title '<i>\\G&' -o a.dot");
    cr_assert_str_empty(shell("dot -Tsvg a.dot -o a.svg").err);
    assert_contains(words_in("a.svg"), "a&quot;b ");
    assert_contains(words_in("a.svg"), "&lt;b&gt;&amp;lt; ");
    assert_contains(words_in("a.svg"), "c\\N ");
    assert_contains(words_in("a.svg"), "&lt;i&gt;\\G&amp; ");
}

Test(show, every_problem_can_be_drawn_and_has_a_graph)
{
    g_auto(GStrv) names = g_strsplit(
        g_strchomp((char *)shell("ls '" SOURCE_DIR "/problems' | sed -n 's/\\.c$//p'").out), "\n",
        -1);

    cr_assert_geq(g_strv_length(names), 10);
    for (char **name = names; *name; name++) {
        const Outcome outcome =
            shell("backtrack show %s -o a.svg && backtrack show %s --graph | gc -n", *name, *name);

        cr_expect_eq(outcome.status, 0, "%s: %s", *name, outcome.err);
    }
}

Test(show, a_clash_leaves_out_of_its_heading_only_a_variable_that_its_reason_cites)
{
    assert_contains(output_of("show queens 4 --path x1=1,x2=2"),
                    "clash: x2: same diagonal as x1\n");
    /* A line of a model cites nothing, whatever its last word is. */
    assert_contains(shell("printf 'var x, y in 1..3\\nx + y < x\\n' > a.csp && "
                          "backtrack show a.csp --path x=1,y=2 --format text")
                        .out,
                    "clash: x and y: x + y < x\n");
}

Test(show, what_cannot_be_shown_is_refused)
{
    assert_refused(shell("backtrack show queens 4 --path x9=1"), "x9");
    assert_refused(shell("backtrack show queens 1000 --graph -o a.svg"), "too large");
    cr_assert_not(file_exists("a.svg"));
}

Test(check_picture, a_wrong_answer_has_all_its_clashes_and_still_fails)
{
    const int columns[] = {0, 1, 2, 4, 3, 6, 5};
    const Outcome outcome = shell("backtrack check queens 6 --solution '1 2 4 3 6 5' -o a.svg");
    int clashes = 0;

    cr_assert_eq(outcome.status, 1);
    for (int row = 1; row <= 6; row++)
        for (int other = 1; other < row; other++)
            clashes += attacks(row, columns[row], other, columns[other]);
    cr_assert_eq(lines_with("same diagonal", "a.svg"), clashes);
    output_of("check queens 4 --solution '2 4 1 3' -o a.svg");
    assert_contains(words_in("a.svg"), "Valid");
}

/* Arc consistency leaves A in {1, 2}, B in {2, 3} and C in {3, 4}. */
Test(arcs, the_revisions_remove_just_what_has_no_support)
{
    write_file("m.csp", "var A, B, C in 1..4\nA < B\nB < C\n");
    for (const char *const *strategy = (const char *[]){"mac", "gac", "propagate", NULL}; *strategy;
         strategy++) {
        g_autofree char *arguments = g_strconcat("m.csp --arcs --strategy ", *strategy, NULL);
        JsonArray *steps = steps_of(arguments);
        char left[] = "1234 1234 1234";

        for (guint i = 0; has_action(json_array_get_object_element(steps, i), "revise"); i++) {
            JsonObject *step = json_array_get_object_element(steps, i);
            JsonArray *removed = json_object_get_array_member(step, "removed");
            const gint64 var = *json_object_get_string_member(step, "variable") - 'A';

            assert_contains(json_object_get_string_member(step, "constraint"), " < ");
            for (guint j = 0; j < json_array_get_length(removed); j++)
                left[5 * var + json_array_get_int_element(removed, j) - 1] = '.';
        }
        cr_expect_str_eq(left, "12.. .23. ..34", "%s: %s", *strategy, left);
    }
    assert_contains(output_of("trace m.csp --arcs"), "(A < B): remove 1; queue {B, C}\n");
}

Test(arcs, watching_them_changes_no_count)
{
    for (const char *const *strategy =
             (const char *[]){"fc", "mac", "gac+split", "propagate", NULL};
         *strategy; strategy++)
        cr_expect_str_eq(
            shell("backtrack trace queens 6 --all --strategy %s --arcs | tail -1", *strategy).out,
            shell("backtrack trace queens 6 --all --strategy %s | tail -1", *strategy).out);
}

Test(arcs, a_frame_stresses_its_arc_and_all_frames_are_one_size)
{
    write_file("m.csp", "var A, B, C in 1..4\nA < B\nB < C\n");
    output_of("trace m.csp --arcs -o f-%d.svg");
    cr_assert_eq(lines_with("constraint revised", "f-1.svg"), 0);
    cr_assert_eq(lines_with("constraint revised", "f-2.svg"), 1);
    assert_contains(words_in("f-2.svg"), "remove 1 Queue: {B, C}");
    cr_assert_str_eq(shell("grep -h '^<svg' f-*.svg | sort -u | wc -l | tr -d ' '").out, "1\n");
    assert_refused(shell("backtrack trace queens 8 --arcs -o many.pdf"), "--node-limit");
}

/* After Q = green, NT and SA have only blue. V = blue wipes out SA. */
Test(domains, the_table_of_australia_is_that_of_russell_and_norvig)
{
    const char *tex = output_of("trace " AUSTRALIA " --domains --format latex");

    assert_contains(tex, " & WA & NT & Q & NSW & V & SA & T \\\\");
    assert_contains(tex, "& \\fbox{R} & G B & R G B & R G B & R G B & G B & R G B \\\\");
    assert_contains(tex, "& \\fbox{R} & B & \\fbox{G} & R B & R G B & B & R G B \\\\");
    assert_contains(tex, "& \\fbox{R} & B & \\fbox{G} & R & \\fbox{B} & ");
    output_of("trace " AUSTRALIA " --domains -o t.svg");
    assert_contains(words_in("t.svg"), "After Q = green After V = blue ");
    assert_contains(words_in("t.svg"), "SA R G B G B B ∅ ");
}

Test(domains, a_tree_and_a_strip_show_them_too)
{
    write_file("m.csp", "var A, B in 1..3\nA < B\n");
    output_of("tree m.csp --strategy fc --nodes domains -o tree.svg");
    assert_contains(words_in("tree.svg"), "{2, 3} B ");
    output_of("trace m.csp --strategy fc -o strip.svg");
    assert_contains(words_in("strip.svg"), "B {2, 3}");
}

Test(moves, each_counts_the_attacks_on_every_square_of_its_row)
{
    JsonArray *steps = steps_of("queens 8 --strategy min-conflicts");
    int columns[9] = {0}, moves = 0;

    for (guint i = 0; i < json_array_get_length(steps); i++) {
        JsonObject *step = json_array_get_object_element(steps, i);
        if (!has_action(step, "move"))
            continue;

        JsonArray *conflicts = json_object_get_array_member(step, "conflicts");
        const int row = json_object_get_string_member(step, "variable")[1] - '0';

        for (int column = 1; column <= 8; column++) {
            int count = 0;

            for (int other = 1; other <= 8; other++)
                count +=
                    other != row && columns[other] && attacks(row, column, other, columns[other]);
            cr_assert_eq(json_array_get_int_element(conflicts, column - 1), count);
        }
        columns[row] = (int)json_object_get_int_member(step, "value");
        moves++;
    }
    cr_assert_geq(moves, 8);
}

/* With queens at 2, 5, 3, 6, 4, the six squares of row 6 are first attacked by x1 to x4. */
Test(backjump, every_format_gives_its_conflict_set)
{
    const char *tree = "backtrack tree queens 6 --strategy bj --all --root 2,5,3,6";

    assert_contains(shell("%s --format text", tree).out, "{x1, x2, x3, x4}");
    assert_contains(shell("%s --format json", tree).out, "[\"x1\", \"x2\", \"x3\", \"x4\"]");
    assert_contains(shell("%s --format dot", tree).out, "{x₁, x₂, x₃, x₄}");
    assert_contains(shell("%s --format mermaid", tree).out, "x₁, x₂, x₃, x₄");
    assert_contains(shell("%s --format svg", tree).out, "{x₁, x₂, x₃, x₄}");
}

Test(decisions, a_trace_and_every_format_of_a_tree_show_them_and_what_failed)
{
    static const char *const forms[][3] = {
        {"trace", "A <= 2", "A != 1"},
        {"trace --format json", "\"relation\": \"<=\"", "\"relation\": \"!=\""},
        {"tree --format json", "\"relation\": \"<=\"", "\"relation\": \"!=\""},
        {"tree --format text", "A <= 2", "A != 1"},
        {"tree --reasons --format svg", "A ≤ 2", "A ≠ 1"},
        {"tree --reasons --format dot", "A ≤ 2", "A ≠ 1"},
        {"tree --reasons --format mermaid", "A ≤ 2", "A ≠ 1"},
        {"tree --reasons --format tikz", "\\le", "\\ne"},
    };

    write_file("pigeons.csp", "var A, B, C, D in 1..3\nalldifferent(A, B, C, D)\n");
    write_file("free.csp", "var A, B in 1..4\nA != B\n");
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        const char *const *form = forms[i];

        assert_contains(shell("backtrack %s free.csp --all --strategy gac+split", *form).out,
                        form[1]);
        assert_contains(shell("backtrack %s free.csp --all --strategy gac+two-way", *form).out,
                        form[2]);
        assert_contains(shell("backtrack %s pigeons.csp --strategy gac", *form).out,
                        "alldifferent");
        assert_contains(shell("backtrack %s pigeons.csp --strategy propagate", *form).out,
                        "alldifferent");
    }
}

Test(decisions, a_trace_of_best_first_gives_the_e_node_the_waiting_nodes_and_the_best_so_far)
{
    const char *text = output_of("trace tsp --strategy best-first+perm");

    assert_contains(text, "expand node 4 (25); waiting: 2 (35), 3 (53), 5 (31)\n");
    assert_contains(text, "none waiting; best so far 28\n");
}
