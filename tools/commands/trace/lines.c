/* A trace as text: a line for each step, indented by its depth, after its node's number.
 *
 * With --domains it becomes Russell and Norvig's table, with a column for each variable. Where that
 * would be too wide, the domains are listed under each step instead. */
#include "commands/trace/words.h"

#include "draw/boards/domains.h"
#include "support/spelling.h"
#include "support/terminal.h"
#include "support/totals.h"

#define NUMBER_WIDTH 4
#define MAX_INDENT 30 /* levels; or a deep search would print little but spaces */
#define MAX_TABLE_WIDTH 150
#define LONGEST_RUN 16

typedef struct {
    const Trace *trace;
    int variable_count;
    int *widths; /* of the table's columns; NULL if there is no table */
    Output *output;
    GString *text;
    guint64 announced; /* the last node to have had a line before its verdict */
} Printer;

static void append_spaces(GString *text, int count)
{
    g_string_append_printf(text, "%*s", MAX(count, 0), "");
}

/* "[2]" if the variable is set, and else what is left: "1 3 4", or "{}" for nothing. */
static void append_left(GString *text, const Trace *trace, const Step *step,
                        const GPtrArray *domains, int var)
{
    const GArray *left = domains->pdata[var];
    const bool is_set = step->values[var] != BT_UNSET;

    g_string_append(text, is_set ? "[" : left->len == 0 ? "{}" : "");
    append_set(text, trace->model, var, left, trace->base,
               (Listing){bt_append_value, " ", LONGEST_RUN});
    g_string_append(text, is_set ? "]" : "");
}

/* Room for the name, for all values, or for one in brackets. It gives up once it is too wide. */
static int column_width(const Trace *trace, int var)
{
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GString) values = g_string_new(NULL);
    const gint64 low = bt_lowest_value(trace->model, var);
    const gint64 high = MIN(bt_highest_value(trace->model, var), low + MAX_TABLE_WIDTH);

    bt_append_name(name, trace->model, var);
    for (gint64 value = low; value <= high; value++) {
        g_string_append(values, value > low ? " " : "");
        bt_append_value(values, trace->model, var, (int)value, trace->base);
    }
    return MAX(terminal_width(name->str), terminal_width(values->str) + (high <= low ? 2 : 0));
}

static int *table_widths(const Trace *trace, int variable_count)
{
    g_autofree int *widths = g_new(int, variable_count + 1);
    int total = 0;

    for (int var = 0; var < variable_count; var++) {
        widths[var] = column_width(trace, var) + 2;
        total += widths[var];
        if (total > MAX_TABLE_WIDTH)
            return NULL;
    }
    return g_steal_pointer(&widths);
}

/* A row of the table: the names if `step` is NULL. A retreat leaves its row empty. */
static void append_columns(const Printer *printer, const Step *step, const GPtrArray *domains)
{
    GString *text = printer->text;

    for (int var = 0; var < printer->variable_count; var++) {
        const gsize start = text->len;

        if (!step)
            bt_append_name(text, printer->trace->model, var);
        else if (domains)
            append_left(text, printer->trace, step, domains, var);
        append_spaces(text, printer->widths[var] - terminal_width(text->str + start));
    }
}

static void append_domain_list(const Printer *printer, const Step *step, const GPtrArray *domains,
                               int indent)
{
    for (int var = 0; var < printer->variable_count; var++) {
        if (step->values[var] != BT_UNSET)
            continue;
        append_spaces(printer->text, NUMBER_WIDTH + 2 + indent + 4);
        bt_append_name(printer->text, printer->trace->model, var);
        g_string_append(printer->text, ": ");
        append_left(printer->text, printer->trace, step, domains, var);
        g_string_append_c(printer->text, '\n');
    }
}

/* Where nodes do not come depth first, each stands under the line that expands its parent. */
static int indent_of(const Step *step, bool follows_revisions)
{
    if (step->waiting)
        return makes_a_node(step) && step->level > 0 ? 2 : 0;
    return 2 * CLAMP(step->level - 1, 0, MAX_INDENT) +
           (step->kind == STEP_REVISE || follows_revisions ? 2 : 0);
}

static bool print_step(const Step *step, void *data)
{
    Printer *printer = data;
    const Trace *trace = printer->trace;
    const bool is_old = makes_a_node(step) && step->node == printer->announced;
    const bool follows_revisions = is_old && trace->shows_arcs;
    const int indent = printer->widths ? 0 : indent_of(step, follows_revisions);
    g_autoptr(GPtrArray) domains =
        trace->shows_domains && has_domains(step) ? step_domains(step) : NULL;
    GString *text = printer->text;

    if (step->kind == STEP_TRY || (makes_a_node(step) && !is_old)) {
        g_string_append_printf(text, "%*" G_GUINT64_FORMAT "  ", NUMBER_WIDTH, step->node);
        printer->announced = step->node;
    } else {
        append_spaces(text, NUMBER_WIDTH + 2);
    }
    if (printer->widths)
        append_columns(printer, step, domains);
    append_spaces(text, indent);
    if (follows_revisions && step->kind == STEP_ACCEPT)
        g_string_append(text, "accept");
    else
        (follows_revisions ? append_outcome : append_step)(text, trace, step);
    g_string_append_c(text, '\n');
    if (domains && !printer->widths && is_verdict(step))
        append_domain_list(printer, step, domains, indent);
    return output_drain(printer->output, text);
}

static void append_summary(GString *text, const BtResult *result)
{
    g_autofree char *count = bt_count_to_string(result->count);
    const bool is_partial = result->status != BT_COMPLETE;

    g_string_append_printf(text, "%s: ", result->strategy);
    if (result->count == 0)
        g_string_append(text, is_partial ? "no solution yet" : "no solution");
    else
        g_string_append_printf(text, "%s solution%s", count, plural(result->count));
    if (result->has_objective && result->count > 0)
        g_string_append_printf(text, " scoring %s", objective_of(result).text);
    g_string_append_printf(text,
                           ", %" G_GUINT64_FORMAT " node%s, %" G_GUINT64_FORMAT " check%s%s\n",
                           result->nodes, plural(result->nodes), result->checks,
                           plural(result->checks), is_partial ? " (partial)" : "");
}

BtResult *trace_as_text(const Trace *trace, Output *output, GError **error)
{
    const int variable_count = bt_model_info(trace->model)->variable_count;
    g_autofree int *widths = trace->shows_domains ? table_widths(trace, variable_count) : NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    Printer printer = {trace, variable_count, widths, output, text, 0};

    if (widths) {
        g_string_append(text, "node  ");
        append_columns(&printer, NULL, NULL);
        g_string_append(text, "step\n");
    }
    BtResult *result = run_in_steps(trace, print_step, &printer, error);

    if (!result)
        return NULL;
    append_summary(text, result);
    output_drain(output, text);
    return result;
}
