/* The Hungarian method, which `tsp` uses too. */
#pragma once

#include "readers/costs/costs.h"

typedef struct {
    const Costs *costs;
    int size; /* jobs; and people, with the made-up ones */
    gint64 person_price[COSTS_MAX_SIZE], job_price[COSTS_MAX_SIZE];
    int job_of[COSTS_MAX_SIZE], holder[COSTS_MAX_SIZE];
} Matching;

/* Finds a cheapest assignment, and its prices. False if there is none, or the work is stopped. */
bool match_cheapest(BtJob *work, const Costs *costs, Matching *matching);

/* How far a pair is from being tight; NO_EDGE if the person cannot do the job. */
static inline gint64 slack(const Matching *matching, int person, int job)
{
    const gint64 cost = person < matching->costs->rows ? cost_at(matching->costs, person, job) : 0;

    if (cost == NO_EDGE)
        return NO_EDGE;
    return cost - matching->person_price[person] - matching->job_price[job];
}
