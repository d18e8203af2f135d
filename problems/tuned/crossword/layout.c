/* Reading a crossword back from its model: a slot's values are its words, and any one of them shows
 * where its cells are. */
#include "layout.h"

#include "tuned/memo.h"

static int number_of(Layout *layout, gunichar letter)
{
    int number = GPOINTER_TO_INT(g_hash_table_lookup(layout->letters, GUINT_TO_POINTER(letter)));

    if (number == 0) {
        number = (int)g_hash_table_size(layout->letters) + 1;
        g_hash_table_insert(layout->letters, GUINT_TO_POINTER(letter), GINT_TO_POINTER(number));
    }
    return (number - 1) % MOST_LETTERS; /* if there are more, the layout is not used */
}

static void read_words(Layout *layout, const BtModel *model, int slot)
{
    const int length = layout->entries[slot].length, words = bt_highest_value(model, slot) + 1;
    const size_t blocks = (words + BLOCK - 1) / BLOCK;
    Lexicon *lexicon = &layout->lexicons[length];
    g_autoptr(GString) name = g_string_new(NULL);

    *lexicon = (Lexicon){words, (int)blocks, .spellings = g_malloc_n(words, length),
                         .having = g_new0(guint64, blocks * length * MOST_LETTERS),
                         .unused = g_new0(guint64, blocks)};
    for (int word = 0; word < words; word++) {
        bt_append_value(g_string_truncate(name, 0), model, slot, word, 0);

        const char *at = name->str;
        for (int place = 0; place < length; place++, at = g_utf8_next_char(at)) {
            const int letter = number_of(layout, g_utf8_get_char(at));

            lexicon->spellings[word * length + place] = (guint8)letter;
            words_having(lexicon, place, letter)[word / BLOCK] |= only(word % BLOCK);
        }
        lexicon->unused[word / BLOCK] |= only(word % BLOCK);
    }
}

/* `seen` has each cell as it looks to the next slot that passes through it. */
static bool read_slot(Layout *layout, const BtModel *model, int slot, Place *seen)
{
    g_autoptr(GArray) shapes = bt_choice_shapes(model, slot, 0);
    Entry *entry = &layout->entries[slot];

    if (shapes->len > MOST_CELLS_IN_SLOT)
        return false;
    entry->length = (int)shapes->len;
    entry->lexicon = &layout->lexicons[entry->length];
    for (int place = 0; place < entry->length; place++) {
        const BtShape *shape = &g_array_index(shapes, BtShape, place);
        Place *here = &seen[shape->row * bt_model_info(model)->board->columns + shape->column];
        const Place before = entry->places[place] = *here;

        here->other = slot;
        here->other_place = place;
        if (before.other < 0)
            continue;
        layout->entries[before.other].places[before.other_place] = *here;
        layout->entries[before.other].is_crossed = entry->is_crossed = true;
    }
    if (entry->lexicon->slots == 0)
        read_words(layout, model, slot);
    return ++entry->lexicon->slots <= entry->lexicon->words;
}

bool layout_read(Layout *layout, const BtModel *model)
{
    const BtBoard *board = bt_model_info(model)->board;
    g_autoptr(GArray) printed = bt_shapes(model, NULL);

    layout->slots = bt_model_info(model)->variable_count;
    layout->cells = board->rows * board->columns;
    layout->entries = g_new0(Entry, layout->slots);
    layout->letters = g_hash_table_new(NULL, NULL);

    g_autofree Place *seen = g_new(Place, layout->cells);
    for (int cell = 0; cell < layout->cells; cell++)
        seen[cell] = (Place){cell, .other = -1, .given = -1};
    for (guint i = 0; i < printed->len; i++) {
        const BtShape *shape = &g_array_index(printed, BtShape, i);

        if (g_ascii_isalpha(*shape->text))
            seen[shape->row * board->columns + shape->column].given =
                number_of(layout, g_ascii_tolower(*shape->text));
    }
    for (int slot = 0; slot < layout->slots; slot++)
        if (bt_highest_value(model, slot) < 0 || !read_slot(layout, model, slot, seen))
            return false;
    /* The engine multiplies by a slot that crosses nothing, where the filler would try each word.
     */
    for (int slot = 0; slot < layout->slots; slot++)
        if (!layout->entries[slot].is_crossed)
            return false;
    return g_hash_table_size(layout->letters) <= MOST_LETTERS;
}

void layout_clear(Layout *layout)
{
    for (int length = 0; length <= MOST_CELLS_IN_SLOT; length++) {
        g_free(layout->lexicons[length].spellings);
        g_free(layout->lexicons[length].having);
        g_free(layout->lexicons[length].unused);
    }
    g_free(layout->entries);
    g_hash_table_unref(layout->letters);
}
