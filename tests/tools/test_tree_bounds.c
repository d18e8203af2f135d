/* Trees of branch and bound, and of two-way branching: their bounds, decisions and steps. */
#include "support/solving.h"

#include "tree/record/tree.h"

#define PICK(random, list) (list)[g_rand_int_range(random, 0, G_N_ELEMENTS(list))]

static JsonArray *nodes_of(const char *arguments)
{
    return json_object_get_array_member(
        parse_json(shell("backtrack tree %s --format json", arguments).out), "nodes");
}

/* One key of the nodes that have it, in the order that they were made. */
static const char *as_made(JsonArray *nodes, const char *key)
{
    GString *text = g_string_new(NULL);
    const guint count = json_array_get_length(nodes);

    for (guint number = 1; number <= count; number++) {
        for (guint i = 0; i < count; i++) {
            JsonObject *node = json_array_get_object_element(nodes, i);
            JsonNode *member = json_object_get_member(node, key);

            if (member && json_object_get_int_member(node, "number") == number)
                g_string_append_printf(text, "%s%s", text->len ? " " : "",
                                       (char *)until_test_ends(json_to_string(member, 0), g_free));
        }
    }
    g_string_replace(text, "\"", "", 0);
    return until_test_ends(g_string_free(text, false), g_free);
}

/* From Neapolitan, Levitin (the middle two), and Horowitz and Sahni. */
Test(tree_bounds, nodes_and_bounds_are_those_of_the_textbooks)
{
    const struct {
        const char *problem, *mod, *bounds;
        guint best_first, breadth_first;
    } books[] = {{"knapsack", "", "115 115 82 115 98 80 98 50 90", 11, 19},
                 {"knapsack 40,42,25,12 4,7,5,3 10", "", "76 76 57 69 69 52 65", 9, 15},
                 {"assignment", "+perm", "10 17 10 20 18 13 14 17 13 25 13", 11, 43},
                 {"tsp", "+perm", "25 35 53 25 31 28 50 36 52 28 28", 11, 44}};

    for (size_t i = 0; i < G_N_ELEMENTS(books); i++) {
        g_autofree char *best =
            g_strdup_printf("%s --strategy best-first%s", books[i].problem, books[i].mod);
        g_autofree char *breadth =
            g_strdup_printf("%s --strategy breadth-first%s", books[i].problem, books[i].mod);
        JsonArray *nodes = nodes_of(best);

        cr_expect_str_eq(as_made(nodes, "bound"), books[i].bounds, "%s", best);
        cr_expect_eq(json_array_get_length(nodes), books[i].best_first, "%s", best);
        cr_expect_eq(json_array_get_length(nodes_of(breadth)), books[i].breadth_first, "%s",
                     breadth);
    }
}

Test(tree_bounds, a_relation_is_given_unless_it_is_equality)
{
    cr_expect_str_eq(as_made(nodes_of("queens 4 --all --strategy gac+two-way"), "relation"),
                     "!= != !=");
    cr_expect_str_eq(as_made(nodes_of("queens 4 --all --strategy gac+split"), "relation"),
                     "<= <= > > <= >");
    cr_expect_str_eq(as_made(nodes_of("queens 4 --all --strategy gac+split"), "bound"), "");
}

/* Each format has its own way to write a sign, and to break a line. */
static void expect_in_every_format(const char *arguments, const char *pattern)
{
    for (const char *const *format = BT_WORDS("text", "svg", "dot", "mermaid", "tikz"); *format;
         format++)
        cr_expect(g_regex_match_simple(
                      pattern,
                      shell("backtrack tree %s --reasons --format %s", arguments, *format).out, 0,
                      0),
                  "%s as %s has no %s", arguments, *format, pattern);
}

Test(tree_bounds, every_format_has_bounds_cuts_decisions_and_failed_constraints)
{
    expect_in_every_format("tsp --strategy best-first+perm", "(bound|lb) 25");
    expect_in_every_format("tsp --strategy best-first+perm", "53.{1,20}28");
    expect_in_every_format("knapsack", "(bound|ub) 115");
    expect_in_every_format("csp 'var y in 4..5' --all --strategy gac+two-way",
                           "(!=|≠|\\\\ne.{0,4}) 4");
    expect_in_every_format("csp 'var y in 4..5' --all --strategy gac+split",
                           "(<=|≤|\\\\le.{0,4}) 4");
    expect_in_every_format("csp 'var a, b, c in 1..2; alldiff(a,b,c)' --strategy gac",
                           "alldiff\\(a,b,c\\)");
}

static const char *frame(int number)
{
    return shell("cat f%d.svg", number).out;
}

Test(tree_bounds, frames_show_the_queue_and_give_nothing_away)
{
    shell("backtrack tree tsp --strategy best-first+perm --reasons --frames -o 'f%%d.svg'");
    /* The root is made and has its turn; its four children wait; then node 4 has its turn. */
    assert_contains(frame(7), "E-node: 4.");
    assert_contains(frame(7), "Waiting: 2 (35), 3 (53), 5 (31).");
    assert_contains(frame(7), "Best so far: none.");
    cr_expect_str_eq(shell("grep -c 'class=\"node waiting' f7.svg").out, "3\n");
    cr_expect_str_eq(shell("grep -c 'class=\"node e-node' f7.svg").out, "1\n");
    cr_expect_null(strstr(frame(15), "class=\"node dead"));
    assert_contains(frame(15), "Best so far: 28.");
}

Test(tree_bounds, a_solution_is_superseded_only_from_the_frame_that_betters_it)
{
    shell("backtrack tree knapsack --frames -o 'f%%d.svg'");
    assert_contains(frame(10), "Best so far: 80.");
    cr_expect_null(strstr(frame(10), "superseded"));
    assert_contains(frame(11), "Best so far: 90.");
    assert_contains(frame(11), "solution superseded");
}

static bool betters(const Tree *tree, gint64 score, gint64 other)
{
    return tree->info->goal == BT_MINIMIZE ? score < other : score > other;
}

/* Works out how a whole tree stands after a step from its nodes alone. */
static void check_step(const Tree *tree, int step, const char *name)
{
    const TreeStep *now = &tree->steps[step];
    const Node *best = NULL;
    int waiting = 0;

    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        waiting += is_waiting(node, step);
        if (node->state == STATE_SOLUTION && is_made(node, step) &&
            (!best || betters(tree, node->step->score, best->step->score)))
            best = node;
    }
    cr_assert_eq(now->waiting, waiting, "%s, step %d", name, step);
    if (now->step && now->step->kind == STEP_SOLUTION)
        cr_assert_eq(now->step->score, best->step->score, "%s, step %d", name, step);
    else if (now->step)
        cr_assert(best ? now->step->has_best && now->step->best == best->step->score
                       : !now->step->has_best,
                  "%s, step %d", name, step);
    for (const Node *node = tree->nodes; best && node < tree->nodes + tree->count; node++) {
        if (node->state == STATE_SOLUTION && is_made(node, step))
            cr_assert_eq(is_superseded(node) && step >= node->bettered,
                         node->step->score != best->step->score, "%s", name);
        if (is_cut_by_bound(node) && node->turn == step)
            cr_assert(node->step->best == best->step->score &&
                          !betters(tree, node->step->bound, best->step->score),
                      "%s, step %d", name, step);
    }
}

/* Any part of a tree must tell the same story as the whole. */
static void check_part(const Tree *part, const Tree *whole, const char *name)
{
    int at = 0;

    for (const TreeStep *step = part->steps; step < part->steps + last_step(part); step++) {
        while (at < last_step(whole) && (whole->steps[at].step->kind != step->step->kind ||
                                         whole->steps[at].node != part->nodes[step->node].recorded))
            at++;
        cr_assert(at < last_step(whole) && whole->steps[at].waiting == step->waiting &&
                      whole->steps[at].step->best == step->step->best,
                  "%s", name);
    }
}

static void check_random_search(guint32 seed)
{
    static const char *const problems[] = {"tsp", "tsp bound=path", "assignment",
                                           "assignment bound=none"};
    static const char *const strategies[] = {"bt",
                                             "cbj",
                                             "best-first+perm",
                                             "best-first",
                                             "gac+two-way",
                                             "breadth-first+perm",
                                             "fc+mrv",
                                             "propagate+split"};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) words = g_string_new(PICK(random, problems));

    for (int i = 0; i < 4 * 4; i++)
        g_string_append_printf(words, "%s%d",
                               i == 0  ? " "
                               : i % 4 ? ","
                                       : "/",
                               g_rand_int_range(random, 1, 9));

    const BtOptions options =
        BT_OPTIONS(.strategy = PICK(random, strategies), .solutions = seed % 2,
                   .node_limit = seed % 5 == 0 ? g_rand_int_range(random, 1, 30) : 0);
    const bool maximizes = seed % 7 == 0 && !strstr(options.strategy, "perm");
    g_autoptr(Record) record =
        record_search(model_of(maximizes ? "knapsack" : words->str), &options, NULL);
    const int budget = g_rand_int_range(random, 1, record->count + 1);
    g_autoptr(Tree) whole = tree_new(
        record, &(Selection){.depth = INT_MAX, .max_nodes = INT_MAX, .cut_to = INT_MAX}, NULL);
    g_autoptr(Tree) part = tree_new(record,
                                    &(Selection){.root = g_rand_int_range(random, 0, budget) / 2,
                                                 .depth = INT_MAX,
                                                 .max_nodes = budget,
                                                 .cut_to = budget},
                                    NULL);
    g_autofree char *name = g_strdup_printf("seed %u by %s", seed, options.strategy);

    cr_assert(whole && part, "%s", name);
    for (int step = 0; step < whole->step_count; step++)
        check_step(whole, step, name);
    check_part(part, whole, name);
}

Test(tree_bounds, every_step_knows_the_waiting_nodes_and_the_best_so_far)
{
    for (guint32 seed = 0; seed < 300; seed++)
        check_random_search(seed);
}
