#include "support/mixed_puzzles.h"

#include <backtrack/private.h>

/* ---- What a puzzle means ---- */

static int width_of(const Puzzle *puzzle, int var)
{
    return puzzle->shapes[var] == TRUTH ? 2 : WIDTH;
}

static gint64 weighted_sum(const Part *part, const gint64 *values)
{
    gint64 sum = 0;

    for (int i = 0; i < part->count; i++)
        sum += part->weights[i] * values[part->operands[i]];
    return sum;
}

/* An index is brought into its list of ARITY entries, and a divisor is kept from 0. */
static gint64 value_of(const Part *term, const gint64 *values)
{
    const gint64 x = values[term->operands[0]], y = values[term->operands[1]];
    const gint64 z = values[term->operands[2]], index = CLAMP(x, 0, ARITY - 1);
    const gint64 results[FUNCTIONS] = {[SUM] = weighted_sum(term, values) + term->constant,
                                       [IS_AT_MOST] = x <= y + term->constant,
                                       [IS_EQUAL] = x == y + term->constant,
                                       [LEAST] = MIN(x, MIN(y, z)),
                                       [GREATEST] = MAX(x, MAX(y, z)),
                                       [PRODUCT] = CLAMP(x, -9, 9) * CLAMP(y, -9, 9),
                                       [QUOTIENT] = x / MAX(y, 1),
                                       [REMAINDER] = x % MAX(y, 2),
                                       [ABSOLUTE] = ABS(x),
                                       [ELEMENT] = values[term->operands[(index + 1) % ARITY]],
                                       [LOOKUP] = term->rows[index]};

    return results[term->kind];
}

static bool are_distinct(const Part *rule, const gint64 *values)
{
    for (int i = 0; i < rule->count; i++)
        for (int j = 0; j < i; j++)
            if (values[rule->operands[i]] == values[rule->operands[j]])
                return false;
    return true;
}

static bool is_in_table(const Part *rule, const gint64 *values)
{
    const gint64 row[] = {values[rule->operands[0]], values[rule->operands[1]],
                          values[rule->operands[2]]};

    for (size_t i = 0; i < ROWS; i++)
        if (memcmp(row, &rule->rows[3 * i], sizeof row) == 0)
            return true;
    return false;
}

static bool holds(const Part *rule, const gint64 *values)
{
    const gint64 sum = weighted_sum(rule, values);

    switch (rule->kind) {
    case AT_MOST:
    case STEP_TEST:
        return sum <= rule->constant;
    case UNEQUAL:
        return sum != rule->constant;
    case DIFFERENT:
    case DISTINCT:
        return are_distinct(rule, values);
    case EITHER:
        return values[rule->operands[0]] <= rule->constant ||
               values[rule->operands[1]] == values[rule->operands[2]];
    case TABLE:
        return is_in_table(rule, values);
    case CHECKSUM:
    case LOCAL_MULTIPLE:
        return (sum - rule->constant) % (rule->kind == CHECKSUM ? MODULUS : 3) == 0;
    default:
        return (sum - rule->constant) % 4 != 0;
    }
}

/* ---- Making one, round an assignment that breaks few of its rules ---- */

static Part random_part(const Puzzle *puzzle, GRand *random, int kind, int count, int choices)
{
    Part part = {kind, count, .constant = g_rand_int_range(random, -2, 3)};
    const bool is_distinct = kind == DIFFERENT || choices == puzzle->variables;

    for (int i = 0; i < ARITY; i++) {
        bool is_repeat = true;

        while (is_repeat) {
            part.operands[i] = g_rand_int_range(random, 0, choices);
            is_repeat = false;
            for (int j = 0; j < i && is_distinct; j++)
                is_repeat |= part.operands[j] == part.operands[i];
        }
        part.weights[i] = g_rand_int_range(random, 1, 3) * (g_rand_boolean(random) ? 1 : -1);
        if (i < count)
            part.last = MAX(part.last, puzzle->term[part.operands[i]].last);
    }
    return part;
}

static void add_random_term(Puzzle *puzzle, GRand *random)
{
    static const int counts[FUNCTIONS] = {3, 2, 2, 3, 3, 2, 2, 2, 1, ARITY, 1};
    const Function kind = g_rand_int_range(random, 0, FUNCTIONS);
    const int spread = g_rand_boolean(random) ? 1 : 50;
    Part term = random_part(puzzle, random, kind, counts[kind], puzzle->terms);

    for (int i = 0; i < ARITY; i++)
        term.rows[i] = (gint64)spread * g_rand_int_range(random, -2, 5);
    puzzle->term[puzzle->terms++] = term;
}

static void evaluate_at_random(const Puzzle *puzzle, GRand *random, gint64 *values)
{
    for (int var = 0; var < puzzle->variables; var++)
        values[var] = puzzle->numbers[var][g_rand_int_range(random, 0, width_of(puzzle, var))];
    for (int i = puzzle->variables; i < puzzle->terms; i++)
        values[i] = value_of(&puzzle->term[i], values);
}

static Part random_rule(const Puzzle *puzzle, GRand *random, Kind kind, const gint64 *planted)
{
    static const int counts[RULES] = {4, 2, 4, 3, 3, ARITY, 3, 4, 2, 3, 4};
    const bool is_of_hard_one = puzzle->variables == MOST_VARIABLES;
    const bool is_on_variables = kind >= DISTINCT || (kind == CHECKSUM && is_of_hard_one);
    Part rule = random_part(puzzle, random, kind, counts[kind],
                            is_on_variables ? puzzle->variables : puzzle->terms);
    gint64 values[MOST_TERMS] = {0};

    if (kind == AT_MOST || kind == STEP_TEST || kind == CHECKSUM || kind == LOCAL_MULTIPLE)
        rule.constant = weighted_sum(&rule, planted);
    for (int i = 0; kind == TABLE && i < 3 * ROWS; i++) {
        if (i % 3 == 0)
            evaluate_at_random(puzzle, random, values);
        rule.rows[i] = values[rule.operands[i % 3]];
    }
    return rule;
}

/* A test sees a listed variable's place in its list, and tries each value of a vast one. */
static bool suits(const Puzzle *puzzle, const Part *rule)
{
    for (int i = 0; rule->kind >= PAIR_TEST && i < rule->count; i++)
        if (puzzle->shapes[rule->operands[i]] == LISTED ||
            puzzle->shapes[rule->operands[i]] == VAST)
            return false;
    return true;
}

/* A hard one has many checksums, which propagate little, so that it takes many conflicts. */
Puzzle *puzzle_for(guint32 seed, bool is_hard)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Puzzle *puzzle = g_new0(Puzzle, 1);
    gint64 planted[MOST_TERMS] = {0};

    puzzle->terms = puzzle->variables = is_hard ? MOST_VARIABLES : 7;
    for (int var = 0; var < puzzle->variables; var++) {
        const Shape shape = g_rand_boolean(random) ? SMALL : g_rand_int_range(random, 0, SHAPES);
        gint64 number = shape == TRUTH ? 0 : g_rand_int_range(random, -1, 1);

        puzzle->shapes[var] = shape;
        puzzle->term[var].last = var;
        for (int i = 0; i < WIDTH; i++) {
            puzzle->numbers[var][i] = number;
            number += shape == LISTED ? g_rand_int_range(random, 1, 4) : 1;
        }
    }
    for (int count = g_rand_int_range(random, 2, 14); count > 0; count--)
        add_random_term(puzzle, random);
    evaluate_at_random(puzzle, random, planted);
    for (int count = is_hard ? 9 : g_rand_int_range(random, 6, 13); puzzle->rules < count;) {
        const bool is_checksum = puzzle->rules < (is_hard ? 7 : 1);
        const Kind kind = is_checksum ? CHECKSUM : g_rand_int_range(random, 0, RULES);
        const Part rule = random_rule(puzzle, random, kind, planted);

        if (!suits(puzzle, &rule) || (!holds(&rule, planted) && g_rand_int_range(random, 0, 9) > 0))
            continue;
        puzzle->rule[puzzle->rules++] = rule;
        puzzle->has_locals |= kind == LOCAL_MULTIPLE;
    }
    puzzle->objective = seed % 3 == 0 ? g_rand_int_range(random, 0, puzzle->terms) : -1;
    puzzle->maximizes = g_rand_boolean(random);
    return puzzle;
}

/* ---- Its model ---- */

static const Puzzle *current;

static int clamped(BtModel *model, int var, gint64 low, gint64 high)
{
    const int raised = bt_require_max(model, BT_VARS(var, bt_constant(model, low)), BT_DERIVED);

    return bt_require_min(model, BT_VARS(raised, bt_constant(model, high)), BT_DERIVED);
}

/* The range is wider than any term's values, and keeps those of vast variables within the limit. */
static int at_least(BtModel *model, int var, gint64 low)
{
    return clamped(model, var, low, 1000000);
}

static int add_term(BtModel *model, const Part *term, const int *x)
{
    static const gint64 difference[] = {1, -1};
    int entries[ARITY];

    for (int i = 0; i < ARITY; i++)
        entries[i] = term->kind == LOOKUP ? bt_constant(model, term->rows[i]) : x[(i + 1) % ARITY];
    switch (term->kind) {
    case SUM:
        return bt_require_sum(model, x, term->count, term->weights, term->constant, BT_DERIVED);
    case IS_AT_MOST:
    case IS_EQUAL:
        return bt_require_reified(model, x, 2, difference, term->kind == IS_EQUAL ? BT_EQ : BT_LE,
                                  term->constant, BT_DERIVED);
    case LEAST:
        return bt_require_min(model, x, 3, BT_DERIVED);
    case GREATEST:
        return bt_require_max(model, x, 3, BT_DERIVED);
    case PRODUCT:
        return bt_require_product(model, clamped(model, x[0], -9, 9), clamped(model, x[1], -9, 9),
                                  BT_DERIVED);
    case QUOTIENT:
        return bt_require_quotient(model, x[0], at_least(model, x[1], 1), BT_DERIVED);
    case REMAINDER:
        return bt_require_remainder(model, x[0], at_least(model, x[1], 2), BT_DERIVED);
    case ABSOLUTE:
        return bt_require_abs(model, x[0], BT_DERIVED);
    default:
        return bt_require_element(model, entries, ARITY, clamped(model, x[0], 0, ARITY - 1), 0,
                                  BT_DERIVED);
    }
}

/* A variable that is unset counts as what helps a sum most, which is all that a STEP_TEST needs. */
static bool passes(const BtView *view, const int *scope, int count)
{
    const Part *rule = bt_data(view);
    gint64 values[MOST_VARIABLES] = {0};

    for (int i = 0; i < count; i++) {
        const int var = scope[i], best = rule->weights[i] > 0 ? 0 : width_of(current, var) - 1;

        values[var] = bt_is_set(view, var) ? bt_value(view, var) : current->numbers[var][best];
    }
    return holds(rule, values);
}

static void add_rule(BtModel *model, const Part *rule, const int *x)
{
    static const gint64 difference[] = {1, -1}, triple[] = {1, -3};
    const int count = rule->count;

    if (rule->kind == AT_MOST || rule->kind == UNEQUAL) {
        bt_require_linear(model, x, count, rule->weights, rule->kind == AT_MOST ? BT_LE : BT_NE,
                          rule->constant);
    } else if (rule->kind == DIFFERENT || rule->kind == DISTINCT) {
        bt_require_different(model, x, count, NULL);
    } else if (rule->kind == EITHER) {
        const int low = bt_require_reified(model, x, 1, NULL, BT_LE, rule->constant, BT_DERIVED);
        const int same = bt_require_reified(model, x + 1, 2, difference, BT_EQ, 0, BT_DERIVED);

        bt_require_clause(model, BT_VARS(low, same), NULL, bt_constant(model, 1));
    } else if (rule->kind == TABLE) {
        bt_require_table(model, x, 3, rule->rows, ROWS);
    } else if (rule->kind >= PAIR_TEST) {
        (rule->kind == STEP_TEST ? bt_require_each_step : bt_require)(model, x, count, passes,
                                                                      rule);
    } else {
        const int sum = bt_require_sum(model, x, count, rule->weights, -rule->constant, BT_DERIVED);

        if (rule->kind == CHECKSUM) {
            bt_require_remainder(model, sum, bt_constant(model, MODULUS), bt_constant(model, 0));
            return;
        }
        bt_begin_group(model);
        bt_require_linear(model, BT_VARS(sum, bt_add_local(model, -99999, 99999)), triple, BT_EQ,
                          0);
        bt_end_group(model);
    }
}

static void add_variable(BtModel *model, const Puzzle *puzzle, int var)
{
    const int margins[SHAPES] = {[WIDE] = 40, [VAST] = 1000000};
    const int margin = margins[puzzle->shapes[var]], low = (int)puzzle->numbers[var][0];
    const int high = low + width_of(puzzle, var) - 1;

    if (puzzle->shapes[var] == LISTED) {
        bt_add_listed(model, "x", 1, puzzle->numbers[var], WIDTH);
        return;
    }
    bt_add_numbers(model, "x", 1, low - margin, high + margin);
    bt_require_linear(model, &var, 1, NULL, BT_GE, low);
    bt_require_linear(model, &var, 1, NULL, BT_LE, high);
}

static void build(BtModel *model)
{
    const Puzzle *puzzle = current;
    int vars[MOST_TERMS] = {0};

    for (int var = 0; var < puzzle->variables; var++) {
        add_variable(model, puzzle, var);
        vars[var] = var;
    }
    for (int i = puzzle->variables; i < puzzle->terms + puzzle->rules; i++) {
        const bool is_term = i < puzzle->terms;
        const Part *part = is_term ? &puzzle->term[i] : &puzzle->rule[i - puzzle->terms];
        int operands[ARITY];

        for (int j = 0; j < ARITY; j++)
            operands[j] = vars[part->operands[j]];
        if (is_term)
            vars[i] = add_term(model, part, operands);
        else
            add_rule(model, part, operands);
    }
    if (puzzle->objective >= 0)
        (puzzle->maximizes ? bt_maximize_variable : bt_minimize_variable)(model,
                                                                          vars[puzzle->objective]);
}

BtModel *model_of_puzzle(const Puzzle *puzzle, GError **error)
{
    static const BtProblem problem = {BT_INTERFACE_VERSION, "random", .build = build};

    current = puzzle;
    return bt_model_new(&problem, NULL, 1, error);
}

/* ---- Brute force ---- */

static void record_solution(Answer *answer)
{
    const Puzzle *puzzle = answer->puzzle;
    const gint64 score = puzzle->objective < 0 ? 0 : answer->values[puzzle->objective];

    g_array_append_val(answer->solutions, answer->assignment);
    if (answer->count == 0 || (puzzle->maximizes ? score > answer->best : score < answer->best)) {
        answer->best = score;
        answer->count = 0;
    }
    answer->count += score == answer->best;
}

static void enumerate(Answer *answer, int var)
{
    const Puzzle *puzzle = answer->puzzle;

    if (var == puzzle->variables) {
        record_solution(answer);
        return;
    }
    for (int place = 0; place < width_of(puzzle, var); place++) {
        bool is_alive = true;

        answer->values[var] = puzzle->numbers[var][place];
        answer->assignment[var] = puzzle->shapes[var] == LISTED ? place : (int)answer->values[var];
        for (int i = puzzle->variables; i < puzzle->terms; i++)
            if (puzzle->term[i].last == var)
                answer->values[i] = value_of(&puzzle->term[i], answer->values);
        for (int i = 0; i < puzzle->rules && is_alive; i++)
            is_alive = puzzle->rule[i].last != var || holds(&puzzle->rule[i], answer->values);
        if (is_alive)
            enumerate(answer, var + 1);
    }
}

void solve_by_brute_force(Answer *answer)
{
    enumerate(answer, 0);
}
