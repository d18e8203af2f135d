/* Cutting a line into words, or into the fields of a spreadsheet's row. */
#include "text/fields.h"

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

bool line_next_field(Span line, const char *separators, Span *field)
{
    bool quoted = false;

    if (field->start && field->end == line.end)
        return false;
    field->start = field->start ? field->end + 1 : line.start;
    for (field->end = field->start; field->end < line.end; field->end++) {
        if (*field->end == '"')
            quoted = !quoted;
        else if (!quoted && strchr(separators, *field->end))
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

bool line_is_comment(Span line)
{
    line = span_trim(line, " \t");
    return span_starts(line, "#") || span_starts(line, "%") || span_starts(line, "//") ||
           span_starts(line, "sep=");
}
