/* From a strategy as typed to one that the library knows: each plugin file in "fc+mine.c" is
 * loaded, and gives way to the name that it declares. */
#include "cli/request.h"

#include "languages/flatzinc/flatzinc.h"
#include "plugin/plugin.h"
#include "support/progress.h"
#include "support/signals.h"
#include "support/terminal.h"

#include <glob.h>

GString *command_line(const char *command, const char *problem, char **arguments,
                      const char *strategy, guint32 seed)
{
    GString *line = g_string_append(g_string_new("backtrack "), command);
    g_autofree char *model_file = g_strconcat("file=", problem, NULL);

    if (problem)
        append_shell_word(g_string_append_c(line, ' '), problem);
    /* A model file is both the problem's word and its first argument. */
    for (char **word = arguments; problem && word && *word; word++)
        if (!g_str_equal(*word, model_file))
            append_shell_word(g_string_append_c(line, ' '), *word);
    if (strategy)
        append_shell_word(g_string_append(line, " --strategy "), strategy);
    if (seed != 1)
        g_string_append_printf(line, " --seed %u", seed);
    return line;
}

void suspect_plugin(const Request *request, const char *strategy)
{
    /* The parameters are left out, since they may be too large to verify, or be ranges. */
    g_autoptr(GString) line = command_line("verify", request->words[0], NULL, strategy, 1);

    signals_suspect_plugin(line->str);
}

static bool is_among(const char *word, const BtStrategy *const *strategies)
{
    for (; *strategies; strategies++)
        if (g_str_equal((*strategies)->name, word))
            return true;
    return false;
}

/* The first word of `text`. A + ends it, unless that is part of the path of a plugin that exists.
 */
static char *first_word(const char *text)
{
    for (const char *end = text; *end;) {
        end += 1 + strcspn(end + 1, "+");

        g_autofree char *path = g_strndup(text, end - text);
        if (is_plugin_file(path) && g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    return g_strndup(text, strcspn(text, "+"));
}

/* The file that a word stands for, or NULL if it is only a name. */
static char *file_of(const char *word)
{
    if (is_plugin_file(word))
        return g_strdup(word);
    if (!*word || is_among(word, bt_strategies()) || is_among(word, bt_mods()))
        return NULL;
    return plugin_find(word);
}

/* Adds the file's strategy to `loaded`, and gives its name. */
static const char *load_strategy(Request *request, const char *path, GPtrArray *loaded,
                                 GError **error)
{
    Plugin plugin;

    if (!request_spare_input(request, path, error) || !plugin_load(path, &plugin, error))
        return NULL;
    if (!plugin.strategy) {
        refuse(error, "%s holds a problem, not a strategy", path);
        return NULL;
    }
    /* Each model has a copy of the file's variables, which the strategy would not see. */
    if (plugin.problem && *plugin.statics) {
        refuse(error, "%s has %s, so its strategy needs a file apart from its problem", path,
               plugin.statics);
        return NULL;
    }
    for (guint i = 0; i < loaded->len; i++) {
        if (g_str_equal(((const BtStrategy *)loaded->pdata[i])->name, plugin.strategy->name)) {
            refuse(error, "two plugins in one strategy are both called %s", plugin.strategy->name);
            return NULL;
        }
    }
    g_ptr_array_add(loaded, (void *)plugin.strategy);
    request_add_plugin(request, path, &plugin);
    return plugin.strategy->name;
}

bool request_use_strategy(Request *request, const char *typed, BtOptions *options, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GPtrArray) loaded = g_ptr_array_new();

    for (const char *rest = typed ? typed : "auto";; rest++) {
        g_autofree char *word = first_word(rest);
        g_autofree char *path = file_of(word);
        const char *name = path ? load_strategy(request, path, loaded, error) : word;

        if (!name)
            return false;
        g_string_append(names, name);
        rest += strlen(word);
        if (!*rest)
            break;
        g_string_append_c(names, '+');
    }
    if (request->statics->len > 0 && options->threads > 1) {
        print_note("%s", request->statics->str);
        options->threads = 1;
    }
    if (loaded->len > 0)
        suspect_plugin(request, typed);
    if (g_str_has_prefix(names->str, annotated_strategy.name))
        g_ptr_array_add(loaded, (void *)&annotated_strategy);
    g_ptr_array_add(loaded, NULL);
    options->strategy = request_own(request, g_string_free(g_steal_pointer(&names), FALSE));
    options->plugins = request_own(request, g_ptr_array_free(g_steal_pointer(&loaded), FALSE));
    progress_watch(options);
    signals_set_searching(true);
    return true;
}

static void add_matches(GStrvBuilder *names, const char *pattern)
{
    glob_t matches = {0};

    if (g_file_test(pattern, G_FILE_TEST_EXISTS) || glob(pattern, 0, NULL, &matches) != 0)
        g_strv_builder_add(names, pattern);
    for (size_t i = 0; i < matches.gl_pathc; i++)
        g_strv_builder_add(names, matches.gl_pathv[i]);
    globfree(&matches);
}

char **strategies_listed(const char *list, GError **error)
{
    g_auto(GStrv) items = g_strsplit(list, ",", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (char **item = items; *item; item++)
        if (*g_strstrip(*item))
            add_matches(builder, *item);

    g_auto(GStrv) names = g_strv_builder_end(builder);
    if (names[0])
        return g_steal_pointer(&names);
    refuse(error, "--strategies needs a list, such as bt,fc,mac or 'class/*.c'");
    return NULL;
}

bool strategy_has_plugin(const char *typed)
{
    g_auto(GStrv) words = g_strsplit(typed, "+", -1);

    for (char **word = words; *word; word++) {
        g_autofree char *path = file_of(*word);

        if (path)
            return true;
    }
    return false;
}

const char *teaching_strategy(const BtModel *model)
{
    return bt_model_info(model)->is_permutation ? "bt+perm" : "bt";
}
