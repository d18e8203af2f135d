/* Random models of many constraints at once. A puzzle is a list of terms, each a variable or a
 * function of earlier terms, and rules on them. Its solutions are found without the library. */
#pragma once

#include <backtrack.h>

enum { MOST_VARIABLES = 10, MOST_TERMS = 40, MOST_RULES = 16, ARITY = 5, WIDTH = 5, ROWS = 60 };
enum { MODULUS = 7 };

typedef enum { SMALL, WIDE, VAST, LISTED, TRUTH, SHAPES } Shape;

typedef enum {
    SUM,
    IS_AT_MOST,
    IS_EQUAL,
    LEAST,
    GREATEST,
    PRODUCT,
    QUOTIENT,
    REMAINDER,
    ABSOLUTE,
    ELEMENT,
    LOOKUP,
    FUNCTIONS
} Function;

/* The last four are on variables alone. */
typedef enum {
    AT_MOST,
    UNEQUAL,
    DIFFERENT,
    EITHER,
    TABLE,
    CHECKSUM,
    LOCAL_MULTIPLE,
    DISTINCT,
    PAIR_TEST,
    SCOPE_TEST,
    STEP_TEST,
    RULES
} Kind;

/* A term or a rule. */
typedef struct {
    int kind;
    int count, operands[ARITY];
    gint64 weights[ARITY], constant;
    gint64 rows[ROWS * 3];
    int last; /* the last variable that it depends on */
} Part;

typedef struct {
    int variables, terms, rules;
    Shape shapes[MOST_VARIABLES];
    gint64 numbers[MOST_VARIABLES][WIDTH]; /* that each variable may stand for */
    Part term[MOST_TERMS], rule[MOST_RULES];
    int objective; /* a term, or -1 */
    bool maximizes, has_locals;
} Puzzle;

typedef struct {
    const Puzzle *puzzle;
    BtModel *model;
    gint64 values[MOST_TERMS];
    int assignment[MOST_VARIABLES]; /* as the model has it */
    GArray *solutions;              /* all of them, whatever their score */
    guint64 count;                  /* of the best */
    gint64 best;
} Answer;

/* Free it with g_free. */
Puzzle *puzzle_for(guint32 seed, bool is_hard);
/* The puzzle must outlast the model. */
BtModel *model_of_puzzle(const Puzzle *puzzle, GError **error);
/* Fills in an answer that has its puzzle, and an empty list of solutions. */
void solve_by_brute_force(Answer *answer);
