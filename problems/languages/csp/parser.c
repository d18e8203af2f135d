/* Reading an expression, by recursive descent through the levels of precedence. */
#include "languages/csp/parser.h"

/* From the loosest to the tightest. */
typedef enum {
    LEVEL_IFF,
    LEVEL_IMPLIES,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARISON,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_SIGN,
} Precedence;

static const struct {
    const char *spelling;
    Precedence level;
} operators[] = {
    [OP_IFF] = {"<->", LEVEL_IFF},
    [OP_IMPLIES] = {"->", LEVEL_IMPLIES},
    [OP_OR] = {"or", LEVEL_OR},
    [OP_AND] = {"and", LEVEL_AND},
    [OP_EQUAL] = {"=", LEVEL_COMPARISON},
    [OP_UNEQUAL] = {"!=", LEVEL_COMPARISON},
    [OP_LESS] = {"<", LEVEL_COMPARISON},
    [OP_AT_MOST] = {"<=", LEVEL_COMPARISON},
    [OP_GREATER] = {">", LEVEL_COMPARISON},
    [OP_AT_LEAST] = {">=", LEVEL_COMPARISON},
    [OP_ADD] = {"+", LEVEL_SUM},
    [OP_SUBTRACT] = {"-", LEVEL_SUM},
    [OP_MULTIPLY] = {"*", LEVEL_PRODUCT},
    [OP_DIVIDE] = {"/", LEVEL_PRODUCT},
    [OP_REMAINDER] = {"%", LEVEL_PRODUCT},
};

typedef struct {
    const char *spelling;
    ExpressionKind kind;
    Type type;
    Operator joiner;
} Function;

static const Function functions[] = {
    {"abs", EXPRESSION_ABS, TYPE_NUMBER, OP_NONE},
    {"min", EXPRESSION_RUN, TYPE_NUMBER, OP_MIN},
    {"max", EXPRESSION_RUN, TYPE_NUMBER, OP_MAX},
    {"alldifferent", EXPRESSION_DIFFERENT, TYPE_TRUTH, OP_NONE},
    {"all_different", EXPRESSION_DIFFERENT, TYPE_TRUTH, OP_NONE},
    {"alldiff", EXPRESSION_DIFFERENT, TYPE_TRUTH, OP_NONE},
};

static Expression *parse_level(Parser *parser, Precedence level);

/* Makes the node for the text from `start` to the last token used, and checks its operands. */
static Expression *make(Parser *parser, const char *start, Expression node)
{
    node.text = (Span){start, parser->previous_end};
    if (!csp_count_terms(parser, 1) ||
        (node.kind != EXPRESSION_TUPLE && !csp_check_operands(parser, &node)))
        return NULL;

    Expression *made = BT_NEW(parser->source.model, Expression, 1);

    *made = node;
    return made;
}

static Expression *wrap(Parser *parser, const char *start, ExpressionKind kind, Type type,
                        Expression *first)
{
    return first ? make(parser, start, (Expression){.kind = kind, .type = type, .first = first})
                 : NULL;
}

static Expression *constant(Parser *parser, const char *start, Type type, gint64 number)
{
    return make(parser, start,
                (Expression){.kind = EXPRESSION_CONSTANT, .type = type, .number = number});
}

/* Every recursion passes through here, which keeps it within the stack. */
static Expression *parse_nested(Parser *parser, Precedence level)
{
    if (parser->nesting == CSP_MAX_NESTING) {
        source_refuse(&parser->source, parser->token.text.start,
                      "an expression may be nested at most %d deep", CSP_MAX_NESTING);
        return NULL;
    }
    parser->nesting++;
    Expression *expression = parse_level(parser, level);
    parser->nesting--;
    return expression;
}

/* (a, b, c). Gives the first operand. */
static Expression *parse_list(Parser *parser, Operator joiner)
{
    const char *opening = parser->token.text.start;
    Expression *first = NULL, **link = &first;

    if (!csp_accept(parser, "(")) {
        csp_unexpected(parser, "'('");
        return NULL;
    }
    do {
        if (!(*link = parse_nested(parser, LEVEL_IFF)))
            return NULL;
        (*link)->joiner = joiner;
        link = &(*link)->next;
    } while (csp_accept(parser, ","));
    return csp_close(parser, opening) ? first : NULL;
}

static Expression *parse_brackets(Parser *parser, const char *start)
{
    Expression *first = parse_list(parser, OP_NONE);

    if (!first || first->next)
        return wrap(parser, start, EXPRESSION_TUPLE, TYPE_NUMBER, first);
    first->text = (Span){start, parser->previous_end};
    return first;
}

static Expression *parse_call(Parser *parser, const char *start, const Function *function)
{
    csp_advance(parser);

    Expression *first = parse_list(parser, function->joiner);

    if (first && first->next && function->kind == EXPRESSION_ABS) {
        source_refuse(&parser->source, first->next->text.start, "abs takes one number");
        return NULL;
    }
    return wrap(parser, start, function->kind, function->type, first);
}

static Expression *parse_word(Parser *parser, const char *start)
{
    const char *after = parser->token.text.end;
    const bool is_called = after[strspn(after, " \t")] == '(';

    for (const Function *known = functions; known < functions + G_N_ELEMENTS(functions); known++)
        if (is_called ? csp_at(parser, known->spelling) : csp_at_keyword(parser, known->spelling))
            return parse_call(parser, start, known);
    if (csp_at_keyword(parser, "true") || csp_at_keyword(parser, "false")) {
        const bool truth = csp_at(parser, "true");

        csp_advance(parser);
        return constant(parser, start, TYPE_TRUTH, truth);
    }

    const Name *name = csp_use_name(parser);

    if (!name)
        return NULL;
    if (!name->domain)
        return constant(parser, start, TYPE_NAME, name->code);
    return make(parser, start,
                (Expression){.kind = EXPRESSION_VARIABLE,
                             .type = name->domain->type,
                             .var = name->var,
                             .namesake = name->code,
                             .domain = name->domain});
}

static Expression *parse_signed(Parser *parser, const char *start)
{
    gint64 number;

    /* The sign is read with the digits, or the lowest number would not fit. */
    if (parser->token.kind == TOKEN_NUMBER ||
        (csp_at(parser, "-") && g_ascii_isdigit(*parser->token.text.end)))
        return csp_parse_number(parser, &number) ? constant(parser, start, TYPE_NUMBER, number)
                                                 : NULL;
    if (csp_accept(parser, "-"))
        return wrap(parser, start, EXPRESSION_NEGATIVE, TYPE_NUMBER,
                    parse_nested(parser, LEVEL_SIGN));
    if (csp_at(parser, "("))
        return parse_brackets(parser, start);
    if (parser->token.kind == TOKEN_WORD)
        return parse_word(parser, start);
    csp_unexpected(parser, "a number or a name");
    return NULL;
}

static Expression *parse_within(Parser *parser, Expression *left)
{
    const char *start = parser->token.text.start;
    Interval range;

    if (!csp_parse_range(parser, &range) ||
        !(left->next = constant(parser, start, TYPE_NUMBER, range.low)) ||
        !(left->next->next = constant(parser, start, TYPE_NUMBER, range.high)))
        return NULL;
    return wrap(parser, left->text.start, EXPRESSION_WITHIN, TYPE_TRUTH, left);
}

static Expression *parse_table(Parser *parser, Expression *left)
{
    Expression table = {.kind = EXPRESSION_TABLE,
                        .type = TYPE_TRUTH,
                        .first = left->kind == EXPRESSION_TUPLE ? left->first : left};

    table.relation = csp_parse_relation(parser, table.first);
    return table.relation ? make(parser, left->text.start, table) : NULL;
}

/* `left` is followed by `in` or `not in`. */
static Expression *parse_membership(Parser *parser, Expression *left)
{
    const bool negated = csp_accept(parser, "not") || csp_at(parser, "∉");

    if (!csp_accept(parser, "in") && !csp_accept(parser, "∉")) {
        csp_unexpected(parser, "'in'");
        return NULL;
    }

    Expression *test = csp_at(parser, "{") || left->kind == EXPRESSION_TUPLE
                           ? parse_table(parser, left)
                           : parse_within(parser, left);

    if (test)
        test->is_negated = negated;
    return test;
}

static Operator accept_operator(Parser *parser, Precedence level)
{
    for (Operator each = OP_ADD; each < G_N_ELEMENTS(operators); each++)
        if (operators[each].spelling && operators[each].level == level &&
            csp_accept(parser, operators[each].spelling))
            return each;
    return OP_NONE;
}

/* Operands of the next level, with this level's operators between them. */
static Expression *parse_run(Parser *parser, const char *start, Precedence level)
{
    Expression *first = parse_level(parser, level + 1), *last = first;
    Operator joiner;

    if (first && level == LEVEL_COMPARISON &&
        (csp_at(parser, "in") || csp_at(parser, "not") || csp_at(parser, "∉")))
        return parse_membership(parser, first);
    while (last && (joiner = accept_operator(parser, level)) != OP_NONE) {
        last = last->next = parse_level(parser, level + 1);
        if (last)
            last->joiner = joiner;
    }
    if (!last || last == first)
        return last;

    const ExpressionKind kind = level == LEVEL_COMPARISON ? EXPRESSION_COMPARISON
                                : level == LEVEL_IMPLIES  ? EXPRESSION_IMPLICATION
                                                          : EXPRESSION_RUN;

    return wrap(parser, start, kind, level > LEVEL_COMPARISON ? TYPE_NUMBER : TYPE_TRUTH, first);
}

static Expression *parse_level(Parser *parser, Precedence level)
{
    const char *start = parser->token.text.start;

    if (level == LEVEL_SIGN)
        return parse_signed(parser, start);
    if (level != LEVEL_NOT)
        return parse_run(parser, start, level);
    if (!csp_at_keyword(parser, "not"))
        return parse_level(parser, LEVEL_COMPARISON);
    csp_advance(parser);
    return wrap(parser, start, EXPRESSION_NOT, TYPE_TRUTH, parse_nested(parser, LEVEL_NOT));
}

Expression *csp_parse_expression(Parser *parser)
{
    return parse_level(parser, LEVEL_IFF);
}
