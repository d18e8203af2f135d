/* Edge lists and CSV: two vertices to a row. The difficulty is all at the top, where a title, a
 * header or a count can look just like an edge. */
#include "readers/graph/reader.h"

enum { MAX_TITLE_ROWS = 10, SHORTEST_TWIN = 4, WORDS_IN_A_SENTENCE = 3 };

/* Where the two vertices stand. */
typedef struct {
    const Row *header; /* or NULL */
    int from, to;
} EdgeColumns;

/* The headings of the two columns, each alone or as in source_id. */
#define FROM_HEADING "^((source|from|src|start|tail|origin|fromnodeid)([ _]|$)|u$)"
#define TO_HEADING "^((target|to|dst|dest|destination|end|head|tonodeid)([ _]|$)|v$)"

/* Has another row this field? With `extra`, one that starts so and is at least that much longer. */
static bool recurs(const Table *table, const Row *own, Span name, int extra)
{
    for (const Row *row = table->rows; row < table->rows + table->row_count; row++)
        for (const Span *field = row->fields; field < row->fields + row->count; field++)
            if (row != own && span_length(*field) >= span_length(name) + extra &&
                spans_match(name, extra ? (Span){field->start, field->start + span_length(name)}
                                        : *field))
                return true;
    return false;
}

/* city1,city2 or exam_a,exam_b; but not above city3, where they are vertices like the rest. */
static bool are_twins(const Table *table, const Row *row, Span one, Span other)
{
    const Span stem = {one.start, one.end - 1};

    return span_length(one) >= SHORTEST_TWIN && strchr("1aA", *stem.end) &&
           span_length(other) == span_length(one) && other.end[-1] == *stem.end + 1 &&
           spans_match(stem, (Span){other.start, other.end - 1}) && !recurs(table, row, stem, 1);
}

/* A flow network has a vertex called source, but it recurs. */
static bool is_header(const Table *table, const Row *row, EdgeColumns *columns)
{
    int from = row_find(*row, FROM_HEADING), to = row_find(*row, TO_HEADING);

    if (MIN(from, to) < 0) {
        to = row_find(*row, "^(" NEIGHBOUR_HEADINGS ")s?([ _]|$)");
        for (int column = 1; column < MIN(row->count, MAX_TITLE_ROWS); column++)
            if (to < 1 && are_twins(table, row, row->fields[column - 1], row->fields[column]))
                to = column;
        from = to - 1;
    }
    /* u v is a header only as the first row. */
    if (from < 0 || (row > table->rows && span_length(row->fields[from]) == 1) ||
        recurs(table, row, row->fields[from], 0) || recurs(table, row, row->fields[to], 0))
        return false;
    *columns = (EdgeColumns){row, MIN(from, to), MAX(from, to)};
    return true;
}

static bool names_a_vertex(const Table *table, const Row *row)
{
    for (int column = 0; column < MIN(row->count, 2); column++)
        if (!graph_is_number(row->fields[column]) && recurs(table, row, row->fields[column], 0))
            return true;
    return false;
}

bool graph_is_past_title(const Table *table, const Row *row, G_GNUC_UNUSED const void *unused)
{
    int words = 0;

    for (Span word = {0}; line_next_word(row->line, " \t", &word);)
        words += is_word(word) && span_count(span_trim(word, ",;"), ",;|" DASHES) == 0;
    return words < WORDS_IN_A_SENTENCE || table->row_count == 1 || table->title.start ||
           (row->count > 1 && *row->fields->end != ' ') || names_a_vertex(table, row);
}

/* The highest vertex from this row down, or -1 unless all are numbers. */
static gint64 highest_number(const Table *table, const Row *row, EdgeColumns columns, int *lowest)
{
    gint64 highest = 0, number;

    *lowest = 1;
    for (; row < table->rows + table->row_count; row++) {
        for (int column = columns.from; column <= MIN(row->count - 1, columns.to);
             column += columns.to - columns.from) {
            if (!span_to_number(without_point_zero(row->fields[column]), &number))
                return -1;
            highest = MAX(highest, number);
            *lowest = number == 0 ? 0 : *lowest;
        }
    }
    return highest;
}

/* Is a row of two numbers those of the vertices and the edges, and not itself an edge? As one, it
 * would join the last vertex to another. */
static bool gives_counts(const Table *table, const Row *row, gint64 highest, int lowest)
{
    gint64 vertices = 0, edges = 0;

    span_to_number(row->fields[0], &vertices);
    span_to_number(row->fields[1], &edges);
    if (row[1].count > 2 || row[1].count == 0)
        return true;
    if (highest >= vertices + lowest || edges < table->row_count - 1)
        return false;
    return edges == table->row_count - 1 || edges >= vertices || highest < vertices;
}

/* Above edges stand titles and a header; and above edges in numbers, any words, and counts. */
static bool is_edge(const Table *table, const Row *row, const void *data)
{
    const EdgeColumns *columns = data;
    const bool has_no_top = g_strcmp0(bt_text(table->source->model, "headings"), "none") == 0;
    const Row *numbers = row + 1;
    int lowest = 1;

    if (columns->header)
        return row > columns->header ||
               (row < columns->header && row->count > 1 && names_a_vertex(table, row));
    if (has_no_top || table->row_count == 1)
        return !(row->count == 1 && row_could_be_size(*row) && table->size_count == 0) ||
               has_no_top;
    while (numbers < row + MIN(table->row_count - 1, MAX_TITLE_ROWS) && is_word(numbers->fields[0]))
        numbers++;

    const gint64 highest = highest_number(table, numbers, *columns, &lowest);
    gint64 number = 0;

    if (highest < 0 && table->size_count == 0 && row_could_be_size(*row) &&
        is_word(row[1].fields[0]))
        return recurs(table, row, row->fields[0], 0) ||
               recurs(table, row, field_at(*row, row->count - 1), 0);
    if (highest < 0 || table->size_count == 2)
        return graph_is_past_title(table, row, NULL);
    if (!row_could_be_size(*row))
        return graph_is_number(row->fields[0]) || names_a_vertex(table, row) ||
               (row->count == 2 && row[1].count > 1 &&
                (graph_is_number(row->fields[1]) || numbers > row + 1));
    if (row->count == 2)
        return table->size_count > 0 || !gives_counts(table, row, highest, lowest);
    /* The number of edges may have a line of its own. */
    span_to_number(row->fields[0], &number);
    return table->size_count > 0 && number != table->row_count - 1;
}

/* The counts make the vertices 1 to n, or 0 to n - 1. */
static bool add_counted(GraphBuilder *builder, EdgeColumns columns)
{
    const Table *table = &builder->table;
    const Source *source = &builder->source;
    gint64 vertices = 0, edges = table->row_count;
    int lowest = 1;
    const gint64 highest = highest_number(table, table->rows, columns, &lowest);

    builder->has_decimals &= highest < 0; /* they are not only in the weights */
    if (table->size_count == 0)
        return true;

    const char *at = table->sizes[0].start;

    span_to_number(table->sizes[0], &vertices);
    span_to_number(table->sizes[1], &edges);
    if (edges != table->row_count && 2 * edges != table->row_count)
        return source_refuse(source, at,
                             "this counts %" G_GINT64_FORMAT " edges, but %d follow; is the file "
                             "cut short? If it is itself an edge, give headings=none",
                             edges, table->row_count);
    if (highest < 0)
        return true; /* the names are counted when they have been read */
    if (highest >= vertices + lowest)
        return source_refuse(source, at,
                             "this says how many vertices there are, but those below do not keep "
                             "to it; if it is itself a vertex, give headings=none");
    if (table->size_count == 2 && !memchr(at, '\n', table->sizes[1].start - at) &&
        table->width == 2 && edges < vertices && lowest == 1 && !bt_text(source->model, "headings"))
        return source_refuse(source, at,
                             "this could be the numbers of vertices and edges, or an edge: give "
                             "headings=row if the numbers, or headings=none");
    return graph_add_numbered(builder, at, lowest, vertices);
}

static bool read_top(GraphBuilder *builder, EdgeColumns *columns)
{
    Table *table = &builder->table;
    const Row *end = table->rows + MIN(table->row_count, MAX_TITLE_ROWS);

    for (const Row *row = table->rows; row < end && !columns->header; row++)
        is_header(table, row, columns);
    if (g_strcmp0(bt_text(builder->source.model, "headings"), "none") == 0)
        *columns = (EdgeColumns){.to = 1};
    if (!columns->header && headings_include(table, "row") && !row_could_be_size(*table->rows))
        columns->header = table->rows;
    if (!table_read_top(table, is_edge, columns))
        return false;
    if (columns->header && table->rows < columns->header)
        return source_refuse(&builder->source, table->rows->line.start,
                             "this edge stands above the header; if it is a title, start it with "
                             "#, and if there is no header, give headings=none");
    return add_counted(builder, *columns);
}

/* Without a header, a row is two vertices and perhaps a weight, or a vertex alone. `width` is that
 * of the edges so far. */
static bool check_bare_row(const Source *source, Row row, int *width)
{
    const Span first = row.fields[0];

    if (span_length(first) > 0 && first.end[-1] == ':')
        return source_refuse(source, first.start,
                             "give one edge to a line, or make every line an adjacency list "
                             "without weights, as in a: b c");
    if (row.count == 1)
        return span_count(first, " \t,;") == 0 || strspn(first.end, "\"',;") > 0 ||
               source_refuse(source, first.start,
                             "this line lacks the separator of the others; if it is a title, start "
                             "it with #, and if it is one vertex, put it in quotes");
    /* NetworkX writes an edge's attributes as {...}. */
    if (row.count > 2 && span_starts(row.fields[2], "{"))
        return true;
    if (row.count > 3 || (row.count == 3 && !graph_is_number(row.fields[2])))
        return source_refuse(source, row.fields[2].start,
                             "expected two vertices to a line, but here is %s (start a title with "
                             "#, name extra columns in a header such as source,target,label, or "
                             "give as=adjlist for lists of neighbours)",
                             source_quote(source, row.fields[2]));
    if (*width != 0 && row.count != *width)
        return source_refuse(source, first.start,
                             "this line has %d fields, but those above have %d (give as=adjlist "
                             "for lists of neighbours)",
                             row.count, *width);
    *width = row.count;
    return true;
}

static bool share_a_line(const Row *row, const Row *next)
{
    return !memchr(row->fields->start, '\n', next->fields->start - row->fields->start);
}

/* Drops the dash from "a - b" and "- a b", and refuses what brackets have made to look like edges.
 */
static bool tidy_rows(GraphBuilder *builder)
{
    const Source *source = &builder->source;
    Table *table = &builder->table;
    Row *rows = BT_NEW(source->model, Row, table->row_count);
    bool are_paired = table->row_count > 2 && table->row_count % 2 == 0;

    table->rows = memcpy(rows, table->rows, table->row_count * sizeof(Row));
    for (int index = 0; index < table->row_count; index++) {
        Row *row = &rows[index];
        const char *before =
            span_trim((Span){source->text, row->fields->start}, " \t\"'" OPENERS).end;

        if (index > 0 && before > source->text && before[-1] == '=' &&
            row->fields[0].start > before)
            return source_refuse(source, before, "a second list: give the edges alone");
        if (row->count > 2 && *row->fields->end == ' ' && span_only(row->fields[0], DASHES))
            *row = row_tail(*row);
        if (row->count > 2 && *row->fields->end == ' ' && span_only(row->fields[1], DASHES)) {
            Span *fields = BT_NEW(source->model, Span, --row->count);

            fields[0] = row->fields[0];
            memcpy(fields + 1, row->fields + 2, (row->count - 1) * sizeof(Span));
            row->fields = fields;
        }
        are_paired &= index == 0 || share_a_line(row - 1, row) == (index % 2 == 1);
    }
    return !are_paired || !builder->is_guess ||
           source_refuse(source, source->text,
                         "each line could be two edges (as=edges), or one between vertices named "
                         "by coordinates; put any such names in quotes");
}

static bool add_row(GraphBuilder *builder, Row row, EdgeColumns columns)
{
    const Span other_end = field_at(row, columns.to);
    int from, to;

    if (row.count <= columns.from)
        return source_refuse(&builder->source, row.line.start, "this row has no vertices");
    if (columns.header && row.count > columns.header->count)
        return source_refuse(&builder->source, row.fields[columns.header->count].start,
                             "this stands beyond the header's columns (give as=adjlist for lists "
                             "of neighbours)");
    if (!graph_add_vertex(builder, row.fields[columns.from], &from))
        return false;
    return span_length(other_end) == 0 || (graph_add_vertex(builder, other_end, &to) &&
                                           graph_add_edge(builder, row.line.start, from, to));
}

bool graph_read_edge_list(GraphBuilder *builder)
{
    const Table *table = &builder->table;
    EdgeColumns columns = {.to = 1};
    int width = 0;

    builder->fit = FIT_LIKELY;
    if (!tidy_rows(builder) || !read_top(builder, &columns))
        return false;
    if (columns.header && row_find(*columns.header, FROM_HEADING) >= 0)
        builder->fit = FIT_CERTAIN;
    for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
        if ((!columns.header || row->count == 1) &&
            !check_bare_row(&builder->source, *row, &width)) {
            builder->fit = FIT_POSSIBLE;
            return false;
        }
        if (!add_row(builder, *row, columns))
            return false;
    }
    if (table->size_count > 0 &&
        g_ascii_strtoll(table->sizes[0].start, NULL, 10) != builder->names->len)
        return source_refuse(&builder->source, table->sizes[0].start,
                             "this counts the vertices, but %u are named below; if it is itself "
                             "one, give headings=none",
                             builder->names->len);
    return builder->edges->len > 0 || builder->loop || table->size_count > 0 || columns.header ||
           !builder->is_guess ||
           source_refuse(&builder->source, table->rows->line.start,
                         "no line is an edge, such as a b; if each is a vertex, give as=edges");
}
