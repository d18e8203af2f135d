/* Adding the variables that are searched to the engine's model, with their names and domains. */
#include "languages/flatzinc/flat.h"

/* A domain with holes is a list of its values if they are this few. Otherwise it is a range, and
 * constraints make the holes. */
enum { MOST_LISTED = 64 };

/* ---- Names ---- */

void flat_append_number(GString *text, gint64 number)
{
    if (number < 0)
        g_string_append_c(text, '-');
    if (ABS(number) >= 10)
        flat_append_number(text, ABS(number) / 10);
    g_string_append_c(text, (char)('0' + ABS(number) % 10));
}

void flat_append_member(GString *text, const Enum *members, gint64 number)
{
    if (members && number >= 0 && number <= members->count)
        g_string_append(text, members->names[number]);
    else
        flat_append_number(text, number);
}

char *flat_item_name(const Symbol *symbol, int index)
{
    const Term *sets = symbol->index_sets;
    int stride = symbol->count;

    if (symbol->is_optional)
        return g_strdup_printf("%s(%s)", index == 0 ? "occurs" : "deopt", symbol->name);

    GString *name = g_string_new(NULL);
    if (symbol->is_set) {
        flat_append_member(name, symbol->values, symbol->candidates[index]);
        g_string_append(name, " in ");
    }
    g_string_append(name, symbol->name);
    if (symbol->is_array && !sets)
        g_string_append_printf(name, "[%d]", index + 1);
    for (int i = 0; sets && i < sets->count; i++) {
        const int size = flat_set_size(&sets->items[i]);

        stride /= size;
        g_string_append_c(name, i == 0 ? '[' : ',');
        flat_append_number(name, sets->items[i].intervals->low + index / stride % size);
    }
    return g_string_free(g_string_append(name, sets ? "]" : ""), FALSE);
}

static const char *item_name(Flat *flat, const Symbol *symbol, int index)
{
    return bt_own(flat->source.model, flat_item_name(symbol, index), g_free);
}

const char *flat_variable_name(Flat *flat, const Variable *variable)
{
    const Symbol *symbol = variable->symbol;

    if (variable->name)
        return variable->name;
    for (int i = 0; symbol && i < symbol->count; i++)
        if (is_variable(&symbol->items[i], variable))
            return item_name(flat, symbol, i);
    if (is_variable(&flat->objective, variable))
        return "objective";

    /* With no better name, X_INTRODUCED_7_ is _7. */
    const bool is_numbered = is_made_up(variable->identifier.start);
    const Span name = span_trim(variable->identifier, is_numbered ? G_CSET_A_2_Z "_" : "");
    return bt_own(
        flat->source.model,
        g_strdup_printf("%s%.*s", is_numbered ? "_" : "", (int)span_length(name), name.start),
        g_free);
}

/* ---- Domains ---- */

bool flat_is_listed(const Variable *variable)
{
    const Term *domain = variable->domain;

    return domain && flat_set_size(domain) <= MOST_LISTED &&
           (domain->count > 1 || !flat_fits_an_int(flat_hull(domain)));
}

/* Can each of the numbers be shown as a member of the enum? */
static bool is_within(const Term *domain, const Enum *members)
{
    return members && domain && domain->count > 0 && flat_hull(domain).low >= 0 &&
           flat_hull(domain).high <= members->count;
}

static void add_members(BtModel *model, Variable *variable, const Enum *members)
{
    const int size = flat_set_size(variable->domain);
    g_autofree const char **names = g_new0(const char *, size + 1);
    g_autofree int *constants = g_new(int, size);

    variable->numbers = flat_set_numbers(model, variable->domain);
    for (int i = 0; i < size; i++) {
        names[i] = members->names[variable->numbers[i]];
        constants[i] = bt_constant(model, variable->numbers[i]);
    }
    variable->var = bt_add_named(model, NULL, 1, names);
    variable->operand = bt_require_element(model, constants, size, variable->var, 0, BT_DERIVED);
}

static void add_numbers(BtModel *model, Variable *variable)
{
    if (flat_is_listed(variable)) {
        variable->numbers = flat_set_numbers(model, variable->domain);
        variable->var =
            bt_add_listed(model, NULL, 1, variable->numbers, flat_set_size(variable->domain));
    } else {
        variable->var =
            bt_add_numbers(model, NULL, 1, (int)variable->range.low, (int)variable->range.high);
    }
    variable->operand = variable->var;
}

static bool add_variable(Flat *flat, Variable *variable, const char *name)
{
    BtModel *model = flat->source.model;
    const Enum *members = variable->symbol ? variable->symbol->values : NULL;

    variable->name = name;
    if (bt_model_info(model)->variable_count == BT_MAX_VARIABLES)
        return source_refuse(&flat->source, variable->identifier.start,
                             "a model may have at most %d variables", BT_MAX_VARIABLES);
    if (variable->is_bool)
        variable->var = variable->operand = bt_add_named(model, NULL, 1, BT_WORDS("false", "true"));
    else if (is_within(variable->domain, members))
        add_members(model, variable, members);
    else
        add_numbers(model, variable);
    bt_set_name(model, variable->var, "%s", name);
    if (variable->domain && flat_set_size(variable->domain) == 1)
        bt_give(model, variable->var,
                variable->numbers ? 0 : (int)variable->domain->intervals->low);
    return true;
}

/* MiniZinc puts a constant in the place of a variable whose value it knows. It comes back as a
 * given, so that a solution shows the whole array. */
static bool add_given(Flat *flat, Symbol *symbol, int index)
{
    const Term *item = &symbol->items[index];
    const Interval only = {item->number, item->number};
    const Term domain = {TERM_SET, 1, .intervals = &only};
    Variable given = {item->text, .domain = &domain, .is_bool = is_boolean(item), .symbol = symbol,
                      .range = only};

    return add_variable(flat, &given, item_name(flat, symbol, index));
}

static bool add_item(Flat *flat, Symbol *symbol, int index)
{
    if (symbol->items[index].kind != TERM_VARIABLE)
        return !symbol->is_output || is_made_up(symbol->name) || add_given(flat, symbol, index);

    Variable *variable = symbol->items[index].variable;
    if (variable->symbol != symbol || variable->name)
        return true;
    if (variable->role == ROLE_SEARCHED)
        return add_variable(flat, variable, item_name(flat, symbol, index));
    if (variable->role == ROLE_DERIVED && variable->is_wanted) {
        variable->name = item_name(flat, symbol, index);
        g_ptr_array_add(flat->wide, variable);
    }
    return true;
}

static bool add_symbol(Flat *flat, Symbol *symbol)
{
    if (symbol->is_added)
        return true;
    symbol->is_added = true;
    for (int i = 0; i < symbol->count; i++)
        if (!add_item(flat, symbol, i))
            return false;
    return true;
}

static bool add_symbols(Flat *flat)
{
    for (guint i = 0; i < flat->symbols->len; i++)
        if (!add_symbol(flat, flat->symbols->pdata[i]))
            return false;
    return true;
}

/* In the order of their declarations, but with each array's items together. */
bool flat_add_variables(Flat *flat)
{
    if (flat->origin == FROM_MINIZINC && !add_symbols(flat))
        return false;
    for (guint i = 0; i < flat->variables->len; i++) {
        Variable *variable = flat->variables->pdata[i];

        if (variable->role == ROLE_SEARCHED &&
            !(variable->symbol ? add_symbol(flat, variable->symbol)
                               : add_variable(flat, variable, flat_variable_name(flat, variable))))
            return false;
    }
    return add_symbols(flat);
}
