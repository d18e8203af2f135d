#include "readers/text/fields.h"

enum { LONGEST_NUMBER = 40 };

bool line_next_word(Span line, const char *gaps, Span *word)
{
    const char *at = word->start ? word->end : line.start;

    while (at < line.end && is_one_of(at, gaps))
        at++;
    word->start = at;
    while (at < line.end && !is_one_of(at, gaps))
        at++;
    word->end = at;
    return word->start < word->end;
}

const char *closing_quote(const char *at, const char *end)
{
    for (at++; at < end; at++)
        if (*at == '"' && (at + 1 == end || *++at != '"'))
            return at - (*at != '"');
    return NULL;
}

bool line_next_field(Span line, const char *separators, Span *field)
{
    if (field->start && field->end == line.end)
        return false;
    field->start = field->start ? field->end + 1 : line.start;
    for (field->end = field->start; field->end < line.end; field->end++) {
        const bool opens =
            *field->end == '"' && field->end == field->start + strspn(field->start, " ");
        const char *closing = opens ? closing_quote(field->end, line.end) : NULL;

        if (closing)
            field->end = closing;
        else if (is_ascii_among(*field->end, separators))
            break;
    }
    return true;
}

Span field_content(Span field)
{
    field = span_trim(field, " \t");
    if (span_length(field) >= 2 && *field.start == '"' && field.end[-1] == '"')
        return span_trim((Span){field.start + 1, field.end - 1}, " \t");
    return field;
}

Span without_quotes(Span name)
{
    const bool is_quoted = span_length(name) >= 2 && *name.start == '\'' && name.end[-1] == '\'';

    return is_quoted ? (Span){name.start + 1, name.end - 1} : field_content(name);
}

bool is_missing(Span field)
{
    for (const char *const *word = BT_WORDS("", "na", "n/a", "#n/a", "nan", "none", "null"); *word;
         word++)
        if (span_is(field, *word))
            return true;
    return false;
}

Span without_point_zero(Span field)
{
    for (const char *const *ending = BT_WORDS(".0", ".00"); *ending; ending++) {
        const Span whole = {field.start, field.end - MIN(span_length(field), (int)strlen(*ending))};

        if (span_is((Span){whole.end, field.end}, *ending) && span_length(whole) > 0 &&
            span_only(whole, "-" DIGITS))
            return whole;
    }
    return field;
}

bool span_to_real(Span field, double *number)
{
    gint64 whole = 0;

    if (span_to_number(field, &whole)) { /* most are, and this is ten times as fast */
        *number = (double)whole;
        return true;
    }

    char text[LONGEST_NUMBER + 1] = "", *end;

    if (span_length(field) == 0 || span_length(field) > LONGEST_NUMBER)
        return false;
    memcpy(text, field.start, span_length(field));
    if (g_str_equal(text, "∞"))
        g_strlcpy(text, "inf", sizeof text);
    *number = g_ascii_strtod(g_strdelimit(text, ",", '.'), &end);
    return *end == '\0' && !strpbrk(text, "xXaA"); /* neither hexadecimal nor NaN */
}

Span without_assignment(Span line)
{
    const char *equals = memchr(line.start, '=', span_length(line));
    const bool is_assigned = equals && span_count((Span){line.start, equals}, ",;" OPENERS) == 0;
    Span value = span_trim(is_assigned ? (Span){equals + 1, line.end} : line, " ");

    if (span_starts(value, "array(") || span_starts(value, "np.array("))
        value.start = strchr(value.start, '(');
    else if (!is_assigned)
        return line;
    return span_length(value) > 0 && strchr(OPENERS, *value.start) ? value : line;
}

bool line_is_comment(Span line)
{
    line = span_trim(line, " \t");
    return span_starts(line, "#") || span_starts(line, "%") || span_starts(line, "//") ||
           span_starts(line, "sep=");
}

bool line_is_rule(Span line)
{
    enum { FIRST_BOX_CHARACTER = 0x2500, LAST_BOX_CHARACTER = 0x257F };
    bool has_stroke = false, follows_dash = false;

    for (const char *at = line.start; at < line.end; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const bool draws_box = character >= FIRST_BOX_CHARACTER && character <= LAST_BOX_CHARACTER;
        const bool is_dash = is_one_of(at, DASHES "=");

        if (!draws_box && !is_dash && !strchr("+|*:.' \t,;", *at))
            return false;
        has_stroke |= (is_dash && follows_dash) || (draws_box && !is_one_of(at, BARS));
        follows_dash = is_dash || *at == '+';
    }
    return has_stroke;
}
