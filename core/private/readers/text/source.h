/* The text that a reader works on, and messages that point into it. */
#pragma once

#include <backtrack.h>

#define DIGITS "0123456789"
/* The brackets of lists that were copied from a program, such as [[0, 1], [1, 0]]. */
#define OPENERS "[({"
#define CLOSERS "])}"
#define BRACKETS OPENERS CLOSERS

/* A stretch of a source's text, from `start` up to but not including `end`. */
typedef struct {
    const char *start, *end;
} Span;

/* A reader's input: valid UTF-8 that lasts as long as the model, so a pointer into it is a place.
 */
typedef struct {
    BtModel *model;
    const char *name;
    const char *text;
    bool shows_caret;  /* a refusal also shows the line, and marks the place */
    const char **held; /* if set, a refusal waits here, since this reading may not be taken */
} Source;

/* UTF-8 text as it looked where it was copied from: every kind of space becomes a plain one, and
 * Markdown fences become blank lines. Free it with g_free. */
char *plain_text(const char *text);

/* Both make the text plain. A file in a format that we know of and do not read is refused. */
bool source_from_text(Source *source, BtModel *model, const char *name, const char *text);
bool source_from_file(Source *source, BtModel *model, const char *path);

/* Makes a \ that ends a line join the next to it. */
void source_join_lines(Source *source);

/* Is `word` standard input, or something on the disk? */
bool names_a_file(const char *word);

/* Each says "name:line:column: what". Finding the line takes a pass over the text, so a reader
 * gives each kind of warning only once. source_refuse returns false. */
#define source_refuse(source, ...) source_report(source, true, __VA_ARGS__)
#define source_warn(source, ...) ((void)source_report(source, false, __VA_ARGS__))
bool source_report(const Source *source, bool refuses, const char *at, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* "name:line:column". Free it with g_free. */
char *source_place(const Source *source, const char *at);

/* The span in quotes, cut short if it is long. The model owns it. */
const char *source_quote(const Source *source, Span span);

/* The one spelling of a name, however its accents were typed; NULL, after a refusal, if it is not
 * fit to print. A refusal points to `at`. Free it with g_free. */
char *source_name(const Source *source, const char *at, Span span);

/* Steps `line`, which starts as {0}, to the next line. False at the end of the text. */
bool source_next_line(const Source *source, Span *line);

static inline const char *line_end(const char *at)
{
    return at + strcspn(at, "\n");
}

static inline Span span_of(const char *text)
{
    return (Span){text, text + strlen(text)};
}

static inline int span_length(Span span)
{
    return (int)(span.end - span.start);
}

/* The one character at `at`. */
static inline Span span_character(const char *at)
{
    return (Span){at, g_utf8_next_char(at)};
}

/* As strchr, whose call costs more than a look through a few characters. */
static inline bool is_ascii_among(char character, const char *characters)
{
    while (*characters && *characters != character)
        characters++;
    return *characters == character;
}

/* Is the character that holds the byte at `at` among `characters`? */
bool is_one_of(const char *at, const char *characters);

/* Without any of `characters` at either end. */
Span span_trim(Span span, const char *characters);

/* How many bytes of the span are among `characters`, and whether all are. */
int span_count(Span span, const char *characters);
bool span_only(Span span, const char *characters);

bool spans_match(Span one, Span other);

/* These two ignore letter case. */
bool span_is(Span span, const char *word);
bool span_starts(Span span, const char *prefix);

/* Does the regular expression match within the span, in any letter case? */
bool span_has(Span span, const char *pattern);

/* Reads digits alone, up to 18 of them. */
bool span_to_number(Span span, gint64 *number);

/* The same number, or -1 if the span is not one. */
static inline gint64 span_number(Span span)
{
    gint64 number = 0;

    return span_to_number(span, &number) ? number : -1;
}
