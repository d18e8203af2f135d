/* Looking a phrase up, and filling it in. */
#include "phrases/phrases.h"

static const struct {
    const char *key, *words;
} table[PHRASE_COUNT] = {
#define PHRASE(key, words) {#key, words},
#include "phrases/table.h"
#undef PHRASE
};

const char *phrase_key(Phrase phrase)
{
    return table[phrase].key;
}

const char *phrase_words(Phrase phrase)
{
    return table[phrase].words;
}

/* Counted from 1. One that was not given is empty. */
static const char *argument_at(const char *const *arguments, int number)
{
    for (int i = 0; arguments[i]; i++)
        if (i + 1 == number)
            return arguments[i];
    return "";
}

GString *append_filled(GString *text, const char *words, const char *const *arguments)
{
    const char *bar = strchr(words, '|');

    if (bar && !g_str_equal(argument_at(arguments, 1), "1"))
        words = bar + 1;
    while (*words && *words != '|') {
        if (words[0] == '{' && g_ascii_isdigit(words[1]) && words[2] == '}') {
            g_string_append(text, argument_at(arguments, words[1] - '0'));
            words += strlen("{1}");
        } else {
            g_string_append_c(text, *words++);
        }
    }
    return text;
}

/* The digits are found from the last to the first. */
static Numeral write_digits(guint64 number, bool is_grouped)
{
    Numeral written = {{0}};
    int length = 0;

    for (int digits = 0; digits == 0 || number > 0; digits++) {
        if (is_grouped && digits > 0 && digits % 3 == 0)
            written.text[length++] = ',';
        written.text[length++] = (char)('0' + number % 10);
        number /= 10;
    }
    g_strreverse(written.text);
    return written;
}

Numeral numeral(guint64 number)
{
    return write_digits(number, false);
}

Numeral grouped_numeral(guint64 number)
{
    return write_digits(number, true);
}

Numeral lettered(guint index)
{
    enum { LETTERS = 26 };
    Numeral written = index < LETTERS ? (Numeral){""} : lettered(index / LETTERS - 1);

    written.text[strlen(written.text)] = (char)('a' + index % LETTERS);
    return written;
}
