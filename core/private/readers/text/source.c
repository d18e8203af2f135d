#include "readers/text/source.h"

enum {
    MAX_NAME_BYTES = 200,
    QUOTED_CHARACTERS = 30,
    CONTEXT_CHARACTERS = 60,
    OPENING_BYTES = 1000
};

static bool is_odd_space(gunichar character)
{
    enum { ZERO_WIDTH_SPACE = 0x200B, BYTE_ORDER_MARK = 0xFEFF };

    return character != '\n' && character != '\t' &&
           (g_unichar_isspace(character) || character == ZERO_WIDTH_SPACE ||
            character == BYTE_ORDER_MARK);
}

char *plain_text(const char *text)
{
    char *plain = g_malloc0(strlen(text) + 1), *to = plain;

    for (const char *at = text; *at;) {
        if (g_ascii_isprint(*at) && *at != '`') {
            *to++ = *at++;
            continue;
        }

        const gunichar character = g_utf8_get_char(at);
        if ((at == text || at[-1] == '\n') && strncmp(at, "```", 3) == 0) {
            at = line_end(at);
            continue;
        }
        to += g_unichar_to_utf8(is_odd_space(character) ? ' ' : character, to);
        at = g_utf8_next_char(at);
    }
    return plain;
}

bool source_from_text(Source *source, BtModel *model, const char *name, const char *text)
{
    *source = (Source){model, name, .text = bt_own(model, plain_text(text), g_free)};
    return true;
}

/* Formats that we do not read, each known by its extension or by how its text opens. */
static const struct {
    const char *extension, *opening, *what;
} foreign[] = {
    {"gml", "(Creator .*\\s*|Version .*\\s*)*graph\\s*\\[",
     "GML; Graphviz's gml2gv makes DOT of it"},
    {"graphml", "<[^\\0]*<graphml|<graphml", "GraphML; Graphviz's graphml2gv makes DOT of it"},
    {"g6|s6", ">>(graph|sparse)6<<", "graph6; nauty's `listg -y` makes DOT of it"},
    {"mtx", "%%MatrixMarket", "Matrix Market; Graphviz's mm2gv makes DOT of it"},
    {"gexf", "<[^\\0]*<gexf|<gexf", "GEXF; export the edges as CSV"},
    {"paj", "\\*(Vertices|Network) ", "Pajek; export the edges as CSV"},
    {"tgf", "(\\d+ [a-z].*\\n)+#\\n\\d+ \\d", "TGF; give the edges alone"},
    {"xcsp", "<[^\\0]*<instance|<instance", "XCSP; write the model as a .csp file"},
};

bool source_from_file(Source *source, BtModel *model, const char *path)
{
    const char *text = bt_read_text(model, path);

    if (!text)
        return false;
    source_from_text(source, model, g_str_equal(path, "-") ? "stdin" : path, text);

    const char *start = source->text + strspn(source->text, " \t\n");
    const Span top = {start, start + strnlen(start, OPENING_BYTES)};

    for (size_t index = 0; index < G_N_ELEMENTS(foreign); index++) {
        g_autofree char *extension = g_strdup_printf("\\.(%s)$", foreign[index].extension);
        g_autofree char *opening = g_strdup_printf("^(%s)", foreign[index].opening);

        if (span_has(span_of(path), extension) || span_has(top, opening))
            return source_refuse(source, start, "backtrack does not read %s", foreign[index].what);
    }
    return true;
}

void source_join_lines(Source *source)
{
    if (!strchr(source->text, '\\'))
        return;

    char *joined = BT_NEW(source->model, char, strlen(source->text) + 1), *to = joined;
    int owed =
        0; /* line ends, which go after the joined line so that later ones keep their number */

    for (const char *at = source->text; *at; at++) {
        if (at[0] == '\\' && (at[1] == '\n' || !at[1])) {
            *to++ = ' ';
            if (at[1]) {
                at++;
                owed++;
            }
            continue;
        }
        *to++ = *at;
        if (*at == '\n') {
            memset(to, '\n', owed);
            to += owed;
            owed = 0;
        }
    }
    source->text = joined;
}

bool names_a_file(const char *word)
{
    return g_str_equal(word, "-") || g_file_test(word, G_FILE_TEST_EXISTS);
}

static const char *line_start(const Source *source, const char *at)
{
    while (at > source->text && at[-1] != '\n')
        at--;
    return at;
}

char *source_place(const Source *source, const char *at)
{
    const char *start = line_start(source, at);

    return g_strdup_printf("%s:%d:%ld", source->name,
                           span_count((Span){source->text, start}, "\n") + 1,
                           g_utf8_strlen(start, at - start) + 1);
}

/* Appends up to `limit` characters, with none that would upset a terminal. */
static void append_printable(GString *text, Span span, int limit)
{
    const char *at = span.start;

    for (; at < span.end && limit > 0; at = g_utf8_next_char(at), limit--) {
        const gunichar character = *at == '\t' || *at == '\n' ? ' ' : g_utf8_get_char(at);

        g_string_append_unichar(text, g_unichar_iscntrl(character) ? '?' : character);
    }
    if (at < span.end)
        g_string_append(text, "...");
}

static void append_caret(GString *text, const Source *source, const char *at)
{
    const char *start = line_start(source, at);

    if (g_utf8_strlen(start, at - start) > CONTEXT_CHARACTERS)
        start = g_utf8_offset_to_pointer(at, -CONTEXT_CHARACTERS);
    g_string_append(text, "\n    ");
    append_printable(text, (Span){start, line_end(at)}, 2 * CONTEXT_CHARACTERS);
    g_string_append(text, "\n    ");
    for (; start < at; start = g_utf8_next_char(start)) {
        const gunichar character = g_utf8_get_char(start);

        if (!g_unichar_iszerowidth(character))
            g_string_append(text, g_unichar_iswide(character) ? "  " : " ");
    }
    g_string_append_c(text, '^');
}

bool source_report(const Source *source, bool refuses, const char *at, const char *format, ...)
{
    g_autofree char *place = source_place(source, at);
    g_autoptr(GString) message = g_string_new(NULL);
    va_list arguments;

    va_start(arguments, format);
    g_string_append_vprintf(message, format, arguments);
    va_end(arguments);
    if (refuses && source->shows_caret)
        append_caret(message, source, at);
    if (source->held)
        *source->held =
            bt_own(source->model, g_strdup_printf("%s: %s", place, message->str), g_free);
    else
        (refuses ? bt_refuse : bt_warn)(source->model, "%s: %s", place, message->str);
    return false;
}

const char *source_quote(const Source *source, Span span)
{
    GString *text = g_string_new("'");

    append_printable(text, span, QUOTED_CHARACTERS);
    g_string_append_c(text, '\'');
    return bt_own(source->model, g_string_free(text, FALSE), g_free);
}

char *source_name(const Source *source, const char *at, Span span)
{
    const char *next = span.start;

    while (next < span.end && !g_unichar_iscntrl(g_utf8_get_char(next)))
        next = g_utf8_next_char(next);
    if (span_length(span) == 0)
        source_refuse(source, at, "a name is missing");
    else if (span_length(span) > MAX_NAME_BYTES)
        source_refuse(source, at, "a name may be at most %d bytes long", MAX_NAME_BYTES);
    else if (next < span.end)
        source_refuse(source, at, "a name cannot hold a control character");
    else
        return g_utf8_normalize(span.start, span_length(span), G_NORMALIZE_NFC);
    return NULL;
}

bool source_next_line(const Source *source, Span *line)
{
    if (line->start && !*line->end)
        return false;
    line->start = line->start ? line->end + 1 : source->text;
    line->end = line_end(line->start);
    return true;
}

bool is_one_of(const char *at, const char *characters)
{
    if ((guchar)*at < 0x80)
        return is_ascii_among(*at, characters);
    return g_utf8_strchr(characters, -1, g_utf8_get_char(g_utf8_prev_char(at + 1))) != NULL;
}

Span span_trim(Span span, const char *characters)
{
    while (span.start < span.end && is_one_of(span.start, characters))
        span.start++;
    while (span.start < span.end && is_one_of(span.end - 1, characters))
        span.end--;
    return span;
}

int span_count(Span span, const char *characters)
{
    int count = 0;

    for (const char *at = span.start; at < span.end; at++)
        count += is_one_of(at, characters);
    return count;
}

bool span_only(Span span, const char *characters)
{
    return span_length(span_trim(span, characters)) == 0;
}

bool spans_match(Span one, Span other)
{
    return span_length(one) == span_length(other) &&
           memcmp(one.start, other.start, span_length(one)) == 0;
}

bool span_starts(Span span, const char *prefix)
{
    const size_t length = strlen(prefix);

    return (size_t)span_length(span) >= length &&
           g_ascii_strncasecmp(span.start, prefix, length) == 0;
}

bool span_is(Span span, const char *word)
{
    return (size_t)span_length(span) == strlen(word) && span_starts(span, word);
}

bool span_has(Span span, const char *pattern)
{
    g_autofree char *text = g_strndup(span.start, span_length(span));

    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

bool span_to_number(Span span, gint64 *number)
{
    gint64 value = 0;

    if (span_length(span) == 0 || span_length(span) > 18)
        return false;
    for (const char *at = span.start; at < span.end; at++) {
        if (!g_ascii_isdigit(*at))
            return false;
        value = value * 10 + (*at - '0');
    }
    *number = value;
    return true;
}
