#include "readers/text/rows.h"

enum { SAMPLED_LINES = 1000, SEARCHED_FIELDS = 50 };

typedef struct {
    const Source *source;
    const char *end; /* of its text */
    Dialect dialect;
    bool has_names; /* the last line starts with a letter, or all look like comments */
    GArray *fields; /* Span */
    GArray *rows;   /* without their fields, until that array has stopped growing */
} Splitter;

static bool is_whole(const Splitter *splitter, Span line)
{
    return splitter->dialect.is_whole && splitter->dialect.is_whole(line, splitter->dialect.data);
}

/* In a spreadsheet, # may head the first column, and #1 may be a name among others. */
static bool starts_with_number_sign(const Splitter *splitter, Span line)
{
    if (*line.start != '#')
        return false;

    const size_t digits = strspn(line.start + 1, DIGITS);
    const char *after = line.start + 1 + digits;

    return (*after == ',' || *after == ';' || (*after == '\t' && digits > 0)) &&
           !span_only(line, "#,;\t ") && (digits == 0 || splitter->has_names);
}

static bool is_skipped(const Splitter *splitter, Span line)
{
    if (line_is_comment(line))
        return !starts_with_number_sign(splitter, line) && !is_whole(splitter, line);
    return (span_only(line, " \t,;\"" BRACKETS) || line_is_rule(line)) && !is_whole(splitter, line);
}

static bool ends_with_a_name(const Source *source)
{
    bool is_name = true;

    for (Span line = {0}; source_next_line(source, &line);)
        if (g_ascii_isalnum(*line.start))
            is_name = g_ascii_isalpha(*line.start);
    return is_name;
}

/* Steps `line`, which starts as {0}, to the next that has fields, less any remark. A line break in
 * quotes does not end it. */
static bool next_line(const Splitter *splitter, Span *line)
{
    const char *at = line->start ? line_end(line->end) : splitter->source->text;

    while (*at && is_skipped(splitter, (Span){at, line_end(at)}))
        at = *line_end(at) ? line_end(at) + 1 : splitter->end;
    *line = (Span){at, line_end(at)};
    if (is_whole(splitter, *line))
        return true;
    if (strcspn(at, "#\"\n") == (size_t)span_length(*line)) /* no remark, and no quotes */
        return *line->start != '\0';
    for (; *at && *at != '\n' && strncmp(at, " # ", 3) != 0; at++) {
        const bool opens = *at == '"' && (at == line->start || strchr(" \t,;|", at[-1]));
        const char *closing = opens ? closing_quote(at, splitter->end) : NULL;

        at = closing ? closing : at;
    }
    line->end = at;
    return *line->start != '\0';
}

/* As in "a b 0,5" or "0,5 7": spaces part the fields, and each comma is in a number. In
 * "Room 1,2" it is not. */
static bool has_decimal_commas(Span line)
{
    bool starts_with_number = false;
    int words = 0;

    for (Span word = {0}; line_next_word(line, " ", &word); words++) {
        const bool is_number = word.end[-1] != ',' && span_to_real(word, &(double){0});

        starts_with_number |= words == 0 && is_number;
        if (span_count(word, ",") > 0 && !(is_number && (words >= 2 || starts_with_number)))
            return false;
    }
    return words > 1 || span_count(line, ",") == 0;
}

static bool is_split_by(Span line, const char *separator)
{
    int filled = 0;

    if (!memchr(line.start, *separator, span_length(line)))
        return false;
    if (*separator == ',' && has_decimal_commas(line))
        return false;
    for (Span field = {0}; filled < 2 && line_next_field(line, separator, &field);)
        filled += !span_only(field, " \t\"");
    return filled == 2;
}

/* The one that splits the most lines, or NULL for spaces. A comma in a title or in a number does
 * not count for much against that. */
static const char *find_separator(const Splitter *splitter)
{
    static const char *const separators[] = {"\t", ";", "|", ","};
    const char *best = NULL;
    int most = 0;
    bool has_two_fields = false; /* on any line */

    for (size_t index = 0; index < G_N_ELEMENTS(separators); index++) {
        Span line = {0};
        int split = 0, lines = 0;

        for (int sampled = 0; sampled < SAMPLED_LINES && next_line(splitter, &line); sampled++) {
            split += is_split_by(line, separators[index]);
            lines += is_split_by(line, separators[index]) || is_split_by(line, " ");
        }
        has_two_fields |= lines > 0;
        if (split > most && 2 * split >= lines &&
            !strstr(splitter->dialect.row_ends, separators[index])) {
            most = split;
            best = separators[index];
        }
    }
    return has_two_fields ? best : ",";
}

/* A field that opens with a quote ends with its match, and no other field has a line break. */
static bool is_well_quoted(Span field)
{
    return span_starts(field, "\"") ? closing_quote(field.start, field.end) == field.end - 1
                                    : !memchr(field.start, '\n', span_length(field));
}

/* A line that was typed into a file that has another separator, as a size may be. */
static bool is_typed_with_spaces(Span line, const char *separator)
{
    return !is_split_by(line, separator) && is_split_by(line, " ") &&
           (*separator == '\t' || span_only(line, DIGITS " "));
}

static bool add_row(Splitter *splitter, Span line, const char *separator)
{
    const bool is_kept = is_whole(splitter, line);
    Row row = {.line = line};

    if (separator && *separator == '|' && span_starts(span_trim(line, " \t"), "|"))
        line.start = span_trim(line, " \t").start + 1;
    /* A few rows with commas may stand under more lines of words. */
    if (!separator && span_count(line, ",") > 2 && span_count(line, " \t") == 0)
        separator = ",";
    if (!separator || is_typed_with_spaces(line, separator)) {
        separator = " \t";
        line = span_trim(line, " \t,;");
    }
    for (Span field = {0}; line_next_field(line, separator, &field);) {
        const bool is_bare = span_number(field) >= 0; /* as most are, in a large file */
        const Span content = is_bare ? field : without_quotes(span_trim(field, " \t"));

        if (*separator == ' ' && span_length(field) == 0)
            continue;
        if (splitter->fields->len == MAX_FIELDS)
            return source_refuse(splitter->source, field.start,
                                 "a file may hold at most %d entries", MAX_FIELDS);
        if (!is_kept && !is_bare && !is_well_quoted(span_trim(field, " \t")))
            return source_refuse(splitter->source, field.start, "a quotation mark is not closed");
        g_array_append_val(splitter->fields, content);
        row.written++;
        if (span_length(content) > 0)
            row.count = row.written;
    }
    g_array_set_size(splitter->fields, splitter->fields->len - (row.written - row.count));
    if (row.count > 0 || is_kept)
        g_array_append_val(splitter->rows, row);
    return true;
}

/* A bracket is part of a field in "Congo (DRC)", and in the title "(a) Easy". */
static bool is_list(Span line)
{
    line = span_trim(line, " \t");
    return span_length(line) > 0 && strchr(OPENERS, *line.start) &&
           (strchr(BRACKETS, line.end[-1]) || span_count(line, CLOSERS) == 0 ||
            span_count(line, ",;") > 0);
}

static bool add_line(Splitter *splitter, Span line, const char *separator)
{
    const Span value = without_assignment(line);

    if (is_whole(splitter, line) || !is_list(value)) {
        for (Span row = {0}; line_next_word(line, splitter->dialect.row_ends, &row);)
            if (!add_row(splitter, row, separator))
                return false;
        return true;
    }
    for (Span row = {0}; line_next_word(value, BRACKETS, &row);) {
        if (span_only(row, " \t,;"))
            continue;
        if (!strchr(OPENERS, row.start[-1]) || strspn(row.end, OPENERS) > 0)
            return source_refuse(splitter->source, row.start,
                                 "expected rows such as (a, b); if a name starts with a bracket, "
                                 "put it in quotes");
        if (!add_row(splitter, span_trim(row, " \t,;"), separator))
            return false;
    }
    return true;
}

const GArray *source_rows(const Source *source, Dialect dialect)
{
    dialect.row_ends = dialect.row_ends ? dialect.row_ends : "";

    Splitter splitter = {source,
                         strchr(source->text, '\0'),
                         dialect,
                         ends_with_a_name(source),
                         g_array_sized_new(FALSE, FALSE, sizeof(Span), 1),
                         g_array_sized_new(FALSE, FALSE, sizeof(Row), 1)};
    const char *separator = find_separator(&splitter);

    bt_own(source->model, splitter.fields, (GDestroyNotify)g_array_unref);
    bt_own(source->model, splitter.rows, (GDestroyNotify)g_array_unref);
    for (Span line = {0}; next_line(&splitter, &line);)
        if (!add_line(&splitter, line, separator))
            return NULL;
    for (guint i = 0, first = 0; i < splitter.rows->len; i++) {
        Row *row = &g_array_index(splitter.rows, Row, i);

        row->fields = &g_array_index(splitter.fields, Span, first);
        first += (guint)row->count;
    }
    return splitter.rows;
}

Row row_tail(Row row)
{
    if (row.count == 0)
        return row;

    /* The line goes on after the field's closing quote, and the separator. */
    const char *rest = row.fields[0].end + strspn(row.fields[0].end, "\"'") + 1;

    return (Row){
        {MIN(rest, row.line.end), row.line.end}, row.fields + 1, row.count - 1, row.written - 1};
}

int row_find(Row row, const char *pattern)
{
    for (int column = 0; column < MIN(row.count, SEARCHED_FIELDS); column++)
        if (span_has(row.fields[column], pattern))
            return column;
    return -1;
}
