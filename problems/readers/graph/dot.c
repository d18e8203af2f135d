/* The DOT language, read by libcgraph. The text is scanned first, for what that library does not
 * guard against: {a b ...} -- {c d ...} makes edges by the million from a few lines, a second graph
 * is passed over in silence, and a string left open spoils the next file that it reads. */
#include "readers/graph/reader.h"

#include <cgraph.h>
#include <pthread.h>

enum { MAX_DOT_BYTES = 16 << 20, MAX_NESTING = 100 };

/* Past spaces and comments. It stops at a comment that is never closed. */
static const char *skip_gap(const char *at)
{
    for (;;) {
        const char *closing;

        if (g_ascii_isspace(*at))
            at++;
        else if (strncmp(at, "//", 2) == 0 || *at == '#')
            at += strcspn(at, "\n");
        else if (strncmp(at, "/*", 2) == 0 && (closing = strstr(at + 2, "*/")))
            at = closing + 2;
        else
            return at;
    }
}

static bool is_word_byte(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || byte == '.' || (guchar)byte > 127;
}

/* The end of the token that starts at `at`, or NULL if it is never closed. */
static const char *token_end(const char *at)
{
    if (*at == '"') {
        for (at++; *at && *at != '"'; at++)
            at += *at == '\\' && at[1];
        return *at ? at + 1 : NULL;
    }
    if (*at == '<') {
        for (int depth = 0; *at; at++)
            if ((depth += (*at == '<') - (*at == '>')) == 0)
                return at + 1;
        return NULL;
    }
    if (strncmp(at, "/*", 2) == 0)
        return NULL;
    if (strncmp(at, "--", 2) == 0 || strncmp(at, "->", 2) == 0)
        return at + 2;
    if (!is_word_byte(*at))
        return at + 1;
    while (is_word_byte(*at))
        at++;
    return at;
}

bool graph_is_dot(const Source *source)
{
    const char *at = skip_gap(source->text);
    Span word = {at, at};

    while (is_word_byte(*word.end))
        word.end++;
    return (span_is(word, "graph") || span_is(word, "digraph") || span_is(word, "strict")) &&
           !strchr("=:", *skip_gap(word.end)) && strchr(at, '{');
}

/* One pair of braces, as far as the prescan has read it. */
typedef struct {
    gint64 names;       /* how many it has held so far */
    gint64 left, right; /* the sizes of the groups on either side of the latest -- */
    bool joins;         /* the next name or group belongs to `right` */
} Subgraph;

/* Notes a name, or a group of `size` names. Gives the number of edges that it may make. */
static gint64 meet_group(Subgraph *subgraph, gint64 size)
{
    if (!subgraph->joins)
        subgraph->left = subgraph->right = 0;
    subgraph->joins = false;
    subgraph->names += size;
    subgraph->right += size;
    return subgraph->left * size;
}

static bool prescan(const Source *source)
{
    Subgraph subgraphs[MAX_NESTING + 1] = {{0}}, *subgraph = subgraphs;
    gint64 edges = 0;
    const char *at = skip_gap(source->text), *end;

    for (; *at; at = skip_gap(end)) {
        if (!(end = token_end(at)))
            return source_refuse(source, at, "this string or comment is not closed");
        if (*at == '{' && subgraph == &subgraphs[MAX_NESTING])
            return source_refuse(source, at, "braces may be nested at most %d deep", MAX_NESTING);
        if (*at == '{') {
            *++subgraph = (Subgraph){0};
        } else if (*at == '}' && subgraph > subgraphs) {
            subgraph--;
            edges += meet_group(subgraph, subgraph[1].names);
            if (subgraph == subgraphs && *skip_gap(end + (*end == ';')))
                return source_refuse(source, skip_gap(end), "a file may hold only one graph");
        } else if (*at == '-' && end == at + 2) {
            *subgraph = (Subgraph){subgraph->names, .left = subgraph->right, .joins = true};
        } else if (*at == ',') {
            subgraph->joins = true;
        } else if (is_word_byte(*at) || end > at + 1) {
            if (!span_is((Span){at, end}, "subgraph"))
                edges += meet_group(subgraph, 1);
        }
        if (edges > GRAPH_MAX_EDGES)
            return source_refuse(source, at, "a file may list at most %d edges", GRAPH_MAX_EDGES);
    }
    return true;
}

/* libcgraph keeps its parser and its error handler in global variables, so this must too. */
static pthread_mutex_t parser_lock = PTHREAD_MUTEX_INITIALIZER;
static char error_text[512];

static int note_error(char *text)
{
    g_strlcat(error_text, text, sizeof error_text);
    return 0;
}

/* Passes on libcgraph's first complaint, at the line that it names. */
static void refuse_syntax(const Source *source)
{
    const char *place = strstr(error_text, " in line ");
    const char *near = place ? strstr(place, " near '") : NULL;
    gint64 number = place ? g_ascii_strtoll(place + strlen(" in line "), NULL, 10) : 1;
    g_autofree char *detail = g_utf8_make_valid(near ? near : "", near ? strcspn(near, "\n") : 0);
    Span line = {0};

    while (source_next_line(source, &line) && number > 1)
        number--;
    if (strstr(error_text, "badly delimited number"))
        source_refuse(source, line.start, "DOT reads a name such as 1a as two; put it in quotes");
    else if (strstr(error_text, "memory exhausted"))
        source_refuse(source, line.start, "Graphviz cannot read so long a statement; split it");
    else
        source_refuse(source, line.start, "DOT syntax error%s", detail);
}

static Agraph_t *parse(const Source *source)
{
    pthread_mutex_lock(&parser_lock);

    const agusererrf handler = agseterrf(note_error);
    const agerrlevel_t level = agseterr(AGWARN);

    error_text[0] = '\0';
#ifdef HAVE_AGREADLINE
    agreadline(1); /* older releases go on counting lines from the last file */
#endif

    Agraph_t *dot = agmemread(source->text);

    /* After an error there may still be a graph, of what was read until then. */
    if (!dot || strstr(error_text, "Error") || strstr(error_text, "badly delimited number")) {
        refuse_syntax(source);
        if (dot)
            agclose(g_steal_pointer(&dot));
    }
    agreseterrors();
    agseterr(level);
    agseterrf(handler);
    pthread_mutex_unlock(&parser_lock);
    return dot;
}

static bool vertex_of(GraphBuilder *builder, Agnode_t *node, int *vertex)
{
    if (*agnameof(node) == '%') {
        const char *at = strstr(builder->source.text, "\"%");

        return source_refuse(&builder->source, at ? at : builder->source.text,
                             "Graphviz loses a name that starts with %%; rename it");
    }
    return graph_add_exact(builder, builder->source.text, span_of(agnameof(node)), vertex);
}

/* An arrow that is drawn with no head, or with two, goes both ways. */
static bool copy_edge(GraphBuilder *builder, Agedge_t *edge)
{
    const char *heads = agget(edge, (char *)"dir");
    const bool is_reversed = g_strcmp0(heads, "back") == 0;
    int ends[2] = {0};

    builder->is_one_way = agisdirected(agraphof(edge)) && g_strcmp0(heads, "none") != 0 &&
                          g_strcmp0(heads, "both") != 0;
    return vertex_of(builder, is_reversed ? aghead(edge) : agtail(edge), &ends[0]) &&
           vertex_of(builder, is_reversed ? agtail(edge) : aghead(edge), &ends[1]) &&
           graph_add_edge(builder, skip_gap(builder->source.text), ends[0], ends[1]);
}

static bool copy_graph(GraphBuilder *builder, Agraph_t *dot)
{
    int vertex;

    builder->has_exact_names = true;
    for (Agnode_t *node = agfstnode(dot); node; node = agnxtnode(dot, node))
        if (!vertex_of(builder, node, &vertex))
            return false;
    for (Agnode_t *node = agfstnode(dot); node; node = agnxtnode(dot, node))
        for (Agedge_t *edge = agfstout(dot, node); edge; edge = agnxtout(dot, edge))
            if (!copy_edge(builder, edge))
                return false;
    return true;
}

bool graph_read_dot(GraphBuilder *builder)
{
    const Source *source = &builder->source;

    if (strlen(source->text) > MAX_DOT_BYTES)
        return source_refuse(source, source->text, "a DOT file may be at most %d MiB",
                             MAX_DOT_BYTES >> 20);

    Agraph_t *dot = prescan(source) ? parse(source) : NULL;
    const bool copied = dot && copy_graph(builder, dot);

    if (dot)
        agclose(dot);
    return copied;
}
