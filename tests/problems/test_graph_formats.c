/* The graph reader. */
#include "support/reading.h"

/* "a b c: a-b": the vertices in order, then the edges. Numbered vertices are called v1 and so on.
 */
static const char *describe(const BtModel *model)
{
    const BtGraph *graph = bt_model_info(model)->graph;
    GString *text = g_string_new(NULL);

    for (int vertex = 0; vertex < graph->vertex_count; vertex++) {
        bt_append_name(text, model, vertex);
        g_string_append_c(text, vertex + 1 < graph->vertex_count ? ' ' : ':');
    }
    for (const BtEdge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        g_string_append_c(text, ' ');
        bt_append_name(text, model, edge->from);
        g_string_append_c(text, '-');
        bt_append_name(text, model, edge->to);
    }
    return until_test_ends(g_string_free(text, FALSE), g_free);
}

/* `warning` is part of the warning that is due, or NULL for none. */
static void assert_reads(const char *text, const char *graph, const char *warning)
{
    const BtModel *model = model_from("colouring in", text);

    cr_expect_str_eq(describe(model), graph, "%s\nis read as %s", text, describe(model));
    cr_expect(warning ? strstr(warnings_of(model), warning) != NULL : !*warnings_of(model),
              "%s\nwarns: %s", text, warnings_of(model));
}

#define NAMED "a b c d: a-b b-c"
#define NUMBERED "v1 v2 v3 v4: v1-v2 v2-v3"

Test(graph_formats, every_spelling_gives_the_same_graph)
{
    static const char *const named[] = {
        "a-b,b-c,d",
        "a-b-c\nd\n",
        "a b\nb c\nc b\nd",
        "# roads\na -- b\nb - c # long\n\nd\n",
        "Source,Target\r\na,b\r\nb,c\r\nd,\r\n,\r\n",
        "Roads of 2020;;\n;;\nkm;from;to\n1,5;a;b\n2;\"b\";\"c\"\n;d;",
        "node1\tnode2\na\tb\nb c\nd",
        "a b {}\nb c {'weight': 3}\nd",
        "a: b\nb: a c # two\nc: b\nd:",
        "# lists\na:b\nb:a,c\nc : [b]\nd: []\n",
        "graph = {'a': ['b'], 'b': {'a', 'c'}, 'c': ('b',), 'd': []}",
        "{\n  \"a\": [\n    \"b\"\n  ],\n  \"b\": [\"c\"],\n  \"c\": [],\n  \"d\": []\n}\n",
        "edges = [('a', 'b'), ('b', 'c'), ('d')]",
        "{a, b}\n{b, c}\nd",
        "Course1,Course2\na,b\nb,c\nd",
        "id;exam_a;exam_b\n1;a;b\n2;b;c\n3;d;",
        "Region,Neighbour\na,b\nb,c\nd",
        "from,to,leaves\na,b,9:30\nb,c,10:15\nd,,",
        "a b # to: b\nb c # to: c\nd",
        ",a,b,c,d\na,0,1,0,0\nb,1,0,1,0\nc,0,1,0,0\nd,0,0,0,0",
        "  a b c d\na 0 1 0 0\nb 1 0 1 0\nc 0 1 0 0\nd 0 0 0 0",
        "a,b,c,d\n0,7,0,0\n7,0,2.5,0\n0,2.5,0,0\n0,0,0,0",
        "/* map */ strict GRAPH \"x\" { node [shape=box]; a -- b [label=\"}\"]; b -- {c a}; d }",
    };
    static const char *const numbered[] = {
        "c a path\nc\np edge 4 2\ne 1 2\ne 3 2\n",
        "P COL 4 4 7\nn 1 5\nE 1 2\nE 2 1\nE 2 3\nE 3 2",
        "4\n2 3\n1 2",
        "4\n2\n1\t2\n2\t3\n",
        "3-2,4,1-2",
        "u,v\n03,2\n1,2\n4",
        "4\n0 1 0 0\n1 0 1 0\n0 1 0 0\n0 0 0 0",
        "0100\n1010\n0100\n0000",
        "[[0, 1, 0, 0],\n [1, 0, 1, 0],\n [0, 1, 0, 0],\n [0, 0, 0, 0]]",
        ",1,2,3,4\n1,0,1,0,0\n2,1,0,1,0\n3,0,1,0,0\n4,0,0,0,0",
        "[[0, 1, 0, 0], [1, 0, 1, 0], [0, 1, 0, 0], [0, 0, 0, 0]]",
        "1:2\n2:1,3\n3:2\n4:",
        "graph { 4; 3 -- 2 -- 1 }",
    };

    for (size_t index = 0; index < G_N_ELEMENTS(named); index++)
        assert_reads(named[index], NAMED, NULL);
    for (size_t index = 0; index < G_N_ELEMENTS(numbered); index++)
        assert_reads(numbered[index], NUMBERED, NULL);
    cr_assert_str_eq(describe(model_of("colouring a-b,b-c,d")), NAMED);
}

Test(graph_formats, look_alikes_are_told_apart)
{
    assert_reads("c e\ne p\np c", "c e p: c-e c-p e-p", NULL);
    assert_reads("source target\nsource a", "source target a: source-target source-a", NULL);
    assert_reads("0 1 1\n1 0 0\n1 0 0", "v1 v2 v3: v1-v2 v1-v3", NULL);
    assert_reads("1 2 5\n2 3 4\n1 3 7", "v1 v2 v3: v1-v2 v1-v3 v2-v3", "third column");
    assert_reads("0 1\n1 2", "v0 v1 v2: v0-v1 v1-v2", NULL);
    assert_reads("3\n0 1", "v0 v1 v2: v0-v1", NULL);
    assert_reads("Ann 1\nBob 1\n3 1", "Ann 1 Bob 3: Ann-1 1-Bob 1-3", NULL);
    assert_reads("node1 node2\nnode3 node1", "node1 node2 node3: node1-node2 node1-node3", NULL);
    assert_reads("9:30,art\n10:30,art", "9:30 art 10:30: 9:30-art art-10:30", NULL);
    assert_reads("New York: Salt Lake", "New York Salt Lake: New York-Salt Lake", NULL);
    assert_reads("Congo (DRC),Chad", "Congo (DRC) Chad: Congo (DRC)-Chad", NULL);
    assert_reads("10 2", "v2 v10: v2-v10", NULL);
    assert_reads("A-1,New York\nA-1,\"B, C\"", "A-1 New York B, C: A-1-New York A-1-B, C", NULL);
    assert_reads("caf\u00e9 a\ncafe\u0301 a", "caf\u00e9 a: caf\u00e9-a", NULL);
}

Test(graph_formats, what_is_ignored_or_guessed_gets_a_warning)
{
    assert_reads("p edge 4 9\ne 1 2\ne 2 3", NUMBERED, "in:1:10: the header says 9 edges, but 2");
    assert_reads("p edge 4 3\ne 1 2\ne 4 4\ne 2 3", NUMBERED, "in:3:1: the self-loop at 4");
    assert_reads("digraph { a -> b -> c; d }", NAMED, "directions are ignored");
    assert_reads("0 1 0 0\n0 0 1 0\n0 0 0 0\n0 0 0 0", NUMBERED, "directions are ignored");
    assert_reads("here,there\n1,2\n2,3\n4", NUMBERED, "read as a title or a header");
    assert_reads("left,right\na,b", "left right a b: left-right a-b", "is read as an edge");
    assert_reads("3 3\n1 2\n2 3\n1 3", "v1 v2 v3: v1-v2 v1-v3 v2-v3", "numbers of vertices and");
    assert_reads("4 2\n1 2\n2 3", NUMBERED, "numbers of vertices and");
    assert_reads("a -> b\nb->c, a\nc ->\nd ->", NAMED, "directions are ignored");
    assert_reads("a <-> b\nb --> c\nc: -\nd: -", NAMED, "directions are ignored");
    assert_reads("My graph\na b", "My graph a b: My-graph a-b", "is read as an edge");
    assert_reads("node1 node2\nnode3 node4", "node1 node2 node3 node4: node1-node2 node3-node4",
                 "is read as an edge");
    assert_reads("Graph 1\n1 2\n2 3\n4", NUMBERED, "read as a title or a header");
    assert_reads("a\nb", "a b:", "no line of this list is an edge");
    assert_reads("a b\na. b", "a b a.: a-b b-a.", "'a' and 'a.' are taken as two different");
    assert_reads("a b\nA b", "a b A: a-b b-A", "'a' and 'A' are taken as two different");
}

Test(graph_formats, each_mistake_is_named)
{
    static const char *const cases[][2] = {
        {"# nothing", "holds no graph"},
        {"source,target\n", "no vertices"},
        {"p edge 0 0", "no vertices"},
        {"p edge 3 1\ne 1 4", "in:2:5: '4' is not a vertex"},
        {"p edge 3 1\ne 0 1", "in:2:3: '0' is not a vertex"},
        {"p edge 3 1\ne 1", "in:2:4: an edge needs two vertices"},
        {"e 1 2\ne 2 3", "in:1:1: expected the header"},
        {"p edge 3 1\np edge 3 1", "in:2:1: expected an edge"},
        {"p cnf 3 1\n1 2 0", "expected 'p edge VERTICES EDGES'"},
        {"3\n1 2\n2 4", "those below run from 1 to 4"},
        {"a b c\nb c", "in:1:5: expected two vertices to a line"},
        {"a: b\nb: c\nc a", "in:3:1: expected a vertex and its neighbours"},
        {"a: (b, 3), (c, 4)\nb: (c, 1)", "in:1:12: expected a vertex and its neighbours"},
        {"a: (b, 3)\nb: (c, 1)", "without weights"},
        {"a: b(3) c(4)", "in:1:4: expected a vertex, not 'b(3)'"},
        {"{'a': {'b': 3}, 'b': {'a': 3}}", "in:1:"},
        {"a: b, c\nb: a c", "in:2:5: expected a comma"},
        {"nodes: a b\nedges: a-b", "in:2:1: expected a vertex and its neighbours"},
        {"V = {a, b}\nE = {(a, b)}", "in:2:1: a second list"},
        {"a -> b 5", "in:1:6: after an arrow, put commas"},
        {"0 -> 1 -> 4", "in:1:"},
        {"(1,1) (1,2)\n(1,2) (2,2)", "named by coordinates"},
        {"(1, 2) 5", "in:1:7: expected edges such as (a, b)"},
        {"a,b\nb c\nc,d", "in:2:1: this line lacks the separator"},
        {"a,\"b\nb,c", "a quotation mark is not closed"},
        {"a-b,c-", "'c-' lacks a vertex"},
        {"a-b,b-c\nc-d,d-a", "could be two edges"},
        {"0 1 0 0\n1 0 1\n0 1 0 0\n0 0 0 0", "in:2:1: this row of the matrix has 3 entries"},
        {"0 1 0 0\n1 0 1 0\n0 1 0 0", "needs 4 rows, not 3"},
        {"0 1 0\n1 0 1", "needs 3 rows, not 2"},
        {"5\n0 1 0 0\n1 0 1 0\n0 1 0 0\n0 0 0 0", "has 4 rows, not '5'"},
        {",a,b,c\na,0,1,0\nc,0,1,0\nb,1,0,1", "expected the row of 'b'"},
        {",a,b,c\na,0,?,0\nb,0,1,0\nc,1,0,1", "in:2:5: expected a number in the matrix"},
        {"graph {\n a -- b\n c -- ;\n}", "in:3:1: DOT syntax error near ';'"},
        {"graph { a -- \"b }", "in:1:14: this string or comment is not closed"},
        {"graph { a } graph { b }", "only one graph"},
        {"a\033[1m b", "control character"},
    };

    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++)
        assert_text_refused("colouring", cases[index][0], cases[index][1]);
    assert_reads("graph { a -- b -- c; d }", NAMED, NULL); /* libcgraph has recovered */
}

Test(graph_formats, input_past_a_limit_is_refused)
{
    assert_text_refused("colouring", "p edge 2000000000 1", "at most 1000000 vertices");
    assert_text_refused("colouring", "2000000000\n1 2", "at most 1000000 vertices");
    assert_text_refused("colouring", repeated("graph ", "{", 100000, ""), "at most 100 deep");
    assert_text_refused("colouring",
                        repeated(repeated("graph { {", "a ", 9000, "} -- {"), "b ", 9000, "} }"),
                        "at most 5000000 edges");
    assert_text_refused("hamiltonian", "p edge 3001 0", "at most 3000");
}

typedef struct {
    const char *header, *vertex, *edge, *footer; /* formats; no `edge` means a matrix */
} Spelling;

static const Spelling spellings[] = {
    {"c random\np edge %d %d\n", "", "e %d %d\n", ""},
    {"%d\r\n", "", "%d %d \r\n", ""},
    {"source;target\n", "%d;\n", "\"%d\";%d\n", ";\n"},
    {"", "%d,", "%d-%d,", "1-2"},
    {"", "%d:\n", "%d: %d\n", ""},
    {"g = {", "%d: [], ", "%d: [%d], ", "}"},
    {"graph {\n", "%d;", "%d -- %d\n", "}"},
    {"%d\n", " ", NULL, ""},
    {"", ",", NULL, "\n\n"},
    {"", "\t", NULL, ""},
};

enum { MOST = 9 };

static const char *spell(const Spelling *spelling, int n, bool joined[MOST][MOST], GRand *dice)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, spelling->header, n, 0);
    for (int a = 0; a < n; a++) {
        if (spelling->edge)
            g_string_append_printf(text, spelling->vertex, a + 1);
        for (int b = 0; b < n; b++) {
            if (!spelling->edge)
                g_string_append_printf(text, "%d%s", joined[a][b],
                                       b + 1 < n ? spelling->vertex : "\n");
            else if (joined[a][b] && (a > b || g_rand_boolean(dice)))
                g_string_append_printf(text, spelling->edge, a + 1, b + 1);
        }
    }
    g_string_append(text, spelling->footer);
    return until_test_ends(g_string_free(text, FALSE), g_free);
}

Test(graph_formats, random_graphs_come_back_from_every_spelling)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);

    for (int round = 0; round < 100; round++) {
        const int n = g_rand_int_range(dice, 2, MOST + 1);
        const double density = g_rand_double(dice);
        bool joined[MOST][MOST] = {{false, true}, {true}};
        int edge_count = 1;

        for (int a = 2; a < n; a++)
            for (int b = 0; b < a; b++)
                edge_count += joined[a][b] = joined[b][a] = g_rand_double(dice) < density;
        for (size_t index = 0; index < G_N_ELEMENTS(spellings); index++) {
            const char *text = spell(&spellings[index], n, joined, dice);
            const BtGraph *graph = bt_model_info(model_from("colouring in", text))->graph;
            int right = 0;

            cr_assert(graph->vertex_count == n && graph->edge_count == edge_count, "%s", text);
            for (int edge = 0; edge < edge_count; edge++)
                right += joined[graph->edges[edge].from][graph->edges[edge].to];
            cr_assert_eq(right, edge_count, "%s", text);
        }
    }
}
