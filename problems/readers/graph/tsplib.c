/* TSPLIB's graphs (.hcp): lines of KEYWORD : value, then EDGE_DATA_SECTION with an edge or a vertex
 * and its neighbours to a line. A -1 ends each list, and the section. */
#include "readers/graph/reader.h"

/* What follows the keyword on the line that starts with it, or NULL. */
static const char *after_keyword(const Source *source, const char *keyword)
{
    for (Span line = {0}; source_next_line(source, &line);) {
        Span word = {0};

        if (line_next_word(line, " \t:", &word) && span_is(word, keyword))
            return word.end;
    }
    return NULL;
}

bool graph_is_tsplib(const Source *source)
{
    return strstr(source->text, "_SECTION") && after_keyword(source, "DIMENSION");
}

bool graph_read_tsplib(GraphBuilder *builder)
{
    const Source *source = &builder->source;
    const char *dimension = after_keyword(source, "DIMENSION");
    const char *section = after_keyword(source, "EDGE_DATA_SECTION");
    const char *format = after_keyword(source, "EDGE_DATA_FORMAT");
    const char *fixed = strstr(source->text, "\nFIXED_EDGES");
    Span size = {0}, ends[2] = {{0}};
    gint64 count = 0;
    bool has_ended = false;

    if (fixed)
        return source_refuse(source, fixed + 1, "backtrack cannot keep to FIXED_EDGES");
    if (!section || !dimension || !line_next_word(span_of(dimension), " \t\n:", &size) ||
        !span_to_number(size, &count))
        return source_refuse(source, source->text,
                             "a TSPLIB graph needs a DIMENSION and an EDGE_DATA_SECTION; a file "
                             "of distances is for `tsp`");
    if (!graph_add_numbered(builder, size.start, 1, count))
        return false;

    const bool has_lists = format && span_has((Span){format, line_end(format)}, "ADJ_LIST");
    const Span data = span_of(section);

    while (line_next_word(data, " \t\n:", &ends[1]) && !span_is(ends[1], "EOF")) {
        const bool ends_list = span_is(ends[1], "-1") && (has_lists || !ends[0].start);

        has_ended = ends_list && !ends[0].start;
        if (ends[0].start && !ends_list && !graph_join_numbered(builder, ends[0].start, ends))
            return false;
        if (ends_list || (ends[0].start && !has_lists))
            ends[0] = (Span){0};
        else if (!ends[0].start)
            ends[0] = ends[1];
    }
    if (ends[0].start)
        return source_refuse(source, ends[0].start, "this edge or list has no end");
    return has_ended || span_is(ends[1], "EOF") ||
           source_refuse(source, ends[1].start, "the edges end with no -1; is the file cut short?");
}
