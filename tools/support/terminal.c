/* What a terminal can show, and messages to the user. */
#include "support/terminal.h"

#include "support/output.h"
#include "support/progress.h"

#include <unistd.h>

bool terminal_is_smart(FILE *stream)
{
    const char *kind = g_getenv("TERM");

    return isatty(fileno(stream)) && kind && *kind && !g_str_equal(kind, "dumb");
}

bool terminal_takes_colour(FILE *stream)
{
    const char *no_colour = g_getenv("NO_COLOR");

    return terminal_is_smart(stream) && !(no_colour && *no_colour);
}

bool terminal_takes_unicode(FILE *stream)
{
    return terminal_is_smart(stream) && g_get_charset(NULL);
}

static void print_message(const char *prefix, const char *message)
{
    g_autofree char *text = g_strdup(message);

    /* Messages quote the user's files, whose control characters must not steer the terminal. */
    for (char *at = text; *at; at++)
        if (g_ascii_iscntrl(*at) && *at != '\n' && *at != '\t')
            *at = '?';
    progress_clear();
    if (!ferror(standard_output()))
        fflush(standard_output()); /* keeps the order when both streams go to one place */
    fprintf(stderr, "%s%s\n", prefix, g_strchomp(text));
}

void print_note(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    print_message("backtrack: ", message);
}

void print_error(const GError *error)
{
    const bool has_place =
        g_regex_match_simple("^[^:\n]+:[0-9]+:[0-9]+: ", error->message, G_REGEX_RAW, 0);

    print_message(has_place ? "" : "backtrack: ", error->message);
}

int terminal_width(const char *text)
{
    int width = 0;

    while (g_ascii_isprint(text[width]))
        width++;
    if (!text[width])
        return width;
    if (!g_utf8_validate(text, -1, NULL))
        return (int)strlen(text);
    for (text += width; *text; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);

        if (!g_unichar_iszerowidth(character))
            width += g_unichar_iswide(character) ? 2 : 1;
    }
    return width;
}

void append_shell_word(GString *line, const char *word)
{
    const char *const plain = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+,-./:=_";
    g_autofree char *quoted = g_shell_quote(word);

    g_string_append(line, *word && !word[strspn(word, plain)] ? word : quoted);
}
