/* Edges written with dashes, as on the command line: a-b,b-c. A longer path, a-b-c-a, gives an edge
 * for each dash, and a name alone is a vertex. */
#include "readers/graph/reader.h"

static bool has_dash(Span field)
{
    return span_count(span_trim(field, DASHES), DASHES) > 0;
}

static bool read_path(GraphBuilder *builder, Span path)
{
    int previous = -1, vertex;

    if (is_one_of(path.start, DASHES) || is_one_of(path.end - 1, DASHES))
        return source_refuse(&builder->source, path.start, "%s lacks a vertex: an edge is a-b",
                             source_quote(&builder->source, path));
    for (Span name = {0}; line_next_word(path, DASHES, &name); previous = vertex) {
        if (*name.start == '>')
            return source_refuse(&builder->source, name.start,
                                 "write a-b here, or give each arrow a line of its own");
        if (!graph_add_vertex(builder, span_trim(name, " \t"), &vertex) ||
            (previous >= 0 && !graph_add_edge(builder, name.start, previous, vertex)))
            return false;
    }
    return true;
}

/* "a-b c-d" is two edges, but "New York-Boston" and "a - b" are one. */
static bool is_several(Span item)
{
    for (Span word = {0}; line_next_word(item, " \t", &word);)
        if (!has_dash(word))
            return false;
    return true;
}

bool graph_read_paths(GraphBuilder *builder)
{
    for (Span line = {0}; source_next_line(&builder->source, &line);) {
        const char *remark = g_strstr_len(line.start, span_length(line), " # ");
        const Span items = {line.start, remark ? remark : line.end};

        if (builder->table.rows && line.end < builder->table.rows->line.start)
            continue; /* a title */

        for (Span field = {0}; !line_is_comment(line) && line_next_word(items, ",;", &field);) {
            const Span item = field_content(field);
            const char *gaps = is_several(item) ? " \t" : "";

            for (Span path = {0}; line_next_word(item, gaps, &path);)
                if (!read_path(builder, path))
                    return false;
        }
    }
    return true;
}

/* Does an edge end where another starts? Names such as CS-101 seldom would, if read as edges. */
static bool joins_up(const GraphBuilder *builder)
{
    const ListedEdge *edges = (void *)builder->edges->data;
    g_autofree bool *starts = g_new0(bool, builder->names->len + 1);
    bool joins = false;

    for (guint index = 0; index < builder->edges->len; index++)
        starts[edges[index].from] = true;
    for (guint index = 0; index < builder->edges->len; index++)
        joins |= starts[edges[index].to];
    return joins;
}

/* Names have dashes too, so rows such as "a-b,c-d", "a-b 3" and "New York-Boston" have rivals. */
bool graph_read_dashes(GraphBuilder *builder)
{
    if (!table_read_top(&builder->table, graph_is_past_title, NULL))
        return false;

    const Row *rows = builder->table.rows, *end = rows + builder->table.row_count;
    int with_dash = 0, with_plain = 0, spaced = 0, pairs = 0, weighted = 0;

    for (const Row *row = rows; row < end; row++) {
        int dashed = 0;

        for (int column = 0; column < row->count; column++)
            dashed += has_dash(row->fields[column]);
        with_dash += dashed > 0;
        with_plain += row->count > MAX(dashed, 1);
        spaced += dashed > 0 && dashed < row->count && *row->fields->end == ' ';
        pairs += row->count == 2;
        weighted += row->count == 2 && has_dash(row->fields[0]) && graph_is_number(row->fields[1]);
    }

    const bool is_one_line = end - rows == 1 && !(weighted && spaced);
    const bool has_weights =
        weighted > 0 && weighted == with_dash && weighted == with_plain && !is_one_line;

    if (builder->is_guess &&
        (with_dash == 0 || (with_plain > spaced && !has_weights && !is_one_line)))
        return false;
    if (is_one_line || (with_plain == 0 && pairs < end - rows))
        builder->fit = FIT_CERTAIN;
    for (const Row *row = rows; has_weights && row < end; row++)
        if (!read_path(builder, row->fields[0]))
            return false;
    if (!has_weights && !graph_read_paths(builder))
        return false;
    if (!builder->fit)
        builder->fit = joins_up(builder) && (has_weights || !spaced) ? FIT_LIKELY : FIT_POSSIBLE;
    return true;
}
