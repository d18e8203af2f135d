/* Reading the values of flags, and turning down those that are wrong. */
#include "cli/request.h"

bool refuse(GError **error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(BT_ERROR, BT_ERROR_INPUT, format, arguments));
    va_end(arguments);
    return false;
}

bool refuse_word(const char *kind, const char *word, const char *const *candidates,
                 const char *advice, GError **error)
{
    const char *nearest = bt_nearest_word(word, candidates);
    g_autofree char *all = g_strjoinv(", ", (char **)candidates);

    if (nearest)
        return refuse(error, "unknown %s '%s'; did you mean '%s'?", kind, word, nearest);
    if (advice)
        return refuse(error, "unknown %s '%s'; %s", kind, word, advice);
    return refuse(error, "unknown %s '%s'; choose from %s", kind, word, all);
}

bool parse_whole_number(const char *flag, const char *text, gint64 min, gint64 max, gint64 *number,
                        GError **error)
{
    if (!text || g_ascii_string_to_signed(text, 10, min, max, number, NULL))
        return true;
    if (max == G_MAXINT64)
        return refuse(error, "%s must be a whole number from %" G_GINT64_FORMAT " up, not '%s'",
                      flag, min, text);
    return refuse(error,
                  "%s must be a whole number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT
                  ", not '%s'",
                  flag, min, max, text);
}

static int index_of(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (g_ascii_strcasecmp(word, words[i]) == 0)
            return i;
    return -1;
}

bool parse_choice(const char *flag, const char *text, const char *const *choices, int *index,
                  GError **error)
{
    if (!text)
        return true;
    if (index_of(text, choices) < 0)
        return refuse_word(flag, text, choices, NULL, error);
    *index = index_of(text, choices);
    return true;
}

static const struct {
    const char *extension, *format;
} extensions[] = {
    {".txt", "text"},    {".json", "json"}, {".csv", "csv"}, {".md", "markdown"},
    {".tex", "latex"},   {".tex", "tikz"},  {".dot", "dot"}, {".gv", "dot"},
    {".svg", "svg"},     {".pdf", "pdf"},   {".png", "png"}, {".html", "html"},
    {".mmd", "mermaid"},
};

static int format_of_extension(const char *extension, const char *const *formats, GError **error)
{
    const char *usable[G_N_ELEMENTS(extensions) + 1] = {NULL};
    int usable_count = 0;
    bool is_known = false;

    for (guint i = 0; i < G_N_ELEMENTS(extensions); i++) {
        const int format = index_of(extensions[i].format, formats);
        const bool matches = g_ascii_strcasecmp(extension, extensions[i].extension) == 0;

        if (format >= 0 && matches)
            return format;
        if (format >= 0 && index_of(extensions[i].extension, usable) < 0)
            usable[usable_count++] = extensions[i].extension;
        is_known |= matches;
    }

    g_autofree char *all = g_strjoinv(", ", (char **)usable);
    g_autofree char *advice = g_strdup_printf("use %s, or give --format", all);
    if (is_known)
        refuse(error, "this command does not write %s files; use %s", extension, all);
    else
        refuse_word("extension", extension, usable, advice, error);
    return -1;
}

int request_format(const Request *request, const char *const *formats, GError **error)
{
    int format = 0;

    if (request->format || !request->output)
        return parse_choice("--format", request->format, formats, &format, error) ? format : -1;

    g_autofree char *name = g_path_get_basename(request->output);
    const char *extension = strrchr(name, '.');
    return extension && extension != name ? format_of_extension(extension, formats, error) : 0;
}
