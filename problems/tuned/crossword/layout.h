/* A crossword as its tuned code sees it. A set of words, or of letters, has a bit for each. */
#pragma once

#include <backtrack.h>

enum { BLOCK = 64, MOST_LETTERS = 64, MOST_CELLS_IN_SLOT = 32 };

/* The words of one length. A set of them is an array of `blocks` numbers. */
typedef struct {
    int words, blocks, slots;
    guint8 *spellings; /* word by word, with a number for each letter */
    guint64 *having;   /* a set for each place and letter: see words_having */
    guint64 *unused;   /* the set of those that are not in the grid */
} Lexicon;

typedef struct {
    int cell;
    int other, other_place; /* the slot that crosses here, or -1; and the cell's place in that */
    int given;              /* the letter, or -1 */
} Place;

typedef struct {
    int length;
    bool is_crossed;
    Lexicon *lexicon;
    Place places[MOST_CELLS_IN_SLOT];
} Entry;

typedef struct {
    int slots, cells;
    Entry *entries;                           /* one for each slot */
    Lexicon lexicons[MOST_CELLS_IN_SLOT + 1]; /* by length */
    GHashTable *letters;                      /* the number of each character, plus 1 */
} Layout;

/* `layout` starts as {0}. False if the puzzle is past these limits, or is better left to
 * the engine. */
bool layout_read(Layout *layout, const BtModel *model);
void layout_clear(Layout *layout);

static inline guint64 *words_having(const Lexicon *lexicon, int place, int letter)
{
    return &lexicon->having[(size_t)(place * MOST_LETTERS + letter) * lexicon->blocks];
}
