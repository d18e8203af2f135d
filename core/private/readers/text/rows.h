/* A text as rows of fields, cut at commas, semicolons, tabs, bars or spaces. */
#pragma once

#include "readers/text/fields.h"

enum { MAX_FIELDS = 16000000 };

/* Fields have lost their quotes. Only a row that is kept whole may have none. */
typedef struct {
    Span line; /* without any brackets round it, or remark after it */
    Span *fields;
    int count;   /* up to the last field that is not empty */
    int written; /* with the empty ones after that */
} Row;

/* What sets one kind of text apart. Zero suits a file of numbers or names. */
typedef struct {
    const char *row_ends; /* characters that end a row, as a slash does on the command line */
    /* Picks the lines that are data as they stand, though they look like a comment or a rule. */
    bool (*is_whole)(Span line, const void *data);
    const void *data;
} Dialect;

/* The rows of a text, without blank lines, comments and rules. A line is one row, unless it starts
 * with a bracket: "[[1, 2], [3, 4]]" is two. The model owns the array, which holds Rows. On a fault
 * it refuses and gives NULL. */
const GArray *source_rows(const Source *source, Dialect dialect);

/* A field of the row, or an empty one past its end. */
static inline Span field_at(Row row, int column)
{
    if (column < row.count)
        return row.fields[column];
    return row.line.end ? (Span){row.line.end, row.line.end} : span_of("");
}

/* Do spaces part its fields? Only then can a row of words be a sentence. */
static inline bool row_is_spaced(Row row)
{
    return row.count > 1 && span_count(row.line, ",;|\t\"") == 0;
}

/* The row without its first field. */
Row row_tail(Row row);

/* The first field that the regular expression matches, or -1. */
int row_find(Row row, const char *pattern);
