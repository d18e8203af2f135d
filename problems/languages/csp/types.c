/* Which operands go with which operators. A slip such as `x = 1 or 2` would otherwise be a
 * constraint that is quietly always true. */
#include "languages/csp/parser.h"

/* A variable with no values has no solutions, whatever is said of it. */
static bool has_no_values(const Expression *expression)
{
    return expression->kind == EXPRESSION_VARIABLE &&
           expression->domain->lowest > expression->domain->highest;
}

static bool is_zero_or_one(const Expression *expression)
{
    return expression->kind == EXPRESSION_VARIABLE && expression->type == TYPE_NUMBER &&
           expression->domain->lowest >= 0 && expression->domain->highest <= 1;
}

bool csp_check_type(Parser *parser, const Expression *expression, Type wanted)
{
    const char *fault = NULL;

    if (expression->kind == EXPRESSION_TUPLE)
        fault = "must be followed by 'in' and a table";
    else if (wanted == TYPE_NUMBER && expression->type == TYPE_NAME)
        fault = "is not a number: names can only be compared with =, !=, in and alldifferent";
    else if (wanted == TYPE_TRUTH && expression->type != TYPE_TRUTH && !is_zero_or_one(expression))
        fault = "is not a condition: compare it with something";
    return !fault || source_refuse(&parser->source, expression->text.start, "%s %s",
                                   source_quote(&parser->source, expression->text), fault);
}

bool csp_check_alike(Parser *parser, const Expression *operand, Type type, Span other)
{
    const Source *source = &parser->source;

    if (!csp_check_type(parser, operand, operand->type))
        return false;
    return (operand->type == TYPE_NAME) == (type == TYPE_NAME) || has_no_values(operand) ||
           source_refuse(source, MAX(operand->text.start, other.start),
                         "%s and %s cannot be compared: one is a name and the other a number",
                         source_quote(source, operand->text), source_quote(source, other));
}

/* In A != B, where B is a variable and also one of A's values, either could be meant. */
static bool check_namesake(Parser *parser, const Expression *name, const Expression *other)
{
    if (!name->namesake || other->kind != EXPRESSION_VARIABLE || other->type != TYPE_NAME)
        return true;

    const int highest = bt_highest_value(parser->source.model, other->var);

    for (int value = 0; value <= highest; value++)
        if (other->domain->numbers[value] == name->namesake)
            return source_refuse(&parser->source, name->text.start,
                                 "%s is both a variable and a value, and here it could be either: "
                                 "rename one of them",
                                 source_quote(&parser->source, name->text));
    return true;
}

static bool check_neighbours(Parser *parser, const Expression *left, const Expression *right)
{
    if (right->joiner != OP_NONE && right->joiner != OP_EQUAL && right->joiner != OP_UNEQUAL)
        return csp_check_type(parser, left, TYPE_NUMBER) &&
               csp_check_type(parser, right, TYPE_NUMBER);
    if (right->next && (right->joiner == OP_UNEQUAL || right->next->joiner == OP_UNEQUAL))
        return source_refuse(&parser->source, right->next->text.start,
                             "a chain with != is ambiguous: write alldifferent(a, b, c), or join "
                             "the parts with 'and'");
    if (right->joiner != OP_NONE &&
        !(check_namesake(parser, left, right) && check_namesake(parser, right, left)))
        return false;
    return csp_check_type(parser, right, right->type) &&
           csp_check_alike(parser, left, has_no_values(right) ? left->type : right->type,
                           right->text);
}

bool csp_check_operands(Parser *parser, const Expression *expression)
{
    const ExpressionKind kind = expression->kind;
    const bool is_chain = kind == EXPRESSION_COMPARISON || kind == EXPRESSION_DIFFERENT;

    for (const Expression *operand = expression->first; operand; operand = operand->next) {
        Type wanted = expression->type;

        if (is_chain || kind == EXPRESSION_TABLE)
            wanted = operand->type;
        else if (kind == EXPRESSION_WITHIN)
            wanted = TYPE_NUMBER;
        if (!csp_check_type(parser, operand, wanted))
            return false;
        if (is_chain && operand->next && !check_neighbours(parser, operand, operand->next))
            return false;
    }
    return true;
}
