/* Expressions of the model language, as trees, and what they come to under an assignment.
 *
 * A run such as a + b - c + ... is one node with a list of operands. Only brackets make a tree
 * deeper, and the parser limits those, so it is safe to recurse. */
#pragma once

#include "readers/text/source.h"

/* All are held as numbers: a truth is 0 or 1, and each value name has a code of its own. */
typedef enum { TYPE_NUMBER, TYPE_TRUTH, TYPE_NAME } Type;

typedef struct {
    Type type;
    gint64 lowest, highest;
    const gint64 *numbers; /* what each of the engine's values stands for; NULL if for itself */
} Domain;

/* The rows that a tuple may equal, in sorted order. */
typedef struct {
    int width, row_count;
    const gint64 *cells;
} Relation;

typedef enum {
    OP_NONE,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_MIN,
    OP_MAX,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_GREATER,
    OP_AT_LEAST,
    OP_AND,
    OP_OR,
    OP_IMPLIES,
    OP_IFF,
} Operator;

typedef enum {
    EXPRESSION_CONSTANT,
    EXPRESSION_VARIABLE,
    EXPRESSION_RUN,         /* a + b - c, worked from the left */
    EXPRESSION_COMPARISON,  /* a < b <= c, in which each link must hold */
    EXPRESSION_IMPLICATION, /* a -> b -> c, which is a -> (b -> c) */
    EXPRESSION_NEGATIVE,
    EXPRESSION_ABS,
    EXPRESSION_NOT,
    EXPRESSION_WITHIN, /* a in b..c */
    EXPRESSION_TABLE,  /* (a, b) in {...} */
    EXPRESSION_DIFFERENT,
    EXPRESSION_TUPLE, /* (a, b), until the parser meets its `in` */
} ExpressionKind;

typedef struct Expression Expression;
struct Expression {
    ExpressionKind kind;
    Type type;
    Operator joiner; /* what stands between this operand and the one before */
    int var;         /* VARIABLE */
    int namesake;    /* VARIABLE: the code of the value that has the same name, or 0 */
    bool is_negated; /* WITHIN, TABLE: it is written `not in` */
    union {
        gint64 number;            /* CONSTANT */
        const Domain *domain;     /* VARIABLE */
        const Relation *relation; /* TABLE */
    };
    Span text;
    Expression *first, *next; /* its first operand, and the operand after it in its parent */
};

/* These are the comparisons, in the wide sense. A division by zero makes the nearest one false. */
static inline bool compares(const Expression *expression)
{
    return expression->kind == EXPRESSION_COMPARISON || expression->kind == EXPRESSION_WITHIN ||
           expression->kind == EXPRESSION_TABLE || expression->kind == EXPRESSION_DIFFERENT;
}

typedef enum { FAULT_NONE, FAULT_UNSET, FAULT_DIVISION_BY_ZERO, FAULT_OVERFLOW } Fault;

/* One evaluation. It belongs to the caller, so threads can share an expression. */
typedef struct {
    const BtView *view;
    const int *only_value;   /* if not NULL, the value of the expression's one variable */
    Fault fault;             /* the first that was met; the result then means nothing */
    const Expression *where; /* the operand at which it was met */
} Evaluation;

gint64 csp_evaluate(const Expression *expression, Evaluation *evaluation);

/* Do the operands of an alldifferent differ? Those that have an unset variable are passed over. */
bool csp_differ_so_far(const Expression *expression, Evaluation *evaluation);

/* Orders two rows of `*width` numbers. */
int csp_compare_rows(const void *row, const void *other, void *width);

typedef struct {
    gint64 low, high;
} Interval;

/* Holds every result that the expression can have once its unset variables are set. */
Interval csp_interval(const Expression *expression, const BtView *view);

/* False if a comparison of two numbers fails however its unset variables are set. */
bool csp_could_hold(const Expression *comparison, const BtView *view);
