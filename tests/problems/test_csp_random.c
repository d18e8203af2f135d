/* Random models against brute force. Each expression is made together with the table of its values
 * under every assignment, so nothing here parses or shares code with the reader. */
#include "support/reading.h"

enum { VARIABLES = 3, VALUES = 3, CASES = VALUES * VALUES * VALUES, MODELS = 1000 };

/* How tightly the text binds, so that it gets brackets only where it needs them. */
enum { IMPLIES, OR, AND, NOT, COMPARISON, SUM, PRODUCT, ATOM };

typedef struct {
    const char *text;
    int level;
    gint64 value[CASES];
    bool undefined[CASES];
} Term;

static GRand *dice;
static int domains[VARIABLES][VALUES];

static int roll(int sides)
{
    return g_rand_int_range(dice, 0, sides);
}

#define TEXT(...) ((const char *)until_test_ends(g_strdup_printf(__VA_ARGS__), g_free))

static const char *at_level(const Term *term, int level)
{
    return term->level >= level && roll(10) ? term->text : TEXT("(%s)", term->text);
}

static Term leaf(void)
{
    const int var = roll(VARIABLES + 1), number = roll(7) - 3;
    Term term = {.text = var < VARIABLES ? TEXT("%c", 'a' + var) : TEXT("%d", number), ATOM};

    for (int each = 0; each < CASES; each++) {
        const int digits[] = {each / 9, each / 3 % 3, each % 3};

        term.value[each] = var < VARIABLES ? domains[var][digits[var]] : number;
    }
    return term;
}

static Term relation(void);

static Term number(int depth)
{
    if (depth == 0 || roll(4) == 0)
        return leaf();
    if (roll(12) == 0) {
        Term truth = relation();

        truth.text = TEXT("(%s)", truth.text);
        truth.level = ATOM;
        return truth;
    }

    const Term left = number(depth - 1), right = number(depth - 1);
    const int kind = roll(9);
    Term term = {.level = kind < 2 ? SUM : kind < 5 ? PRODUCT : ATOM};

    if (kind < 5)
        term.text = TEXT("%s %c %s", at_level(&left, term.level), "+-*/%"[kind],
                         at_level(&right, term.level + 1));
    else if (kind < 7)
        term.text = TEXT("%s(%s, %s)", kind == 5 ? "min" : "max", left.text, right.text);
    else
        term.text = TEXT("%s(%s)", kind == 7 ? "abs" : "-", left.text);
    for (int each = 0; each < CASES; each++) {
        const gint64 a = left.value[each], b = right.value[each];
        const gint64 results[] = {a + b,     a - b,  a * b, b ? a / b : 0, b ? a % b : 0, MIN(a, b),
                                  MAX(a, b), ABS(a), -a};

        term.value[each] = results[kind];
        term.undefined[each] = left.undefined[each] || (kind < 7 && right.undefined[each]) ||
                               ((kind == 3 || kind == 4) && b == 0);
    }
    return term;
}

static Term relation(void)
{
    static const char *const signs[] = {"=", "==", "!=", "<>", "<", "<=", ">", ">="};
    const Term x = number(roll(3)), y = number(roll(2)), z = number(roll(2));
    const int kind = roll(14);
    Term term = {.level = COMPARISON};

    if (kind < 8)
        term.text = TEXT("%s %s %s", x.text, signs[kind], y.text);
    else if (kind == 8)
        term.text = TEXT("%s <= %s < %s", x.text, y.text, z.text);
    else if (kind < 11)
        term.text = TEXT("alldifferent(%s, %s, %s)", x.text, y.text, z.text);
    else if (kind == 11)
        term.text = TEXT("alldifferent(%s, %s)", x.text, y.text);
    else if (kind == 12)
        term.text = TEXT("(%s, %s) not in {(1, 0), (-1, 2), (0, 0)}", x.text, y.text);
    else
        term.text = TEXT("%s - %s in -1..2", x.text, at_level(&y, PRODUCT));
    for (int each = 0; each < CASES; each++) {
        const gint64 a = x.value[each], b = y.value[each], c = z.value[each];
        const bool differ = a != b && b != c && a != c;
        const bool listed = (b == 0 && (a == 1 || a == 0)) || (a == -1 && b == 2);
        const bool within = a - b >= -1 && a - b <= 2;
        const bool results[] = {a == b,          a == b, a != b, a != b, a<b, a <= b, a> b, a >= b,
                                a <= b && b < c, differ, differ, a != b, !listed,           within};

        const bool divides_by_zero =
            x.undefined[each] || y.undefined[each] || (kind >= 8 && kind < 11 && z.undefined[each]);

        term.value[each] = results[kind] && !divides_by_zero;
    }
    return term;
}

static Term condition(int depth)
{
    if (depth == 0 || roll(2))
        return relation();

    const Term left = condition(depth - 1), right = condition(depth - 1);
    Term term = {.level = roll(NOT + 1)};

    if (term.level == NOT)
        term.text = TEXT("not %s", at_level(&left, NOT));
    else
        term.text = TEXT("%s %s %s", at_level(&left, term.level + 1),
                         BT_WORDS("->", "or", "and")[term.level], at_level(&right, term.level));
    for (int each = 0; each < CASES; each++) {
        const bool p = left.value[each], q = right.value[each];

        term.value[each] = (bool[]){!p || q, p || q, p && q, !p}[term.level];
    }
    return term;
}

static void declare(GString *text, int var)
{
    const int low = roll(5) - 3, step = 1 + roll(2);

    for (int value = 0; value < VALUES; value++)
        domains[var][value] = low + value * step;
    if (step == 1)
        g_string_append_printf(text, "var %c in %d..%d\n", 'a' + var, low, low + 2);
    else
        g_string_append_printf(text, "var %c in {%d, %d, %d}\n", 'a' + var, low, low + 2, low + 4);
}

/* Strikes out all but the best of the allowed assignments. */
static void add_objective(GString *text, bool *allowed)
{
    const Term objective = number(3);
    const int sign = roll(2) ? 1 : -1;
    gint64 best = G_MININT64;

    g_string_append_printf(text, "%s %s\n", sign > 0 ? "maximize" : "minimize", objective.text);
    for (int each = 0; each < CASES; each++) {
        allowed[each] &= !objective.undefined[each];
        if (allowed[each])
            best = MAX(best, sign * objective.value[each]);
    }
    for (int each = 0; each < CASES; each++)
        allowed[each] &= sign * objective.value[each] == best;
}

static void try_one_model(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) expected = g_string_new(NULL);
    bool allowed[CASES];
    BtCount count = 0;

    memset(allowed, true, sizeof allowed);
    for (int var = 0; var < VARIABLES; var++)
        declare(text, var);
    for (int lines = roll(3); lines > 0; lines--) {
        const Term line = condition(2);

        g_string_append_printf(text, "%s\n", line.text);
        for (int each = 0; each < CASES; each++)
            allowed[each] &= line.value[each] != 0;
    }
    if (roll(2))
        add_objective(text, allowed);
    for (int each = 0; each < CASES; each++) {
        if (allowed[each])
            g_string_append_printf(expected, "%d %d %d\n", domains[0][each / 9],
                                   domains[1][each / 3 % 3], domains[2][each % 3]);
        count += allowed[each];
    }

    const BtModel *model = model_from("csp in", text->str);
    const char *found = solutions_with(model, BT_OPTIONS(.strategy = "bt"));

    cr_assert_str_eq(found, expected->str, "%sgives\n%snot\n%s", text->str, found, expected->str);
    for (const char *const *name =
             BT_WORDS("mac+mrv", "gac+two-way", "propagate", "propagate+split", "auto");
         *name; name++)
        cr_assert(count_with(model, *name)->count == count, "%s:\n%s", *name, text->str);
}

Test(csp_random, models_have_the_solutions_of_brute_force)
{
    dice = until_test_ends(g_rand_new_with_seed(6), (GDestroyNotify)g_rand_free);
    for (int round = 0; round < MODELS; round++)
        try_one_model();
}
