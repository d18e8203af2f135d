/* What one search, or several together, found and cost. */
#pragma once

#include "text/table.h"

typedef struct {
    BtCount count;
    BtCount nodes, consistent, checks;
    gint64 objective;
    bool has_nodes, has_objective;
    bool partial; /* a search was stopped */
} Tally;

/* The sum of no searches. */
#define TALLY_EMPTY ((Tally){.has_nodes = true})

Tally tally_of(const BtResult *result);

/* Adds the count and the costs, but not the objective. Fails if the count would overflow. */
bool tally_add(Tally *sum, const Tally *part, GError **error);

/* Fill cells of the table's newest row: objective, nodes, consistent and checks, where the tally
 * has them; and before those, status and count. */
void tally_set_details(const Tally *tally, Table *table);
void tally_set_cells(const Tally *tally, Table *table);

/* Lines for people: "92 solutions"; "Objective: 16 (optimal)" and "Strategy bt: 61 nodes, ...",
 * which are left out if the tally has no such figures. */
void tally_append_count(GString *text, const Tally *tally, bool unique);
void tally_append_objective(GString *text, const Tally *tally);
void tally_append_cost(GString *text, const Tally *tally, const char *strategy);

/* The answer of `count` and `merge`. */
typedef struct {
    Tally tally;
    const char *instance, *strategy;
    bool unique;
    const char *details_key; /* what JSON calls `details` */
    const Table *details;    /* a row for each level or instance, or NULL */
} CountReport;

void append_count_report(GString *text, const CountReport *report, TableFormat format);
