/* The DIMACS format: comments "c ...", one header "p edge VERTICES EDGES", and edges "e 1 2". A
 * file of shortest paths has "p sp" and arcs "a 1 2 LENGTH". */
#include "readers/graph/reader.h"

enum { WORDS = 4 };

/* The first words of a line. Those that it lacks are empty, at its end. */
static void split(Span line, Span words[WORDS])
{
    Span word = {0};

    for (int index = 0; index < WORDS; index++) {
        line_next_word(line, " \t", &word);
        words[index] = word;
    }
}

static bool is_comment(Span line, const Span *words)
{
    return span_length(words[0]) == 0 || span_starts(words[0], "c") || line_is_comment(line);
}

/* A table may have vertices called c, e and p, so it takes "p edge", or a first line such as
 * "p col 3 1" or "e 1 2", to tell. */
bool graph_is_dimacs(const Source *source)
{
    bool is_first = true;
    Span words[WORDS];

    for (Span line = {0}; source_next_line(source, &line);) {
        split(line, words);
        if (is_comment(line, words))
            continue;
        if ((span_is(words[0], "p") && span_is(words[1], "edge")) ||
            (is_first && span_has(line, "^\\s*(p\\s+[a-z]+|e)\\s+\\d+\\s+\\d+")))
            return true;
        is_first = false;
    }
    return false;
}

static bool read_header(GraphBuilder *builder, const Span *words, gint64 *stated_edges)
{
    gint64 vertices;

    if (!(span_starts(words[1], "edge") || span_is(words[1], "col") || span_is(words[1], "sp")) ||
        !span_to_number(words[2], &vertices) || !span_to_number(words[3], stated_edges))
        return source_refuse(&builder->source, words[0].start, "expected 'p edge VERTICES EDGES'");
    builder->is_one_way = span_is(words[1], "sp");
    return graph_add_numbered(builder, words[2].start, 1, vertices);
}

bool graph_join_numbered(GraphBuilder *builder, const char *at, const Span ends[2])
{
    gint64 numbers[2];

    for (int end = 0; end < 2; end++) {
        if (span_length(ends[end]) == 0)
            return source_refuse(&builder->source, ends[end].start, "an edge needs two vertices");
        if (!span_to_number(ends[end], &numbers[end]) || numbers[end] < 1 ||
            numbers[end] > builder->names->len)
            return source_refuse(&builder->source, ends[end].start,
                                 "%s is not a vertex: the header says that they are 1 to %u",
                                 source_quote(&builder->source, ends[end]), builder->names->len);
    }
    return graph_add_edge(builder, at, (int)numbers[0] - 1, (int)numbers[1] - 1);
}

/* Some files list each edge both ways and count it once, and some do the reverse. A small file may
 * also have been cut exactly in half. */
static bool count_is_met(const GraphBuilder *builder, gint64 stated)
{
    enum { MANY_EDGES = 100 };
    const gint64 vertices = builder->names->len, edges = graph_count_edges(builder);

    return stated == edges ||
           (stated == 2 * edges && (edges >= MANY_EDGES || stated > vertices * (vertices - 1) / 2));
}

bool graph_read_dimacs(GraphBuilder *builder)
{
    const Source *source = &builder->source;
    const char *header = NULL;
    gint64 stated = 0, listed = 0;
    Span words[WORDS];

    for (Span line = {0}; source_next_line(source, &line);) {
        split(line, words);
        /* The optional lines: weights (n), geometry (d, v) and a generator's settings (x). */
        if (is_comment(line, words) ||
            (span_length(words[0]) == 1 && span_only(words[0], "ndvxNDVX")))
            continue;
        if (span_is(words[0], "p") && !header) {
            if (!read_header(builder, words, &stated))
                return false;
            header = words[3].start;
        } else if (span_is(words[0], builder->is_one_way ? "a" : "e") && header) {
            if (!graph_join_numbered(builder, words[0].start, words + 1))
                return false;
            listed++;
        } else {
            return source_refuse(source, words[0].start, "expected %s or a comment 'c ...', not %s",
                                 header ? "an edge 'e 1 2'" : "the header 'p edge VERTICES EDGES'",
                                 source_quote(source, line));
        }
    }
    builder->loop = NULL; /* the published chromatic numbers pass over loops */
    return stated == listed || count_is_met(builder, stated) ||
           source_refuse(source, header,
                         "the header says %" G_GINT64_FORMAT " edges, but the file lists "
                         "%" G_GINT64_FORMAT "; if it is not cut short, correct the header",
                         stated, listed);
}
