/* `backtrack list`: the problems with their parameters, and the strategies and mods. */
#include "catalogue.h"
#include "cli/request.h"
#include "plugin/plugin.h"
#include "support/output.h"
#include "support/table.h"
#include "support/terminal.h"

#define NAME_WIDTH 15

typedef enum { PROBLEMS, STRATEGIES, MODS } Section;

static const struct {
    const char *key, *heading;
} sections[] = {
    [PROBLEMS] = {"problems",
                  "Problems, with their parameters (`backtrack list PROBLEM` says more):"},
    [STRATEGIES] = {"strategies", "\nStrategies:"},
    [MODS] = {"mods", "\nMods, added as in --strategy fc+mrv:"},
};

/* One line of the listing. */
typedef struct {
    Section section;
    const char *name, *summary;
    const BtProblem *problem; /* NULL for a strategy or mod */
} Entry;

static bool is_required(const BtParam *param)
{
    return g_strcmp0(param->fallback, BT_REQUIRED) == 0;
}

/* NULL if it has none. */
static const char *default_of(const BtParam *param)
{
    return is_required(param) || g_strcmp0(param->fallback, BT_INSTEAD) == 0 ? NULL
                                                                             : param->fallback;
}

static Table *parameter_table(const BtProblem *problem, TableFormat format)
{
    static const char *const types[] = {
        [BT_INT] = "integer", [BT_REAL] = "decimal", [BT_INTS] = "integers",
        [BT_WORD] = "word",   [BT_TEXT] = "text",    [BT_FILE] = "file",
    };
    Table *table = table_new();

    for (const BtParam *param = problem->params; param && param->name; param++) {
        table_add_row(table);
        table_set_text(table, "name", param->name);
        table_set_text(table, "type", types[param->type]);
        table_set_text(table, "default", default_of(param));
        if (is_required(param))
            table_set_number(table, "required", format == TABLE_JSON ? "true" : "yes");
        if (param->min != 0 || param->max != 0) {
            table_set_real(table, "min", param->min);
            table_set_real(table, "max", param->max);
        }
        if (param->words)
            table_set_text(table, "words", param->words);
        table_set_text(table, "help", param->help);
    }
    return table;
}

static void put_entry(JsonWriter *json, const Entry *entry)
{
    json_begin_object(json, NULL);
    json_put_string(json, "name", entry->name);
    json_put_string(json, "summary", entry->summary);
    if (entry->problem) {
        g_autoptr(Table) parameters = parameter_table(entry->problem, TABLE_JSON);

        json_put_rows(json, "parameters", parameters);
    }
    json_end(json);
}

static bool has_parameters(const BtProblem *problem)
{
    return problem && problem->params && problem->params->name;
}

static void append_entry(GString *text, const Entry *entry)
{
    g_string_append_printf(text, "  %-*s %s\n", NAME_WIDTH, entry->name,
                           entry->summary ? entry->summary : "");
    if (!has_parameters(entry->problem))
        return;
    g_string_append_printf(text, "  %*s  ", NAME_WIDTH, "");
    for (const BtParam *param = entry->problem->params; param->name; param++)
        if (is_required(param))
            g_string_append_printf(text, " %s (required)", param->name);
        else
            g_string_append_printf(text, " %s=%s", param->name,
                                   default_of(param) ? default_of(param) : "");
    g_string_append_c(text, '\n');
}

static void add_entry(GArray *entries, Section section, const char *name, const char *summary,
                      const BtProblem *problem)
{
    g_array_append_vals(entries, &(Entry){section, name, summary, problem}, 1);
}

/* One broken file on the path should not hide all the others. */
static void add_plugin(GArray *entries, const char *path, Request *request)
{
    char *name = request_own(request, plugin_name(path));
    g_autoptr(GError) error = NULL;
    Plugin plugin;

    if (!plugin_load(path, &plugin, &error)) {
        print_warning("%s", error->message);
        return;
    }
    if (plugin.problem)
        add_entry(entries, PROBLEMS, name, plugin.problem->summary, plugin.problem);
    if (plugin.strategy)
        add_entry(entries, plugin.strategy->run ? STRATEGIES : MODS, name, plugin.strategy->summary,
                  NULL);
}

static GArray *gather(Request *request)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_auto(GStrv) files = plugin_search_path_files();

    for (const BtProblem *const *problem = builtin_problems; *problem; problem++)
        add_entry(entries, PROBLEMS, (*problem)->name, (*problem)->summary, *problem);
    for (const BtStrategy *const *strategy = bt_strategies(); *strategy; strategy++)
        add_entry(entries, STRATEGIES, (*strategy)->name, (*strategy)->summary, NULL);
    for (const BtStrategy *const *mod = bt_mods(); *mod; mod++)
        add_entry(entries, MODS, (*mod)->name, (*mod)->summary, NULL);
    for (char **file = files; *file; file++)
        add_plugin(entries, *file, request);
    return entries;
}

static void append_listing(GString *text, const Entry *entries, guint count)
{
    for (Section section = 0; section < G_N_ELEMENTS(sections); section++) {
        g_string_append_printf(text, "%s\n", sections[section].heading);
        for (guint i = 0; i < count; i++)
            if (entries[i].section == section)
                append_entry(text, &entries[i]);
    }
}

static void append_json_listing(GString *text, const Entry *entries, guint count)
{
    JsonWriter json = {.text = text};

    json_begin_object(&json, NULL);
    for (Section section = 0; section < G_N_ELEMENTS(sections); section++) {
        json_break_line(&json, section > 0 ? "\n" : NULL);
        json_begin_list(&json, sections[section].key);
        for (guint i = 0; i < count; i++) {
            if (entries[i].section == section) {
                json_break_line(&json, "\n ");
                put_entry(&json, &entries[i]);
            }
        }
        json_end(&json);
    }
    json_end_document(&json);
}

static void describe_problem(GString *text, const BtProblem *problem, bool as_json)
{
    if (as_json) {
        put_entry(&(JsonWriter){.text = text},
                  &(Entry){PROBLEMS, problem->name, problem->summary, problem});
        g_string_append_c(text, '\n');
        return;
    }
    g_string_printf(text, "%s: %s\n", problem->name, problem->summary ? problem->summary : "");
    if (has_parameters(problem)) {
        g_autoptr(Table) parameters = parameter_table(problem, TABLE_TEXT);

        g_string_append(text, "\nParameters, in this order or as name=value:\n");
        table_append(text, parameters, TABLE_TEXT);
    }
}

static ExitStatus run(const Command *command, char **argv, GError **error)
{
    g_autoptr(Request) request = request_parse(command, 0, NULL, argv, error);
    const int format = request ? request_format(request, BT_WORDS("text", "json"), error) : -1;
    g_autoptr(GString) text = g_string_new(NULL);

    if (format < 0)
        return EXIT_BAD_INPUT;
    if (g_strv_length(request->words) > 1) {
        refuse(error, "list takes one problem at most, so '%s' is too much", request->words[1]);
        return EXIT_BAD_INPUT;
    }
    if (request->words[0]) {
        if (!request_find_problem(request, error))
            return EXIT_BAD_INPUT;
        describe_problem(text, request->problem, format == TABLE_JSON);
    } else {
        g_autoptr(GArray) entries = gather(request);

        (format == TABLE_JSON ? append_json_listing : append_listing)(
            text, &g_array_index(entries, Entry, 0), entries->len);
    }
    return output_write_all(request->output, text, error) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command list_command = {
    .name = "list",
    .usage = "[PROBLEM]",
    .summary = "Show the problems and strategies, or one problem's parameters",
    .examples = "  backtrack list\n"
                "  backtrack list diagonals\n",
    .run = run,
};
