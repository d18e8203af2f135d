/* Handing a model's conditions to the engine: a test for each, in the form that prunes best, and
 * the standard constraints that propagate it. */
#include "languages/csp/parser.h"

enum { REASON_CHARACTERS = 100 };

/* A comparison of this many variables is tested at each step. A shorter one is left to search as
 * it does in the textbooks, and a longer one would cost too much to read at every step. */
enum { FEWEST_TESTED_EARLY = 5, MOST_TESTED_EARLY = 1000 };

/* A condition or an objective, as its callback is given it. */
typedef struct {
    const Source *source;
    const Expression *expression;
    GHashTable *operands; /* for differ_in_pairs: variable -> the operand that it is in */
} Constraint;

static Constraint *new_constraint(Parser *parser, const Expression *expression)
{
    Constraint *constraint = BT_NEW(parser->source.model, Constraint, 1);

    *constraint = (Constraint){&parser->source, expression, NULL};
    return constraint;
}

/* The expression as it was written, on one line, without comments, and cut short if long. */
static char *source_text(const Expression *expression)
{
    GString *text = g_string_new(NULL);
    const char *at = expression->text.start;

    for (int count = 0; at < expression->text.end && count < REASON_CHARACTERS;) {
        if (*at == '#')
            at += strcspn(at, "\n");
        if (!g_ascii_isspace(*at) || text->str[text->len - 1] != ' ') {
            g_string_append_unichar(text, g_ascii_isspace(*at) ? ' ' : g_utf8_get_char(at));
            count++;
        }
        at = g_utf8_next_char(at);
    }
    if (at < expression->text.end)
        g_string_append(text, "...");
    return g_string_free(text, FALSE);
}

/* Turns the end of an evaluation into a test's answer: a pass, a reason or an error. */
static bool verdict(const Evaluation *evaluation, bool holds)
{
    const Constraint *constraint = bt_data(evaluation->view);

    if (evaluation->fault == FAULT_NONE && holds)
        return true;
    if (evaluation->fault != FAULT_OVERFLOW && !evaluation->view->explaining)
        return false;

    g_autofree char *text = source_text(constraint->expression);

    if (evaluation->fault == FAULT_OVERFLOW) {
        g_autofree char *place = source_place(constraint->source, evaluation->where->text.start);

        return bt_abort(evaluation->view, "%s: overflow: a result in '%s' does not fit in 64 bits",
                        place, text);
    }
    return bt_reject(evaluation->view, "%s", text);
}

static bool is_true(const BtView *view, G_GNUC_UNUSED const int *scope, G_GNUC_UNUSED int count)
{
    const Constraint *constraint = bt_data(view);
    Evaluation evaluation = {.view = view};

    return verdict(&evaluation, csp_evaluate(constraint->expression, &evaluation) != 0);
}

static bool could_be_true(const BtView *view, const int *scope, int count)
{
    const Constraint *constraint = bt_data(view);

    for (int index = count; index-- > 0;)
        if (!bt_is_set(view, scope[index]))
            return verdict(&(Evaluation){.view = view},
                           csp_could_hold(constraint->expression, view));
    return is_true(view, scope, count);
}

static bool has_value(const BtView *view, G_GNUC_UNUSED const int *scope, G_GNUC_UNUSED int count)
{
    const Constraint *constraint = bt_data(view);
    Evaluation evaluation = {.view = view};

    csp_evaluate(constraint->expression, &evaluation);
    return verdict(&evaluation, true);
}

static bool differ_so_far(const BtView *view, G_GNUC_UNUSED const int *scope,
                          G_GNUC_UNUSED int count)
{
    const Constraint *constraint = bt_data(view);
    Evaluation evaluation = {.view = view};

    return verdict(&evaluation, csp_differ_so_far(constraint->expression, &evaluation));
}

static gint64 operand_value(const Constraint *constraint, int var, const int *value,
                            Evaluation *evaluation)
{
    evaluation->only_value = value;
    return csp_evaluate(g_hash_table_lookup(constraint->operands, GINT_TO_POINTER(var)),
                        evaluation);
}

static bool differ_in_pairs(const BtView *view, int var, int value, int other, int other_value)
{
    Evaluation evaluation = {.view = view};
    const gint64 number = operand_value(bt_data(view), var, &value, &evaluation);
    const gint64 other_number = operand_value(bt_data(view), other, &other_value, &evaluation);

    return verdict(&evaluation, number != other_number);
}

static void collect(const Expression *expression, GArray *scope, GHashTable *seen)
{
    if (expression->kind == EXPRESSION_VARIABLE &&
        g_hash_table_add(seen, GINT_TO_POINTER(expression->var)))
        g_array_append_val(scope, expression->var);
    for (const Expression *operand = expression->first; operand; operand = operand->next)
        collect(operand, scope, seen);
}

/* The expression's variables, once each. */
static GArray *scope_of(const Expression *expression)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GArray *scope = g_array_new(FALSE, FALSE, sizeof(int));

    collect(expression, scope, seen);
    return scope;
}

static void name_after(Parser *parser, const Expression *expression)
{
    g_autofree char *text = source_text(expression);

    bt_name_constraints(parser->source.model, text);
}

/* Has the newest constraint, which is this condition, propagated. */
static void decompose(Parser *parser, const Expression *condition)
{
    BtModel *model = parser->source.model;

    if (!csp_can_compile(condition))
        return;
    bt_begin_decomposition(model);
    csp_compile(parser, condition, bt_constant(model, 1));
    bt_end_decomposition(model);
}

static void require(Parser *parser, const Expression *expression, BtScopeTest test)
{
    g_autoptr(GArray) scope = scope_of(expression);

    name_after(parser, expression);
    bt_require(parser->source.model, (const int *)scope->data, (int)scope->len, test,
               new_constraint(parser, expression));
}

static void require_comparison(Parser *parser, const Expression *comparison)
{
    g_autoptr(GArray) scope = scope_of(comparison);
    const bool early = scope->len >= FEWEST_TESTED_EARLY && scope->len <= MOST_TESTED_EARLY;

    name_after(parser, comparison);
    (early ? bt_require_each_step : bt_require)(parser->source.model, (const int *)scope->data,
                                                (int)scope->len, early ? could_be_true : is_true,
                                                new_constraint(parser, comparison));
    decompose(parser, comparison);
}

static bool mean_the_same(const Domain *domain, const Domain *other)
{
    return domain->numbers == other->numbers;
}

/* Are the operands `count` different variables, whose values the engine can compare itself? */
static bool are_plain_variables(const Expression *first, guint count)
{
    guint operands = 0;

    for (const Expression *operand = first; operand; operand = operand->next, operands++)
        if (operand->kind != EXPRESSION_VARIABLE || !mean_the_same(operand->domain, first->domain))
            return false;
    return operands == count;
}

/* If each operand has one variable, all its own, gives the map from one to the other. */
static GHashTable *operands_by_variable(const Expression *first)
{
    g_autoptr(GHashTable) operands = g_hash_table_new(NULL, NULL);

    for (const Expression *operand = first; operand; operand = operand->next) {
        g_autoptr(GArray) scope = scope_of(operand);

        if (scope->len != 1 ||
            !g_hash_table_insert(operands, GINT_TO_POINTER(g_array_index(scope, int, 0)),
                                 (void *)operand))
            return NULL;
    }
    return g_steal_pointer(&operands);
}

/* alldifferent(a, b, ...), or a != b. */
static void require_different(Parser *parser, const Expression *condition)
{
    BtModel *model = parser->source.model;
    g_autoptr(GArray) scope = scope_of(condition);
    const int *vars = (const int *)scope->data;
    const int count = (int)scope->len;

    name_after(parser, condition);
    if (count >= 2 && are_plain_variables(condition->first, scope->len)) {
        g_autofree char *reason = source_text(condition);

        bt_require_different(model, vars, count, reason);
        return;
    }
    if (count < 2 || condition->kind != EXPRESSION_DIFFERENT) {
        require(parser, condition, is_true);
    } else {
        Constraint *constraint = new_constraint(parser, condition);

        constraint->operands = operands_by_variable(condition->first);
        if (constraint->operands) {
            bt_own(model, constraint->operands, (GDestroyNotify)g_hash_table_unref);
            bt_require_pairs(model, vars, count, differ_in_pairs, constraint);
        } else {
            bt_require_each_step(model, vars, count, differ_so_far, constraint);
        }
    }
    decompose(parser, condition);
}

/* One link of a chain such as a < b < c, as a comparison in its own right. */
static const Expression *link_of(Parser *parser, const Expression *left)
{
    Expression *nodes = BT_NEW(parser->source.model, Expression, 3);

    nodes[0] = (Expression){.kind = EXPRESSION_COMPARISON,
                            .type = TYPE_TRUTH,
                            .first = &nodes[1],
                            .text = {left->text.start, left->next->text.end}};
    nodes[1] = *left;
    nodes[1].next = &nodes[2];
    nodes[2] = *left->next;
    nodes[2].next = NULL;
    return nodes;
}

/* The first divisor that could be zero, judged only by its form; or NULL. */
static const Expression *risky_divisor(const Expression *expression)
{
    for (const Expression *operand = expression->first; operand; operand = operand->next) {
        const bool is_safe = (operand->kind == EXPRESSION_CONSTANT && operand->number != 0) ||
                             (operand->kind == EXPRESSION_VARIABLE && operand->domain->lowest > 0);
        const bool divides = operand->joiner == OP_DIVIDE || operand->joiner == OP_REMAINDER;
        const Expression *found = divides && !is_safe ? operand : risky_divisor(operand);

        if (found)
            return found;
    }
    return NULL;
}

void csp_add_constraint(Parser *parser, const Expression *condition)
{
    const Expression *first = condition->first;
    const Operator joiner = first && first->next ? first->next->joiner : OP_NONE;

    /* Parts of a constraint can be tested sooner than the whole. */
    if (joiner == OP_AND) {
        for (const Expression *part = first; part; part = part->next)
            csp_add_constraint(parser, part);
    } else if (condition->kind == EXPRESSION_COMPARISON && joiner != OP_NONE && first->next->next) {
        for (const Expression *left = first; left->next; left = left->next)
            require_comparison(parser, link_of(parser, left));
    } else if (condition->kind == EXPRESSION_DIFFERENT || joiner == OP_UNEQUAL) {
        require_different(parser, condition);
    } else if (condition->kind == EXPRESSION_COMPARISON) {
        require_comparison(parser, condition);
    } else {
        require(parser, condition, is_true);
        decompose(parser, condition);
    }
}

static gint64 score(const BtView *view)
{
    const Constraint *constraint = bt_data(view);
    Evaluation evaluation = {.view = view};
    const gint64 number = csp_evaluate(constraint->expression, &evaluation);

    if (evaluation.fault == FAULT_OVERFLOW)
        verdict(&evaluation, false);
    return number;
}

static gint64 at_most(const BtView *view)
{
    return csp_interval(((const Constraint *)bt_data(view))->expression, view).high;
}

static gint64 at_least(const BtView *view)
{
    return csp_interval(((const Constraint *)bt_data(view))->expression, view).low;
}

void csp_add_objective(Parser *parser, const Expression *objective, BtGoal goal)
{
    BtModel *model = parser->source.model;
    const bool may_divide_by_zero = risky_divisor(objective) != NULL;

    if (goal == BT_MAXIMIZE)
        bt_maximize(model, score, at_most, new_constraint(parser, objective));
    else
        bt_minimize(model, score, at_least, new_constraint(parser, objective));
    /* An assignment that has no score is no solution. */
    if (may_divide_by_zero)
        require(parser, objective, has_value);
    if (!csp_can_compile(objective))
        return;
    if (may_divide_by_zero)
        bt_begin_decomposition(model);

    const int var = csp_compile(parser, objective, BT_DERIVED);
    bt_end_decomposition(model);
    (goal == BT_MAXIMIZE ? bt_maximize_variable : bt_minimize_variable)(model, var);
}
