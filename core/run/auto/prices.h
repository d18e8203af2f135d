/* A linear program: make the cost of some fractions least, within some rows. */
#pragma once

#include "model/primitive.h"

/* A variable of the program, scaled to run from 0 to 1. */
typedef struct {
    int var;
    Range range;
    double cost, value, step;
    double pull; /* of the cost and the priced rows together */
    double next; /* the value, carried on as far again as it last moved */
} Column;

typedef struct {
    int column;
    gint64 weight;
    double scaled;
} Entry;

/* Its entries add up to at most `limit`, or to just that. Scaled, their sizes add up to 1. */
typedef struct {
    Slice entries;
    gint64 limit;
    bool is_equation;
    double size, scaled_limit, price;
} Row;

typedef struct {
    STACK(Column) columns;
    STACK(Entry) entries;
    STACK(Row) rows;
    const Row *aim; /* keeps its price, and so stands in for a cost; or NULL */
} Program;

/* A larger program would get too few rounds for its prices to be of use. */
enum { MOST_ENTRIES = 1 << 16 };

/* Betters the prices of the rows. Returns the least that the cost and the priced rows can then come
 * to. */
double find_prices(Program *program, int most_rounds);
