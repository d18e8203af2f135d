/* Cutting a line into words, or into the fields of a spreadsheet's row. */
#pragma once

#include "readers/text/source.h"

#define DASHES "-‐–—−"
#define BARS "|│┃║"

/* Steps `word`, which starts as {0}, to the next run of characters that are not `gaps`. */
bool line_next_word(Span line, const char *gaps, Span *word);

/* The quote that closes the one at `at`, or NULL. As in RFC 4180, two together are text. */
const char *closing_quote(const char *at, const char *end);

/* Steps `field`, which starts as {0}, to the next field, which may be empty. A separator within
 * double quotes is text. The field keeps its quotes and spaces: see field_content. */
bool line_next_field(Span line, const char *separators, Span *field);
Span field_content(Span field);
/* The same, for a string copied from a program, which may be in single quotes. */
Span without_quotes(Span name);

/* Is it what a program writes for an empty cell, such as NA? */
bool is_missing(Span field);
/* A data frame that has blanks writes 5 as 5.0. */
Span without_point_zero(Span field);
/* Reads a decimal number, with a point or a comma, or inf, infinity or ∞. */
bool span_to_real(Span field, double *number);

/* Without the "grid =" or "array" before a list copied from a program. */
Span without_assignment(Span line);

/* Is it a comment (# % //), or the sep= line that some spreadsheets write? */
bool line_is_comment(Span line);
/* Is it drawn across a table, as ---+--- is? */
bool line_is_rule(Span line);
