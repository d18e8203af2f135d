/* Phrases: the words of figures and traces. Code names one by its key, such as PHRASE_TRY, and
 * gives it arguments. The words themselves are in table.h and nowhere else. */
#pragma once

#include <backtrack.h>

typedef enum {
#define PHRASE(key, words) PHRASE_##key,
#include "phrases/table.h"
#undef PHRASE
    PHRASE_COUNT
} Phrase;

/* Its key, "TRY", and its words as they stand in the table, "try {1}". */
const char *phrase_key(Phrase phrase);
const char *phrase_words(Phrase phrase);

/* Appends the words, with the arguments, which are strings, in their places. */
#define append_phrase(text, phrase, ...)                                                           \
    append_filled(text, phrase_words(phrase), BT_WORDS(__VA_ARGS__))
GString *append_filled(GString *text, const char *words, const char *const *arguments);

/* The same as a new string. Free it with g_free. */
#define phrase_new(phrase, ...)                                                                    \
    g_string_free(append_phrase(g_string_new(NULL), phrase, __VA_ARGS__), FALSE)

/* A number in writing, for an argument. It is returned by value, so there is nothing to free. */
typedef struct {
    char text[28];
} Numeral;

Numeral numeral(guint64 number);
/* With commas between the thousands, in every locale. */
Numeral grouped_numeral(guint64 number);

/* Counted from 0: a to z, then aa, ab and so on. */
Numeral lettered(guint index);
