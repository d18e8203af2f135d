/* A problem written in FlatZinc, to which MiniZinc flattens its models; and its solutions, as
 * MiniZinc reads them back. */
#include "languages/flatzinc/flatzinc.h"

#include "languages/flatzinc/flat.h"

#include <backtrack/private.h>

const char flat_key;

/* Solved when no file is named. */
static const char triples[] = "var 1..20: a; var 1..20: b; var 1..20: c;\n"
                              "var int: aa :: var_is_introduced;\n"
                              "var int: bb :: var_is_introduced;\n"
                              "var int: cc :: var_is_introduced;\n"
                              "constraint int_lt(a, b);\n"
                              "constraint int_times(a, a, aa);\n"
                              "constraint int_times(b, b, bb);\n"
                              "constraint int_times(c, c, cc);\n"
                              "constraint int_plus(aa, bb, cc);\n"
                              "solve satisfy;\n";

static void build(BtModel *model)
{
    const char *path = bt_text(model, "file");
    Source source;

    if (path ? !source_from_file(&source, model, path)
             : !source_from_text(&source, model, "triples", triples))
        return;

    Flat *flat = flat_parse(&source, FROM_FLATZINC);
    if (flat)
        flat_lower(flat);
}

BT_PROBLEM(.name = "flatzinc", .summary = "Solve a flattened MiniZinc model, in a .fzn file",
           .params = BT_PARAMS({"file", BT_FILE, NULL,
                                .help = "the model, or - (default: Pythagorean triples)"}),
           .build = build);

bool flatzinc_has_search_annotation(const BtModel *model)
{
    return ((const Flat *)bt_attached(model, &flat_key))->phases->len > 0;
}

int flatzinc_wide_count(const BtModel *model)
{
    const Flat *flat = bt_attached(model, &flat_key);

    return flat ? (int)flat->wide->len : 0;
}

static const Variable *wide_variable(const BtModel *model, int index)
{
    return ((const Flat *)bt_attached(model, &flat_key))->wide->pdata[index];
}

const char *flatzinc_wide_name(const BtModel *model, int index)
{
    return wide_variable(model, index)->name;
}

gint64 flatzinc_wide_value(const BtModel *model, int index, const int *values)
{
    return bt_derived_value(model, values, wide_variable(model, index)->operand);
}

gint64 flat_number_of(const Flat *flat, const Term *item, const int *values)
{
    if (item->kind != TERM_VARIABLE)
        return item->number;

    const Variable *variable = item->variable;
    if (variable->role == ROLE_DERIVED)
        return bt_derived_value(flat->source.model, values, variable->operand);
    return variable->numbers ? variable->numbers[values[variable->var]] : values[variable->var];
}

void flat_append_item(GString *text, const Flat *flat, const Symbol *symbol, int index,
                      const int *values)
{
    const gint64 number = flat_number_of(flat, &symbol->items[index], values);

    if (is_boolean(&symbol->items[index]))
        g_string_append(text, number ? "true" : "false");
    else
        flat_append_member(text, symbol->values, number);
}

static void append_index_sets(GString *text, const Symbol *symbol)
{
    const Term *sets = symbol->index_sets;

    if (!sets) {
        g_string_append_printf(text, "array1d(1..%d, ", symbol->count);
        return;
    }
    flat_append_number(g_string_append(text, "array"), sets->count);
    g_string_append(text, "d(");
    for (int i = 0; i < sets->count; i++) {
        const Interval range = sets->items[i].count ? *sets->items[i].intervals : (Interval){1, 0};

        flat_append_number(text, range.low);
        flat_append_number(g_string_append(text, ".."), range.high);
        g_string_append(text, ", ");
    }
}

void flatzinc_append_solution(GString *text, const BtModel *model, const int *values)
{
    const Flat *flat = bt_attached(model, &flat_key);

    for (guint i = 0; i < flat->symbols->len; i++) {
        const Symbol *symbol = flat->symbols->pdata[i];

        if (!symbol->is_output)
            continue;
        g_string_append(g_string_append(text, symbol->name), " = ");
        if (symbol->is_array) {
            append_index_sets(text, symbol);
            g_string_append_c(text, '[');
        }
        for (int j = 0; j < symbol->count; j++)
            flat_append_item(j > 0 ? g_string_append(text, ", ") : text, flat, symbol, j, values);
        g_string_append(text, symbol->is_array ? "]);\n" : ";\n");
    }
}
