/* The results of a comparison, as a table or a chart. */
#pragma once

#include "commands/compare/comparison.h"
#include "draw/charts/chart.h"
#include "support/table.h"

/* What a run spent, and from COUNT on, what it found. All that it spent can be charted. */
typedef enum { NODES, CHECKS, SECONDS, OWN_COUNTER, CONSISTENT, COUNT, OBJECTIVE } QuantityKind;

typedef struct {
    QuantityKind kind;
    const char *name;
} Quantity;

/* NAN if the run has no such figure. */
double quantity_of(const BtResult *result, Quantity quantity);

/* One quantity over the runs of one strategy on one instance. A run that was stopped counts as
 * infinite, so there is a median as long as most runs finished. */
ChartPoint summarise(const GPtrArray *runs, Quantity quantity);

/* Had the strategy been given up by this instance? */
static inline bool has_failed(const ComparedStrategy *strategy, guint instance)
{
    return strategy->fault && instance >= strategy->failed_at;
}

void append_comparison(GString *text, const Comparison *comparison, TableFormat format);

bool write_chart(const Comparison *comparison, Quantity metric, const SheetOptions *options,
                 GError **error);
