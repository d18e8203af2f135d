/* Random MiniZinc models, held against Gecode. Set MINIZINC_ROUNDS for a longer run. */
#include "support/command.h"

/* A model declares those that its rules use. Each is output as `solve` shows it. */
static const struct {
    const char *name, *declaration, *output;
} variables[] = {
    {"x", "array[1..3] of var 1..3: x", "concat([\"x[\\(i)] = \\(x[i])\\n\" | i in 1..3])"},
    {"y", "var -1..3: y", "\"y = \\(y)\\n\""},
    {"b", "var bool: b", "\"b = \\(b)\\n\""},
    {"c", "var Colour: c", "\"c = \\(c)\\n\""},
    {"o", "var opt 0..2: o", "\"o = \\(o)\\n\""},
    {"p", "var opt bool: p", "\"p = \\(p)\\n\""},
    {"q", "var opt Colour: q", "\"q = \\(q)\\n\""},
    {"s", "var set of 1..3: s", "\"s = {\" ++ join(\", \", [show(i) | i in fix(s)]) ++ \"}\\n\""},
    {"t", "var set of Colour: t", "\"t = {\" ++ join(\", \", [show(i) | i in fix(t)]) ++ \"}\\n\""},
};

/* Each # becomes a number from 1 to 3. */
static const char *const rules[] = {
    /* Arithmetic and logic */
    "x[y] > #",
    "x[x[#]] = x[#] \\/ b",
    "x[#] * y - x[#] div y < #",
    "abs(x[#] - #) mod 2 = b",
    "pow(y, 2) > x[#]",
    "max(x) - min(x) < #",
    "if b then y = # else x[#] < y endif",
    "exists(i in 1..3)(x[i] = y + #) -> b",
    "let {var 0..3: k} in x[#] + k > y + #",
    "b \\/ let {var 1..2: k; constraint k != y} in x[k] = #",
    /* Enums, sets and optional values */
    "c != to_enum(Colour, x[#])",
    "c in t xor b",
    "card(t) = x[#]",
    "b xor x[#] in s",
    "s subset {#, #, #}",
    "sum(i in s)(x[i]) > #",
    "min(s) = x[#]",
    "o < x[#]",
    "o ~+ y = #",
    "o = if b then <> else x[#] - 1 endif",
    "p = [b, <>, true][x[#]]",
    "p = [x[i] > 1 | i in 1..3 where x[i] != #][#]",
    "p != b",
    "occurs(q) -> deopt(q) != c",
    "q != to_enum(Colour, #)",
    /* The globals */
    "alldifferent(x)",
    "alldifferent([o, y, x[#]])",
    "alldifferent_except(x, {#})",
    "alldifferent_except_0([x[#] - 1, x[#] - #, y])",
    "all_disjoint([s, {#}])",
    "all_equal([x[#], y])",
    "span(o, x[1], [y, <>], [x[2], 1])",
    "among(y, x, {#, #})",
    "arg_max(x) = y",
    "arg_min(x) = #",
    "arg_sort(x)[#] = y",
    "at_least(1, [s, {#}], {#})",
    "at_most(1, x, #)",
    "at_most1([s, {#, #}])",
    "bin_packing(3, x, [#, 1, 2])",
    "bin_packing_capa([3, 2, 3], x, [#, 1, 2])",
    "bin_packing_load(x, [#, 1, 2])[#] = y",
    "circuit(x)",
    "connected([1, 2], [2, 3], [x[i] > 1 | i in 1..3], [b, y > 0])",
    "cost_regular(x, 2, 3, [|1, 2, 0|2, 1, 2|], 1, {2}, [|0, 1, 0|1, 0, 1|], y)",
    "count(x, y) = # - 1",
    "cumulative(x, [#, #, #], [1, 2, 1], 3)",
    "cumulative([o, x[#]], [#, #], [1, 2], 2)",
    "dag([1, 2], [2, 1], [x[1] > 1, true], [b, y > 0])",
    "decreasing(x)",
    "diffn([x[1], x[2]], [x[3], y], [#, #], [#, 1])",
    "disjoint(s, {#})",
    "disjunctive([x[1], x[#] + 2, y], [#, 1, 2])",
    "distribute([y, 1], [x[1], #], x)",
    "exactly(1, x, #)",
    "global_cardinality(x, [#], [y])",
    "global_cardinality_closed(x, [1, 3], [y, #])",
    "increasing([x[#], y, x[#]])",
    "int_set_channel(x, [s, {}, {#}])",
    "inverse(x, [x[1], y, #])",
    "inverse_in_range([x[1], x[2]], [x[3], y])",
    "inverse_set([s], [{1}, {}, {1}])",
    "knapsack([1, 2], [2, 1], [x[1] - 1, x[2] - 1], x[3], y)",
    "lex2([|x[1], x[2]|x[3], y|])",
    "lex_chain_less([|x[1], x[2]|x[3], y|])",
    "lex_less([x[#], y], [x[#], x[#]])",
    "lex_lesseq([b, x[#] > 1], [y > 0, true])",
    "link_set_to_booleans(s, [b, x[#] > 1, true])",
    "mdd([x[1], x[2]], 3, [1, 2, 2], 4, [1, 1, 2, 3], [{1}, {2, 3}, {#}, {#}], [2, 3, 0, 0])",
    "member(x, y)",
    "network_flow([|1, 2|2, 3|1, 3|], [3, 0, -3], x)",
    "nvalue(x) = #",
    "partition_set([s, {#}], 1..3)",
    "path([1, 2], [2, 3], x[1], x[2], [true, x[3] > 1, b], [y > 0, b])",
    "range(x, {#, #}, s)",
    "regular(x, 2, 3, [|1, 2, 0|2, 0, 1|], 1, {2})",
    "regular(x, \"1* (2|3)+ #?\")",
    "regular_nfa(x, 2, 3, [|{1, 2}, {2}, {}|{2}, {1}, {1}|], 1, {2})",
    "roots(x, s, {#})",
    "seq_precede_chain(x)",
    "sliding_sum(3, 4, 2, x)",
    "sort(x)[#] = y",
    "strictly_increasing([y, x[#]])",
    "subcircuit(x)",
    "sum_pred(x[#], [{1}, {1, 2}, {2}], [1, 2], y)",
    "symmetric_all_different(x)",
    "table([x[#], y], [|#, #|#, #|#, #|#, 0|])",
    "tree([1, 2], [2, 3], x[1], [true, x[2] > 1, b], [y > 0, b])",
    "value_precede_chain([1, 3], x)",
};

enum { RULES = G_N_ELEMENTS(rules), RULES_IN_A_MODEL = 3 };

static void append_declarations(GString *text, const char *body, GString *output)
{
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        g_autofree char *word = g_strdup_printf("\\b%s\\b", variables[i].name);

        if (i > 0 && !g_regex_match_simple(word, body, 0, 0))
            continue;
        g_string_append_printf(text, "%s;\n", variables[i].declaration);
        g_string_append_printf(output, "%s, ", variables[i].output);
    }
}

/* Writes m.mzn, with the next rules of the shuffled list. Gives its text. */
static const char *write_model(GRand *dice, const int *order, int first, bool has_objective)
{
    GString *text = g_string_new("include \"globals.mzn\"; enum Colour = {red, green, blue};\n");
    g_autoptr(GString) body = g_string_new(NULL);
    g_autoptr(GString) output = g_string_new(NULL);

    for (int i = first; i < first + RULES_IN_A_MODEL; i++)
        g_string_append_printf(body, "constraint %s;\n", rules[order[i % RULES]]);
    if (has_objective)
        g_string_append(body, "var int: z = x[#] * y - # * x[#];\n"
                              "solve :: int_search(x, first_fail, indomain_random) maximize z;\n");
    for (char *at = body->str; (at = strchr(at, '#'));)
        *at = (char)g_rand_int_range(dice, '1', '4');
    append_declarations(text, body->str, output);
    g_string_append_printf(text, "%soutput [%s];\n", body->str,
                           has_objective ? "\"Objective: \\(z)\\n\"" : output->str);
    write_file("m.mzn", text->str);
    return until_test_ends(g_string_free(text, FALSE), g_free);
}

#define GECODE "minizinc --solver gecode -G std m.mzn"
/* Puts each solution on a line of its own, and sorts them. */
#define SORTED "| awk '/^x.1. = /{printf \"\\n\"} /^[^ ]+ = /{printf \"%%s;\", $0}' | sort"

/* MiniZinc drops the solutions that Gecode repeats, for other values of introduced variables. */
static bool has_same_solutions(const char *model)
{
    if (shell(GECODE " -a >gecode.txt").status != 0) /* MiniZinc 2.6.4 has faults of its own */
        return false;

    const char *expected = shell("cat gecode.txt " SORTED).out;
    const Outcome ours = shell("backtrack solve m.mzn --all >ours.txt");
    cr_expect_eq(ours.status, *expected ? 0 : 1, "%s%s", model, ours.err);
    cr_expect_str_eq(shell("cat ours.txt " SORTED).out, expected, "Gecode differs on:\n%s", model);
    return *expected;
}

static bool has_same_optimum(const char *model)
{
    const char *expected = shell(GECODE).out;

    if (!g_str_has_suffix(expected, "==\n") || strstr(expected, "ERROR"))
        return false;
    cr_expect_str_eq(shell("minizinc --solver backtrack m.mzn").out, expected,
                     "Gecode differs on:\n%s", model);
    return strstr(expected, "==========");
}

Test(minizinc_random, models_have_the_solutions_and_the_optimum_that_gecode_finds)
{
    enum { ONE_OBJECTIVE_IN = 5 };
    const char *asked = g_getenv("MINIZINC_ROUNDS");
    const gint64 rounds = asked ? g_ascii_strtoll(asked, NULL, 10) : 1;
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    int order[RULES] = {0}, models = 0, solved = 0;

    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < RULES; i++) {
            const int other = g_rand_int_range(dice, 0, i + 1);

            order[i] = order[other];
            order[other] = i;
        }
        for (int first = 0; first < RULES; first += RULES_IN_A_MODEL) {
            const bool has_objective = ++models % ONE_OBJECTIVE_IN == 0;
            const char *model = write_model(dice, order, first, has_objective);

            if (has_objective ? has_same_optimum(model) : has_same_solutions(model))
                solved++;
        }
    }
    cr_expect_geq(solved, models / 2, "only %d of %d have a solution", solved, models);
}
