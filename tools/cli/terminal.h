/* Manners: messages go to standard error; colour and Unicode go only where they are welcome. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

bool terminal_takes_colour(FILE *stream);
bool terminal_takes_unicode(FILE *stream);

/* One line on standard error, after "backtrack: " or "backtrack: warning: ". */
void print_note(const char *format, ...) G_GNUC_PRINTF(1, 2);
void print_warning(const char *format, ...) G_GNUC_PRINTF(1, 2);
