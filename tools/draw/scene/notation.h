/* Names and values as a picture writes them. Text and JSON keep to what a user can type. */
#pragma once

#include <backtrack.h>

/* As bt_append_value and bt_append_choice, but the colours of a graph are red, green and blue, and
 * a diagonal is a sign that scene_text draws. */
void append_drawn_value(GString *text, const BtModel *model, int var, int value, int base);
void append_drawn_choice(GString *text, const BtModel *model, int var, int value, int base);
/* The same value, but a colour is its initial, R, if no other colour of the graph has that. */
void append_brief_value(GString *text, const BtModel *model, int var, int value, int base);

/* The colour of the palette that has the value's drawn name, or PALETTE_SIZE if none has. */
int palette_index(const BtModel *model, int var, int value);
#define DISTINCT_INITIALS 6 /* pink is the first colour to repeat one */

/* The letters that the model's variables are numbered under: "x" for x1, x2... Free it. */
char *indexed_letters(const BtModel *model);
/* Turns x12 into x₁₂, for those letters, and <=, >=, != and == into their signs. Free it. */
char *typeset(const char *words, const char *letters);
/* The same with the letters of this model. Free it. */
char *typeset_for(const BtModel *model, const char *words);
