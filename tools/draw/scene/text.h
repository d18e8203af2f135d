/* What the writers of all formats agree on about text and numbers. */
#pragma once

#include "draw/scene/items.h"

/* Where a text item's baseline meets its anchor. */
Point text_baseline(const Item *item);

/* How much of a text lies before its anchor: 0, a half or 1. */
double text_share_before(Align align);

/* Can any Latin font be trusted to have this character? */
bool is_common_character(gunichar character);

/* To two decimal places at most, and the same in every locale. */
void append_number(GString *text, double number);

/* The printable form of `text`, escaped for SVG or HTML. */
void append_markup_text(GString *markup, const char *text);

/* How a refusal of a picture that is too large for its format ends. */
#define TOO_LARGE_ADVICE                                                                           \
    "write .svg, which has no limit, or draw less (for a tree: --max-nodes, --depth, --collapse)"
