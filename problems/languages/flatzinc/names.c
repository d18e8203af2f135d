/* A MiniZinc model's own variables, from the calls that interface.c has put in its flat form:
 *
 *     constraint backtrack_enum("Player", "\nAna\nBo");
 *     constraint backtrack_int("lead", "lead[home]\nlead[away]", "Player", true, [X_1, X_2]);
 *
 * Each item becomes a symbol, in the order of the model's declarations. */
#include "languages/flatzinc/flat.h"

/* The arguments of every call but backtrack_enum. */
enum { WHOLE, NAME, MEMBERS, IS_PRINTED, VALUE };

static char *text_of(Flat *flat, const Term *string)
{
    return bt_own(flat->source.model, flat_unescape(string->text), g_free);
}

static char **lines_of(Flat *flat, const char *text)
{
    return bt_own(flat->source.model, g_strsplit(text, "\n", -1), (GDestroyNotify)g_strfreev);
}

static void add_enum(Flat *flat, const Term *arguments)
{
    g_autofree char *text = g_strconcat("<>", text_of(flat, &arguments[1]), NULL);
    char **names = lines_of(flat, text);
    Enum *members = BT_NEW(flat->source.model, Enum, 1);

    *members = (Enum){(int)g_strv_length(names) - 1, (const char *const *)names};
    g_hash_table_insert(flat->enums, text_of(flat, &arguments[0]), members);
}

/* Adds a symbol of one item for each line of the call's name. Returns the first. */
static Symbol *add_symbols(Flat *flat, const Term *arguments, const Term *items, int count)
{
    char **names = lines_of(flat, text_of(flat, &arguments[NAME]));
    const Symbol pattern = {
        .count = 1,
        .is_output = arguments[IS_PRINTED].number,
        .whole = text_of(flat, &arguments[WHOLE]),
        .values = g_hash_table_lookup(flat->enums, text_of(flat, &arguments[MEMBERS]))};
    Symbol *symbols = BT_NEW(flat->source.model, Symbol, count);

    for (int i = 0; i < count; i++) {
        symbols[i] = pattern;
        symbols[i].name = names[i];
        symbols[i].items = &items[i];
        g_ptr_array_add(flat->symbols, &symbols[i]);
    }
    return symbols;
}

bool flat_take_name(Flat *flat, const Term *call)
{
    const Term *arguments = call->items;

    if (is_word(call, "backtrack_enum", 2)) {
        add_enum(flat, arguments);
    } else if (is_word(call, "backtrack_int", VALUE + 1) ||
               is_word(call, "backtrack_bool", VALUE + 1)) {
        add_symbols(flat, arguments, arguments[VALUE].items, arguments[VALUE].count);
    } else if (is_word(call, "backtrack_opt_int", VALUE + 2) ||
               is_word(call, "backtrack_opt_bool", VALUE + 2)) {
        Symbol *optional = add_symbols(flat, arguments, &arguments[VALUE], 1);

        optional->is_optional = true;
        optional->count = 2;
    } else if (is_word(call, "backtrack_set", VALUE + 2)) {
        Symbol *set = add_symbols(flat, arguments, arguments[VALUE].items, 1);

        set->is_set = true;
        set->count = arguments[VALUE].count;
        set->candidates = flat_set_numbers(flat->source.model, &arguments[VALUE + 1]);
    } else {
        return false;
    }
    return true;
}

/* MiniZinc makes one variable of two that must be equal. Here the second comes back, with the
 * equation, so that a tree and a solution show every variable of the model. */
static Term copy_of(Flat *flat, Term original)
{
    const Variable *variable = original.variable;
    const char *equals = variable->is_bool ? "bool_eq" : "int_eq";
    Term copy = original;

    copy.variable = BT_NEW(flat->source.model, Variable, 1);
    *copy.variable = (Variable){variable->identifier, variable->path, variable->domain,
                                .is_bool = variable->is_bool, .var = BT_NO_VARIABLE};
    g_ptr_array_add(flat->variables, copy.variable);
    flat_add_call(flat,
                  (Call){.word = flat_word_of_two(flat, equals, original, copy), .is_alias = true});
    return copy;
}

/* Each item of a symbol that is shown gets a variable of its own. Any other symbol only lends its
 * name to the variables that have none. */
static void claim_variables(Flat *flat, Symbol *symbol)
{
    Term *items = BT_NEW(flat->source.model, Term, symbol->count);

    for (int i = 0; i < symbol->count; i++) {
        items[i] = symbol->items[i];
        if (items[i].kind != TERM_VARIABLE || (items[i].variable->symbol && !symbol->is_output))
            continue;
        if (items[i].variable->symbol)
            items[i] = copy_of(flat, items[i]);
        items[i].variable->symbol = symbol;
        items[i].variable->is_wanted |= symbol->is_output;
    }
    symbol->items = items;
}

/* Was one of its variables written as _, and has no other symbol claimed it? */
static bool has_blank(const Symbol *symbol)
{
    for (int i = 0; i < symbol->count; i++) {
        const Variable *variable = symbol->items[i].variable;

        if (symbol->items[i].kind == TERM_VARIABLE && !variable->symbol && variable->path.start &&
            g_strstr_len(variable->path.start, span_length(variable->path), "|anon;"))
            return true;
    }
    return false;
}

/* An array with blanks is shown whole, as a puzzle is, though MiniZinc may not print it. */
void flat_name_variables(Flat *flat)
{
    Symbol **symbols = (Symbol **)flat->symbols->pdata;
    const guint count = flat->symbols->len;

    for (guint i = 0; i < count; i++)
        if (symbols[i]->is_output)
            claim_variables(flat, symbols[i]);
    for (guint first = 0, end = 0; first < count; first = end) {
        bool is_puzzle = false;

        for (; end < count && g_str_equal(symbols[end]->whole, symbols[first]->whole); end++)
            is_puzzle |= has_blank(symbols[end]);
        for (guint i = first; i < end; i++) {
            if (symbols[i]->is_output)
                continue;
            symbols[i]->is_output = is_puzzle;
            claim_variables(flat, symbols[i]);
        }
    }
}
