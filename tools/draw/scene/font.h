/* The font that all text is measured for and drawn in. A run of the program has only one. */
#pragma once

#include <pango/pango.h>
#include <stdbool.h>

/* From here on, uses the first of the wanted families that is installed. They have commas between.
 */
void font_choose(const char *wanted);
/* What font_choose was given; "" if the font is the usual one. */
const char *font_chosen(void);
/* The same, and then the usual ones for characters that it lacks, as CSS and SVG need them.
 * Free it with g_free. */
char *font_css(void);

/* The width of a printable ASCII character, in thousandths of the size. */
int font_ascii_width(char character, bool bold);

/* Text is shaped at this size and scaled, whatever the locale and the desktop's settings. */
#define FONT_LAYOUT_SIZE 64
PangoContext *font_context_new(void);
PangoLayout *font_layout_new(PangoContext *context, const char *text, bool bold);
