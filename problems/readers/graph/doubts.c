/* Names that may not be meant as vertices. Each has a second reading, so each is refused, unless
 * it is in quotes or the format has been named. */
#include "readers/graph/reader.h"

/* Longer than a label such as a, v1 or WA, and no number. */
static bool is_long_word(Span name)
{
    return span_length(name) > 2 && is_word(name);
}

/* What tables put in an empty cell, and lists before an item or at their end. */
static bool is_filler(Span name)
{
    return (is_no_edge(name) && !span_is(name, "x")) || span_is(name, "-1") ||
           span_only(name, "*•?");
}

/* Such as "NT, SA" or "a-b", whose first and last parts are vertices too. */
static bool is_several(const GraphBuilder *builder, Span name)
{
    Span first = {0}, last = {0};

    for (Span part = {0}; line_next_word(name, " ,;" DASHES, &part); last = part)
        if (!first.start)
            first = part;
    return first.start != last.start && graph_has_name(builder, first) &&
           graph_has_name(builder, last);
}

/* In "A: B and C" or "A: BC", there is no vertex "and" or "BC". */
static bool joins_neighbours(const GraphBuilder *builder, Span name)
{
    if (span_is(name, "and") || span_is(name, "&"))
        return true;
    for (const char *at = name.start; at < name.end; at = g_utf8_next_char(at))
        if (!graph_has_name(builder, span_character(at)))
            return false;
    return g_utf8_next_char(name.start) < name.end && is_word(name);
}

/* What else the vertex could be, or NULL. `words` of the graph's names are not numbers. */
static const char *other_reading(const GraphBuilder *builder, const Graph *graph, int vertex,
                                 int words)
{
    enum { FEW_WORDS = 2 };
    const Span name = span_of(graph->names[vertex]);
    const char *at = builder->places->pdata[vertex];
    const bool is_quoted = at > builder->source.text && strchr("\"'", at[-1]);
    const bool is_alone = graph_degree(graph, vertex) == 0 && builder->list_count == 0;

    if (vertex < builder->list_count && !builder->is_guess)
        return NULL;
    if (builder->list_count > 0 && vertex >= builder->list_count && joins_neighbours(builder, name))
        return "a way to list neighbours";
    if (!builder->is_guess && builder->list_count == 0)
        return NULL;

    const char *comma = strpbrk(name.start, ",;");

    if (is_several(builder, name) || (comma && comma[1] != ' ' && !is_quoted && is_word(name)))
        return "several";
    if (is_filler(name) && !is_quoted)
        return "a sign for nothing";
    if (line_is_comment(name) && !is_quoted)
        return "the start of a comment";
    if (graph_degree(graph, vertex) == 0 && !is_quoted &&
        (span_count(name, " ") > 1 || span_count(name, ":") > 0 || span_is(name, "end") ||
         span_is(name, "EOF")))
        return "a note, which needs a # before it";
    if (graph_degree(graph, vertex) > 1 || !is_long_word(name))
        return NULL;
    if (is_sum(name))
        return "a line of sums";
    if ((vertex == 0 && is_alone) || (words <= FEW_WORDS && 2 * words < graph->vertex_count))
        return "a title, which needs a # before it";
    return NULL;
}

/* What is left of a name without its letter case, letter width, final full stop or zero decimals.
 */
static char *folded_name(const char *name)
{
    double number;

    if (strpbrk(name, ".,+") && is_number(span_of(name), &number) && number == floor(number))
        return g_strdup_printf("%.0f", number);

    const Span bare = span_trim(span_of(name), ".");
    g_autofree char *plain = g_utf8_normalize(bare.start, span_length(bare), G_NORMALIZE_NFKC);

    return g_utf8_casefold(plain, -1);
}

bool graph_check_names(const GraphBuilder *builder, const Graph *graph, const char *as)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int words = 0;

    if (graph->numbers || builder->has_exact_names)
        return true;
    for (int vertex = 0; vertex < graph->vertex_count; vertex++)
        words += !is_number(span_of(graph->names[vertex]), NULL);
    for (int vertex = 0; vertex < graph->vertex_count; vertex++) {
        const char *name = graph->names[vertex], *at = builder->places->pdata[vertex];
        const char *other = other_reading(builder, graph, vertex, words);
        char *folded = folded_name(name);
        const char *similar = g_hash_table_lookup(seen, folded);

        g_hash_table_insert(seen, folded, (char *)name);
        if (similar)
            return source_refuse(&builder->source, at,
                                 "'%s' and '%s' could be one vertex; if they are two, give as=%s",
                                 similar, name, as);
        if (other)
            return source_refuse(&builder->source, at,
                                 "'%s' could be a vertex or %s; if it is a vertex, give as=%s",
                                 name, other, as);
    }
    return true;
}
