/* Wording for pictures. */
#include "draw/scene/notation.h"

#include "draw/scene/style.h"

#define NAMES_SURVEYED 1000

/* NULL unless the value is a numbered colour, and the palette has a name for each of `most`. */
static const char *colour_name(const BtModel *model, int var, int value, int most)
{
    static const char *const names[] = {PALETTE_NAMES};
    const BtGraph *graph = bt_model_info(model)->graph;
    const gint64 low = bt_lowest_value(model, var);

    if (!graph || graph->role != BT_GRAPH_COLOURING || var >= graph->vertex_count ||
        bt_value_kind(model, var) == BT_NAME || bt_highest_value(model, var) - low >= most ||
        low != bt_lowest_value(model, 0))
        return NULL;
    return names[value - low];
}

/* The mark that a choice puts on the board, if it puts just one. */
static BtMark mark_of(const BtModel *model, int var, gint64 value)
{
    g_autoptr(GArray) shapes = bt_choice_shapes(model, var, (int)value);
    BtMark mark = BT_MARK_EMPTY;
    int marks = 0;

    for (guint i = 0; i < shapes->len; i++) {
        const BtShape *shape = &g_array_index(shapes, BtShape, i);

        if (shape->kind == BT_SHAPE_MARK) {
            mark = shape->mark;
            marks++;
        }
    }
    return marks == 1 ? mark : BT_MARK_EMPTY;
}

/* NULL unless the variable is a cell that holds a diagonal or nothing. */
static const char *diagonal_sign(const BtModel *model, int var, int value)
{
    const gint64 low = bt_lowest_value(model, var), high = bt_highest_value(model, var);
    int diagonals = 0;

    if (!bt_model_info(model)->board || high - low > 2)
        return NULL;
    for (gint64 other = low; other <= high; other++) {
        const BtMark mark = mark_of(model, var, other);

        diagonals |= mark == BT_MARK_RISING ? 1 : mark == BT_MARK_FALLING ? 2 : 0;
    }

    const BtMark mark = mark_of(model, var, value);

    if (diagonals != 3)
        return NULL;
    return mark == BT_MARK_RISING ? "╱" : mark == BT_MARK_FALLING ? "╲" : "□";
}

void append_drawn_value(GString *text, const BtModel *model, int var, int value, int base)
{
    const char *colour = colour_name(model, var, value, PALETTE_SIZE);
    const char *name = colour ? colour : diagonal_sign(model, var, value);

    if (name)
        g_string_append(text, name);
    else
        bt_append_value(text, model, var, value, base);
}

int palette_index(const BtModel *model, int var, int value)
{
    static const char *const names[] = {PALETTE_NAMES};
    g_autoptr(GString) name = g_string_new(NULL);

    append_drawn_value(name, model, var, value, 1);
    for (int i = 0; i < PALETTE_SIZE; i++)
        if (g_ascii_strcasecmp(name->str, names[i]) == 0)
            return i;
    return PALETTE_SIZE;
}

void append_brief_value(GString *text, const BtModel *model, int var, int value, int base)
{
    const char *colour = colour_name(model, var, value, DISTINCT_INITIALS);

    if (colour)
        g_string_append_c(text, g_ascii_toupper(*colour));
    else
        append_drawn_value(text, model, var, value, base);
}

void append_drawn_choice(GString *text, const BtModel *model, int var, int value, int base)
{
    if (bt_model_info(model)->has_choice_labels) {
        bt_append_choice(text, model, var, value, base);
        return;
    }
    bt_append_name(text, model, var);
    g_string_append(text, diagonal_sign(model, var, value) ? " " : " = ");
    append_drawn_value(text, model, var, value, base);
}

static bool is_in_word(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || byte & 0x80;
}

/* How many digits follow the letter at `word`, if the word ends with them; else 0. */
static size_t index_length(const char *word)
{
    const size_t digits = g_ascii_isalpha(*word) ? strspn(word + 1, "0123456789") : 0;

    return digits && !is_in_word(word[1 + digits]) ? digits : 0;
}

char *indexed_letters(const BtModel *model)
{
    GString *letters = g_string_new(NULL);
    g_autoptr(GString) name = g_string_new(NULL);

    for (int var = 0; var < MIN(bt_model_info(model)->variable_count, NAMES_SURVEYED); var++) {
        bt_append_name(g_string_truncate(name, 0), model, var);
        if (name->len > 1 && index_length(name->str) == name->len - 1 &&
            !strchr(letters->str, *name->str))
            g_string_append_c(letters, *name->str);
    }
    return g_string_free(letters, FALSE);
}

char *typeset(const char *words, const char *letters)
{
    static const char *const signs[][2] = {
        {" <= ", " ≤ "}, {" >= ", " ≥ "}, {" != ", " ≠ "}, {" == ", " = "}};
    GString *text = g_string_new(words);

    for (gsize at = 0; at < text->len; at++) {
        if (!strchr(letters, text->str[at]) || (at > 0 && is_in_word(text->str[at - 1])))
            continue;
        for (size_t left = index_length(text->str + at); left > 0; left--) {
            const gunichar subscript = u'₀' + (gunichar)(text->str[at + 1] - '0');

            g_string_insert_unichar(g_string_erase(text, (gssize)at + 1, 1), (gssize)at + 1,
                                    subscript);
            at += strlen("₀");
        }
    }
    for (size_t i = 0; strchr(text->str, '=') && i < G_N_ELEMENTS(signs); i++)
        g_string_replace(text, signs[i][0], signs[i][1], 0);
    return g_string_free(text, FALSE);
}

char *typeset_for(const BtModel *model, const char *words)
{
    g_autofree char *letters = indexed_letters(model);

    return typeset(words, letters);
}
