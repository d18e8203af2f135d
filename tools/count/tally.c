/* Adding up results, and putting them into words and cells. */
#include "count/tally.h"

Tally tally_of(const BtResult *result)
{
    return (Tally){
        .partial = result->status != BT_COMPLETE,
        .count = result->count,
        .has_objective = result->has_objective,
        .objective = result->objective,
        .has_nodes = result->has_nodes,
        .nodes = result->nodes,
        .consistent = result->consistent,
        .checks = result->checks,
    };
}

bool tally_add(Tally *sum, const Tally *part, GError **error)
{
    if (__builtin_add_overflow(sum->count, part->count, &sum->count)) {
        g_set_error(error, BT_ERROR, BT_ERROR_LIMIT, "the total count does not fit 128 bits");
        return false;
    }
    sum->partial |= part->partial;
    sum->has_nodes &= part->has_nodes;
    sum->nodes += part->nodes;
    sum->consistent += part->consistent;
    sum->checks += part->checks;
    return true;
}

void tally_set_details(const Tally *tally, Table *table)
{
    if (tally->has_objective)
        table_set_integer(table, "objective", tally->objective);
    if (!tally->has_nodes)
        return;
    table_set_count(table, "nodes", tally->nodes);
    table_set_count(table, "consistent", tally->consistent);
    table_set_count(table, "checks", tally->checks);
}

void tally_set_cells(const Tally *tally, Table *table)
{
    table_set_text(table, "status", tally->partial ? "limit" : "complete");
    table_set_count(table, "count", tally->count);
    tally_set_details(tally, table);
}

void tally_append_count(GString *text, const Tally *tally, bool unique)
{
    g_autofree char *count = bt_count_to_string(tally->count);

    g_string_append_printf(text, "%s %ssolution%s%s\n", count, unique ? "unique " : "",
                           tally->count == 1 ? "" : "s", tally->partial ? " so far (partial)" : "");
}

void tally_append_objective(GString *text, const Tally *tally)
{
    if (tally->has_objective)
        g_string_append_printf(text, "Objective: %" G_GINT64_FORMAT " (%s)\n", tally->objective,
                               tally->partial ? "the best so far" : "optimal");
}

void tally_append_cost(GString *text, const Tally *tally, const char *strategy)
{
    g_autofree char *nodes = bt_count_to_string(tally->nodes);
    g_autofree char *consistent = bt_count_to_string(tally->consistent);
    g_autofree char *checks = bt_count_to_string(tally->checks);

    /* What `auto` does is its own affair, and may differ from one machine to the next. */
    if (tally->has_nodes && !g_str_has_prefix(strategy, "auto"))
        g_string_append_printf(text, "Strategy %s: %s nodes, %s consistent, %s checks\n", strategy,
                               nodes, consistent, checks);
}

void append_count_report(GString *text, const CountReport *report, TableFormat format)
{
    g_autoptr(Table) summary = table_new();

    table_add_row(summary);
    table_set_text(summary, "instance", report->instance);
    table_set_text(summary, "strategy", report->strategy);
    tally_set_cells(&report->tally, summary);

    if (format == TABLE_JSON) {
        table_append_object(text, summary, report->details_key, report->details);
    } else if (format == TABLE_TEXT) {
        if (report->details)
            table_append(text, report->details, TABLE_TEXT);
        tally_append_count(text, &report->tally, report->unique);
        tally_append_objective(text, &report->tally);
        tally_append_cost(text, &report->tally, report->strategy);
    } else {
        table_append(text, report->details ? report->details : summary, format);
    }
}
