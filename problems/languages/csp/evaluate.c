/* The value of an expression. Every operand is worked out, even where `or` or `and` has no need of
 * it, so that the order in which a constraint is written never changes its meaning. */
#include "languages/csp/expression.h"

#include <stdlib.h>

/* Longer lists of operands go on the heap. */
enum { SHORT_LIST = 16 };

static gint64 fail(Evaluation *evaluation, Fault fault, const Expression *where)
{
    if (evaluation->fault == FAULT_NONE) {
        evaluation->fault = fault;
        evaluation->where = where;
    }
    return 0;
}

static gint64 variable_value(const Expression *variable, Evaluation *evaluation)
{
    const int value = evaluation->only_value ? *evaluation->only_value
                                             : bt_value(evaluation->view, variable->var);

    if (value == BT_UNSET)
        return fail(evaluation, FAULT_UNSET, variable);
    return variable->domain->numbers ? variable->domain->numbers[value] : value;
}

/* `left operation right`; `where` takes the blame for a fault. */
static gint64 apply(gint64 left, Operator operation, gint64 right, const Expression *where,
                    Evaluation *evaluation)
{
    gint64 result = 0;
    bool overflows = false;

    if (right == 0 && (operation == OP_DIVIDE || operation == OP_REMAINDER))
        return fail(evaluation, FAULT_DIVISION_BY_ZERO, where);
    switch (operation) {
    case OP_ADD:
        overflows = __builtin_add_overflow(left, right, &result);
        break;
    case OP_SUBTRACT:
        overflows = __builtin_sub_overflow(left, right, &result);
        break;
    case OP_MULTIPLY:
        overflows = __builtin_mul_overflow(left, right, &result);
        break;
    case OP_DIVIDE:
        overflows = left == G_MININT64 && right == -1;
        result = overflows ? 0 : left / right;
        break;
    case OP_REMAINDER:
        return right == -1 ? 0 : left % right; /* the processor traps on G_MININT64 % -1 */
    case OP_MIN:
        return MIN(left, right);
    case OP_MAX:
        return MAX(left, right);
    case OP_EQUAL:
    case OP_IFF:
        return left == right;
    case OP_UNEQUAL:
        return left != right;
    case OP_LESS:
        return left < right;
    case OP_AT_MOST:
        return left <= right;
    case OP_GREATER:
        return left > right;
    case OP_AT_LEAST:
        return left >= right;
    case OP_AND:
        return left && right;
    case OP_OR:
        return left || right;
    default:
        g_assert_not_reached();
    }
    return overflows ? fail(evaluation, FAULT_OVERFLOW, where) : result;
}

static gint64 run(const Expression *first, Evaluation *evaluation)
{
    gint64 result = csp_evaluate(first, evaluation);

    for (const Expression *operand = first->next; operand; operand = operand->next)
        result =
            apply(result, operand->joiner, csp_evaluate(operand, evaluation), operand, evaluation);
    return result;
}

static bool comparison(const Expression *first, Evaluation *evaluation)
{
    gint64 left = csp_evaluate(first, evaluation);
    bool holds = true;

    for (const Expression *operand = first->next; operand; operand = operand->next) {
        const gint64 right = csp_evaluate(operand, evaluation);

        holds &= apply(left, operand->joiner, right, operand, evaluation) != 0;
        left = right;
    }
    return holds;
}

static bool implication(const Expression *operand, Evaluation *evaluation)
{
    bool premises = true;

    for (; operand->next; operand = operand->next)
        premises &= csp_evaluate(operand, evaluation) != 0;
    return csp_evaluate(operand, evaluation) || !premises;
}

int csp_compare_rows(const void *row, const void *other, void *width)
{
    const gint64 *left = row, *right = other;

    for (int column = 0; column < *(const int *)width; column++)
        if (left[column] != right[column])
            return left[column] < right[column] ? -1 : 1;
    return 0;
}

static bool has_row(const Relation *relation, const gint64 *row)
{
    int width = relation->width;

    for (int low = 0, high = relation->row_count; low < high;) {
        const int middle = (low + high) / 2;
        const int order = csp_compare_rows(row, &relation->cells[middle * width], &width);

        if (order == 0)
            return true;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}

static bool all_differ(gint64 *numbers, int count)
{
    int width = 1;

    g_qsort_with_data(numbers, count, sizeof *numbers, csp_compare_rows, &width);
    for (int index = 1; index < count; index++)
        if (numbers[index] == numbers[index - 1])
            return false;
    return true;
}

/* A table or an alldifferent: the two tests that need all their operands side by side. */
static bool test_list(const Expression *list, Evaluation *evaluation, bool skips_unset)
{
    int length = 0, count = 0;

    for (const Expression *operand = list->first; operand; operand = operand->next)
        length++;

    gint64 short_list[SHORT_LIST] = {0};
    g_autofree gint64 *long_list = length > SHORT_LIST ? g_new0(gint64, length) : NULL;
    gint64 *numbers = long_list ? long_list : short_list;

    for (const Expression *operand = list->first; operand; operand = operand->next) {
        numbers[count] = csp_evaluate(operand, evaluation);
        if (skips_unset && evaluation->fault == FAULT_UNSET)
            evaluation->fault = FAULT_NONE;
        else
            count++;
    }
    return list->kind == EXPRESSION_TABLE ? has_row(list->relation, numbers)
                                          : all_differ(numbers, count);
}

bool csp_differ_so_far(const Expression *expression, Evaluation *evaluation)
{
    return test_list(expression, evaluation, true);
}

static gint64 value_of(const Expression *expression, Evaluation *evaluation)
{
    const Expression *first = expression->first;
    gint64 number;

    switch (expression->kind) {
    case EXPRESSION_CONSTANT:
        return expression->number;
    case EXPRESSION_VARIABLE:
        return variable_value(expression, evaluation);
    case EXPRESSION_RUN:
        return run(first, evaluation);
    case EXPRESSION_COMPARISON:
        return comparison(first, evaluation);
    case EXPRESSION_IMPLICATION:
        return implication(first, evaluation);
    case EXPRESSION_NEGATIVE:
        return apply(0, OP_SUBTRACT, csp_evaluate(first, evaluation), expression, evaluation);
    case EXPRESSION_ABS:
        number = csp_evaluate(first, evaluation);
        return number < 0 ? apply(0, OP_SUBTRACT, number, expression, evaluation) : number;
    case EXPRESSION_NOT:
        return !csp_evaluate(first, evaluation);
    case EXPRESSION_WITHIN:
        number = csp_evaluate(first, evaluation);
        return first->next->number <= number && number <= first->next->next->number;
    case EXPRESSION_TABLE:
    case EXPRESSION_DIFFERENT:
        return test_list(expression, evaluation, false);
    default:
        g_assert_not_reached();
    }
}

gint64 csp_evaluate(const Expression *expression, Evaluation *evaluation)
{
    if (!compares(expression) || evaluation->fault != FAULT_NONE)
        return value_of(expression, evaluation);

    const bool holds = value_of(expression, evaluation) != expression->is_negated;

    if (evaluation->fault != FAULT_DIVISION_BY_ZERO)
        return holds;
    evaluation->fault = FAULT_NONE;
    return false;
}
