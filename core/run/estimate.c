/* Estimating a tree without searching it (Knuth, 1975).
 *
 * A probe walks down from the root. At each node it tries all the children, goes on into one of the
 * accepted ones at random, and supposes that the others are like it. So what it sees at a level is
 * multiplied by the number of ways that it could have come. On average that is exactly right. */
#include "search/search.h"

#include <math.h>

enum { NODES, CONSISTENT, SOLUTIONS, MEASURES };

struct Probe {
    int level;   /* of the children being tried */
    double ways; /* of reaching their parent */
    int accepted, chosen;
    bool descending;
    double sums[MEASURES];
};

/* Adds what the search has counted since the last call, so many times over. */
static void add_up(BtSearch *search, double times)
{
    Tally *tally = &search->tally;

    search->probe->sums[NODES] += times * (double)tally->counts.nodes;
    search->probe->sums[CONSISTENT] += times * (double)tally->counts.consistent;
    search->probe->sums[SOLUTIONS] += times * (double)tally->solutions;
    search->run->total.counts.nodes += tally->counts.nodes;
    search->run->total.counts.consistent += tally->counts.consistent;
    tally->counts.nodes = tally->counts.consistent = search->nodes_reported = 0;
    tally->solutions = 0;
}

BtVerdict probe_accept(BtSearch *search)
{
    Probe *probe = search->probe;

    if (probe->descending) {
        add_up(search, 0); /* this node was counted with its siblings */
        probe->descending = false;
        probe->level++;
        return BT_UNFINISHED;
    }
    if (bt_random(search) * ++probe->accepted < 1)
        probe->chosen = search->context.values[this_frame(search)->variable];
    return BT_CUT_OFF;
}

bool probe_descend(BtSearch *search, int *value)
{
    Probe *probe = search->probe;

    /* Once the probe has been below, there is no more to do at this level. */
    if (probe->level != search->level + 1 || probe->descending)
        return false;
    add_up(search, probe->ways);
    if (probe->accepted == 0)
        return false;
    probe->ways *= probe->accepted;
    probe->accepted = 0;
    probe->descending = true;
    *value = probe->chosen;
    return true;
}

/* A mean and a sum of squared deviations, kept by Welford's method. */
typedef struct {
    double mean, squares;
} Spread;

static void spread_add(Spread *spread, double sample, guint64 samples)
{
    const double deviation = sample - spread->mean;

    spread->mean += deviation / (double)samples;
    spread->squares += deviation * (sample - spread->mean);
}

static BtEstimate estimate_of(Spread spread, guint64 samples)
{
    const double n = (double)samples;

    return (BtEstimate){spread.mean, samples > 1 ? sqrt(spread.squares / (n - 1) / n) : 0};
}

static void send_probes(Run *run, const void *plan)
{
    g_autoptr(BtSearch) search = search_new(run, plan);
    const bool has_tree = open_root(search);
    Probe root = {.level = 1, .ways = 1};
    Spread spreads[MEASURES] = {{0}};
    guint64 samples = 0, part = 0;

    search->probe = &root;
    add_up(search, 1);
    while (run_next_part(run, run->options.probes, samples > 0, &part)) {
        Probe probe = root;

        search->probe = &probe;
        if (has_tree)
            search->plan->strategy->run(search);
        search->probe = NULL;
        spend(search, 1);
        if (search->context.stopped)
            break;
        samples++;
        for (int i = 0; i < MEASURES; i++)
            spread_add(&spreads[i], probe.sums[i], samples);
    }
    search->probe = NULL;
    search->tally.solutions = 0;
    tally_hand_in(run, &search->tally);
    run->result->estimated_nodes = estimate_of(spreads[NODES], samples);
    run->result->estimated_consistent = estimate_of(spreads[CONSISTENT], samples);
    run->result->estimated_count = estimate_of(spreads[SOLUTIONS], samples);
    if (!isfinite(run->result->estimated_nodes.mean + run->result->estimated_nodes.error))
        run_fail(run, g_error_new(BT_ERROR, BT_ERROR_LIMIT,
                                  "the tree is too large to estimate: over 10^150 nodes"));
}

void run_probes(Run *run, const Plan *plan)
{
    run_on_threads(run, 1, send_probes, plan);
}
