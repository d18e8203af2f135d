/* Manners: messages go to standard error; colour and Unicode go only where they are welcome. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* Is it a terminal that understands escape codes? */
bool terminal_is_smart(FILE *stream);
bool terminal_takes_colour(FILE *stream);
bool terminal_takes_unicode(FILE *stream);

/* One line on standard error, after "backtrack: " or "backtrack: warning: ". */
void print_note(const char *format, ...) G_GNUC_PRINTF(1, 2);
#define print_warning(...) print_note("warning: " __VA_ARGS__)
/* As a note, unless the message starts with file:line:column, which editors look for. */
void print_error(const GError *error);

/* How many columns of a terminal the text fills. */
int terminal_width(const char *text);

/* Quotes the word only if a shell needs that. */
void append_shell_word(GString *line, const char *word);
