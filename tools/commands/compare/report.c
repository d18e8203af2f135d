/* The figures of a comparison, and its table. */
#include "commands/compare/report.h"

#include "support/totals.h"

#include <math.h>

static double counter_of(const BtResult *result, const char *name)
{
    for (int i = 0; i < result->counter_count; i++)
        if (g_str_equal(result->counters[i].name, name))
            return (double)result->counters[i].total;
    return NAN;
}

double quantity_of(const BtResult *result, Quantity quantity)
{
    const bool is_local = result->traits & BT_LOCAL_SEARCH;
    const double figures[] = {
        [NODES] = result->has_nodes ? (double)result->nodes : NAN,
        [CHECKS] = result->has_nodes ? (double)result->checks : NAN,
        [SECONDS] = result->seconds,
        [CONSISTENT] = result->has_nodes && !is_local ? (double)result->consistent : NAN,
        [COUNT] = is_local ? NAN : (double)result->count,
        [OBJECTIVE] = result->has_objective ? g_ascii_strtod(objective_of(result).text, NULL) : NAN,
    };

    return quantity.kind == OWN_COUNTER ? counter_of(result, quantity.name)
                                        : figures[quantity.kind];
}

static guint count_stopped(const GPtrArray *runs)
{
    guint stopped = 0;

    for (guint i = 0; i < runs->len; i++)
        stopped += ((const BtResult *)runs->pdata[i])->status != BT_COMPLETE;
    return stopped;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

ChartPoint summarise(const GPtrArray *runs, Quantity quantity)
{
    g_autofree double *sorted = g_new(double, runs->len + 1);
    guint count = 0;
    bool is_present = false;

    for (guint i = 0; i < runs->len; i++) {
        const BtResult *run = runs->pdata[i];
        const double figure = quantity_of(run, quantity);

        /* A run that never added to a counter has 0 of it. */
        if (!isnan(figure) || quantity.kind == OWN_COUNTER)
            sorted[count++] = run->status == BT_COMPLETE ? (isnan(figure) ? 0 : figure) : INFINITY;
        is_present |= !isnan(figure);
    }
    if (!is_present)
        return (ChartPoint){.present = false};
    qsort(sorted, count, sizeof *sorted, ascending);

    const double median = (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
    /* A stopped run has more to spend, but it need not have more to find. */
    const bool is_unknown = isinf(quantity.kind >= COUNT ? sorted[count - 1] : median);
    return (ChartPoint){true, is_unknown, median, sorted[0], sorted[count - 1]};
}

/* ---- The table ---- */

typedef struct {
    Table *table;
    const GPtrArray *runs;
    bool for_people; /* as against JSON and CSV */
    bool has_spread;
} ReportRow;

static void append_figure(GString *text, Quantity quantity, double figure)
{
    /* A median of two may have one place more than they do. */
    const char *format = quantity.kind == SECONDS ? "%.6f" : "%.7f";
    char digits[G_ASCII_DTOSTR_BUF_SIZE + 16];

    if (isinf(figure)) {
        g_string_append(text, "limit");
        return;
    }
    g_string_append(text, g_ascii_formatd(digits, sizeof digits, format, figure));
    if (quantity.kind == SECONDS)
        return;
    while (g_str_has_suffix(text->str, "0"))
        g_string_truncate(text, text->len - 1);
    if (g_str_has_suffix(text->str, "."))
        g_string_truncate(text, text->len - 1);
}

/* Counts and scores may have more digits than a double, so they come from a run if they can. */
static void append_median(GString *text, const ReportRow *row, Quantity quantity, double median)
{
    for (guint i = 0; quantity.kind >= COUNT && i < row->runs->len; i++) {
        const BtResult *run = row->runs->pdata[i];
        g_autofree char *digits = quantity.kind == COUNT ? bt_count_to_string(run->count)
                                                         : g_strdup(objective_of(run).text);

        if (quantity_of(run, quantity) == median) {
            g_string_append(text, digits);
            return;
        }
    }
    append_figure(text, quantity, median);
}

/* A counter's column goes by its name, unless that could be taken for one of ours. */
static char *key_of(Quantity quantity, const char *suffix)
{
    const bool is_taken =
        quantity.kind == OWN_COUNTER &&
        g_regex_match_simple("^(instance|strategy|status|message|count|objective|nodes|consistent|"
                             "checks|seconds|runs|stopped|own_.*|.*_min|.*_max)$",
                             quantity.name, G_REGEX_RAW, 0);

    return g_strconcat(is_taken ? "own_" : "", quantity.name, suffix, NULL);
}

static void set_extreme(const ReportRow *row, Quantity quantity, const char *suffix, double figure)
{
    g_autofree char *key = key_of(quantity, suffix);
    g_autoptr(GString) digits = g_string_new(NULL);

    append_figure(digits, quantity, figure);
    table_set_number(row->table, key, isinf(figure) ? NULL : digits->str);
}

/* The row's one run, if its strategy ended with part of the tree unsearched; or NULL. */
static const BtResult *partial_run(const ReportRow *row)
{
    const BtResult *run = row->runs->len == 1 ? row->runs->pdata[0] : NULL;

    return run && run->status == BT_GAVE_UP && !(run->traits & BT_LOCAL_SEARCH) ? run : NULL;
}

/* What such a run has spent is exact, but what it has found is only the best so far. */
static void append_partial(GString *text, const ReportRow *row, Quantity quantity)
{
    const BtResult *run = partial_run(row);

    append_median(text, row, quantity, quantity_of(run, quantity));
    if (row->for_people && quantity.kind >= COUNT)
        g_string_append(text, " (partial)");
}

static void set_quantity(const ReportRow *row, Quantity quantity)
{
    const ChartPoint summary = summarise(row->runs, quantity);
    g_autofree char *key = key_of(quantity, "");
    g_autoptr(GString) cell = g_string_new(NULL);

    if (!summary.present)
        return;
    if (!summary.at_limit)
        append_median(cell, row, quantity, summary.median);
    else if (partial_run(row))
        append_partial(cell, row, quantity);
    else if (row->for_people)
        g_string_append(cell, quantity.kind >= COUNT ? "?" : "> limit");
    if (row->for_people && !summary.at_limit && summary.low != summary.high) {
        append_figure(g_string_append(cell, " ("), quantity, summary.low);
        append_figure(g_string_append(cell, ".."), quantity, summary.high);
        g_string_append_c(cell, ')');
    }
    table_set_number(row->table, key, cell->len > 0 ? cell->str : NULL);
    if (row->has_spread && !row->for_people && quantity.kind <= OWN_COUNTER) {
        set_extreme(row, quantity, "_min", summary.low);
        set_extreme(row, quantity, "_max", summary.high);
    }
}

static void set_results(const ReportRow *row, const GPtrArray *counters)
{
    static const Quantity order[] = {{COUNT, "count"},   {OBJECTIVE, "objective"},
                                     {NODES, "nodes"},   {CONSISTENT, "consistent"},
                                     {CHECKS, "checks"}, {SECONDS, "seconds"}};

    if (!row->for_people)
        table_set_text(row->table, "status", count_stopped(row->runs) > 0 ? "limit" : "complete");
    for (guint i = 0; i < G_N_ELEMENTS(order); i++)
        if (!row->for_people || order[i].kind != CONSISTENT)
            set_quantity(row, order[i]);
    if (row->has_spread && !row->for_people) {
        table_set_count(row->table, "runs", row->runs->len);
        table_set_count(row->table, "stopped", count_stopped(row->runs));
    }
    for (guint i = 0; i < counters->len; i++)
        set_quantity(row, (Quantity){OWN_COUNTER, counters->pdata[i]});
}

static void set_failure(const ReportRow *row, const char *fault)
{
    if (row->for_people) {
        table_set_number(row->table, "nodes", "failed");
        return;
    }
    table_set_text(row->table, "status", "failed");
    table_set_text(row->table, "message", fault);
}

static const char *status_of(const Comparison *comparison)
{
    if (comparison->failed_strategies > 0)
        return "failed";
    return comparison->stopped_runs > 0 || comparison->interrupted ? "limit" : "complete";
}

void append_comparison(GString *text, const Comparison *comparison, TableFormat format)
{
    g_autoptr(Table) table = table_new();
    ReportRow row = {table, .for_people = format != TABLE_JSON && format != TABLE_CSV,
                     .has_spread = comparison->repeat > 1};

    for (guint i = 0; i < comparison->instances->len; i++) {
        for (guint j = 0; j < comparison->strategies->len; j++) {
            const ComparedStrategy *strategy = strategy_at(comparison, j);

            row.runs = instance_at(comparison, i)->runs[j];
            if (row.runs->len == 0 && !has_failed(strategy, i))
                continue;
            table_add_row(table);
            table_set_text(table, "instance", instance_at(comparison, i)->title);
            table_set_text(table, "strategy", strategy->name);
            if (has_failed(strategy, i))
                set_failure(&row, strategy->fault);
            else
                set_results(&row, comparison->counters);
        }
    }

    g_autoptr(Table) facts = table_new();
    table_set_text(facts, "status", status_of(comparison));
    table_set_number(facts, "agree", comparison->disagreed ? "false" : "true");
    append_answer(text, facts, "rows", table, format);
}
