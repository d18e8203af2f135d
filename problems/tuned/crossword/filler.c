/* Filling a crossword, with the words that still fit each slot held as bits. A slot with few words
 * tells those that cross it which letters it allows.
 * The next slot to fill is the one with the fewest words for the dead ends that it has met. */
#include "layout.h"
#include "tuned/memo.h"
#include "tuned/tuned.h"

enum {
    MOST_SLOTS = 200,
    MOST_LISTED_SLOTS = 12, /* on a larger grid, the order of `bt` is too slow to search in */
    FEW = 128,              /* words; more allow nearly every letter, so asking them does not pay */
    FIRST_PATIENCE = 100,   /* dead ends before the first restart */
    NODES_BETWEEN_CHECKS = 1 << 8,
};

/* The part of a set that has the words from BLOCK * index on. */
typedef struct {
    guint64 words;
    int index;
} Block;

/* The words that fit a slot. They are shared with the level above until they are narrowed. */
typedef struct {
    const Block *blocks, *end; /* none is empty */
    int count;
    bool is_new; /* the slots that cross it have yet to hear of them */
} Fitting;

/* One level of the search. */
typedef struct {
    Fitting *fitting; /* for each slot */
    guint64 *letters; /* for each cell, those that it may still have */
    Block *room;      /* for the sets that this level narrows */
} Level;

typedef struct {
    BtJob *job;
    Layout layout;
    bool counts, is_in_order, is_stopped;
    gint64 patience;
    guint nodes;
    int values[MOST_SLOTS], starts[MOST_SLOTS + 1]; /* a slot's word; its set's place in `room` */
    gint64 dead_ends[MOST_SLOTS];
    int news[MOST_SLOTS], news_count; /* the slots whose words are new */
    Level levels[MOST_SLOTS + 1];
} Filler;

static int first_word(const Block *block, guint64 words)
{
    return block->index * BLOCK + __builtin_ctzll(words);
}

/* Keeps the slot's words that have one of `letters` in that place. False if there are none. */
static bool narrow(Filler *filler, Level *level, int slot, int place, guint64 letters)
{
    const Lexicon *lexicon = filler->layout.entries[slot].lexicon;
    const guint64 *having = words_having(lexicon, place, 0);
    Fitting *fitting = &level->fitting[slot];
    Block *kept = &level->room[filler->starts[slot]], *end = kept;
    int count = 0;

    for (const Block *block = fitting->blocks; block < fitting->end; block++) {
        guint64 allowed = 0;

        for (guint64 rest = letters; rest; rest &= rest - 1)
            allowed |= having[__builtin_ctzll(rest) * lexicon->blocks + block->index];
        *end = (Block){block->words & allowed & lexicon->unused[block->index], block->index};
        end += end->words ? 1 : 0;
    }
    for (const Block *block = kept; block < end; block++)
        count += __builtin_popcountll(block->words);
    if (count < fitting->count && count <= FEW && !fitting->is_new) {
        filler->news[filler->news_count++] = slot;
        fitting->is_new = true;
    }
    *fitting = (Fitting){kept, end, count, fitting->is_new};
    return count > 0;
}

static void note_letters(const Entry *entry, int word, guint64 *letters)
{
    for (int place = 0; place < entry->length; place++)
        letters[place] |= only(entry->lexicon->spellings[word * entry->length + place]);
}

/* Narrows the open slots that cross this one. False if one is left with no word. */
static bool tell_crossings(Filler *filler, Level *level, int slot)
{
    const Entry *entry = &filler->layout.entries[slot];
    const Fitting *fitting = &level->fitting[slot];
    guint64 letters[MOST_CELLS_IN_SLOT];

    memset(letters, 0, entry->length * sizeof *letters);
    if (filler->values[slot] != BT_UNSET)
        note_letters(entry, filler->values[slot], letters);
    else
        for (const Block *block = fitting->blocks; block < fitting->end; block++)
            for (guint64 rest = block->words; rest; rest &= rest - 1)
                note_letters(entry, first_word(block, rest), letters);
    for (int i = 0; i < entry->length; i++) {
        const Place *place = &entry->places[i];
        guint64 *allowed = &level->letters[place->cell];

        if (place->other < 0 || filler->values[place->other] != BT_UNSET ||
            !(*allowed & ~letters[i]))
            continue;
        *allowed &= letters[i];
        if (!narrow(filler, level, place->other, place->other_place, *allowed)) {
            filler->dead_ends[slot]++;
            filler->dead_ends[place->other]++;
            filler->patience--;
            return false;
        }
    }
    return true;
}

static bool propagate(Filler *filler, Level *level, int slot)
{
    while (tell_crossings(filler, level, slot)) {
        if (filler->news_count == 0)
            return true;
        slot = filler->news[--filler->news_count];
        level->fitting[slot].is_new = false;
    }
    filler->news_count = 0;
    return false;
}

static int choose_slot(const Filler *filler, const Level *level)
{
    int best = -1;

    for (int slot = 0; slot < filler->layout.slots; slot++)
        if (filler->values[slot] == BT_UNSET &&
            (best < 0 || level->fitting[slot].count * (filler->dead_ends[best] + 1) <
                             level->fitting[best].count * (filler->dead_ends[slot] + 1)))
            best = slot;
    return best;
}

static BtCount fill(Filler *filler, int depth);

/* The number of fillings that have this word in this slot. */
static BtCount try_word(Filler *filler, int depth, int slot, int word)
{
    const Layout *layout = &filler->layout;
    guint64 *unused = &layout->entries[slot].lexicon->unused[word / BLOCK];
    Level *above = &filler->levels[depth], *level = above + 1;

    memcpy(level->fitting, above->fitting, layout->slots * sizeof(Fitting));
    memcpy(level->letters, above->letters, layout->cells * sizeof(guint64));
    filler->values[slot] = word;
    *unused ^= only(word % BLOCK);

    const BtCount count = propagate(filler, level, slot) ? fill(filler, depth + 1) : 0;
    *unused ^= only(word % BLOCK);
    filler->values[slot] = BT_UNSET;
    if (++filler->nodes % NODES_BETWEEN_CHECKS == 0 && !bt_job_continue(filler->job, 0))
        filler->is_stopped = true;
    return count;
}

static BtCount fill(Filler *filler, int depth)
{
    const Level *level = &filler->levels[depth];
    const int slot = filler->is_in_order ? depth : choose_slot(filler, level);
    BtCount count = 0;

    if (depth == filler->layout.slots) {
        filler->patience = G_MAXINT64; /* after a restart, it could be found again */
        if (!filler->counts && !bt_job_offer(filler->job, filler->values))
            filler->is_stopped = true;
        return 1;
    }

    const Fitting *fitting = &level->fitting[slot];
    for (const Block *block = fitting->blocks; block < fitting->end; block++) {
        guint64 rest = block->words & filler->layout.entries[slot].lexicon->unused[block->index];

        if (filler->counts && depth == filler->layout.slots - 1)
            count += __builtin_popcountll(rest);
        else
            for (; rest && !filler->is_stopped && filler->patience > 0; rest &= rest - 1)
                count += try_word(filler, depth, slot, first_word(block, rest));
    }
    return count;
}

/* Makes the levels, and narrows the first by the given letters. False if they leave no filling. */
static bool begin(Filler *filler, GPtrArray *memory)
{
    const Layout *layout = &filler->layout;
    Level *root = filler->levels;

    for (int slot = 0; slot < layout->slots; slot++)
        filler->starts[slot + 1] = filler->starts[slot] + layout->entries[slot].lexicon->blocks;
    for (Level *level = root; level <= root + layout->slots; level++) {
        g_ptr_array_add(memory, level->fitting = g_new(Fitting, layout->slots));
        g_ptr_array_add(memory, level->letters = g_new(guint64, layout->cells));
        g_ptr_array_add(memory, level->room = g_new(Block, filler->starts[layout->slots]));
    }
    for (int cell = 0; cell < layout->cells; cell++)
        root->letters[cell] = G_MAXUINT64;
    for (int slot = 0; slot < layout->slots; slot++) {
        const Entry *entry = &layout->entries[slot];
        const Lexicon *lexicon = entry->lexicon;
        Block *all = &root->room[filler->starts[slot]];

        for (int index = 0; index < lexicon->blocks; index++)
            all[index] = (Block){lexicon->unused[index], index};
        filler->values[slot] = BT_UNSET;
        root->fitting[slot] = (Fitting){all, all + lexicon->blocks, lexicon->words, false};
        for (int i = 0; i < entry->length; i++)
            if (entry->places[i].given >= 0 &&
                !narrow(filler, root, slot, i, only(entry->places[i].given)))
                return false;
    }
    for (int slot = 0; slot < layout->slots; slot++)
        if (!propagate(filler, root, slot))
            return false;
    return true;
}

/* Each word that fits the first slot is a part. */
static void count_in_parts(Filler *filler)
{
    const int slot = choose_slot(filler, filler->levels);
    const Fitting *fitting = &filler->levels->fitting[slot];
    g_autofree int *words = g_new(int, fitting->count);
    guint64 parts = 0, part = 0;

    for (const Block *block = fitting->blocks; block < fitting->end; block++)
        for (guint64 rest = block->words; rest; rest &= rest - 1)
            words[parts++] = first_word(block, rest);
    while (bt_job_next_part(filler->job, parts, &part))
        bt_job_add(filler->job, try_word(filler, 0, slot, words[part]));
}

/* A bad start may hide its fault for very long, so it starts again, each time with more patience.
 */
static void solve_with_restarts(Filler *filler)
{
    for (gint64 patience = FIRST_PATIENCE; !filler->is_stopped; patience += patience / 2) {
        filler->patience = patience;
        fill(filler, 0);
        if (filler->patience > 0)
            return;
    }
}

static bool run_filler(BtJob *job, const BtModel *model, bool counts)
{
    g_autoptr(GPtrArray) memory = g_ptr_array_new_with_free_func(g_free);
    Filler filler = {job, .counts = counts, .is_in_order = !counts && bt_job_wanted(job) == 0,
                     .patience = G_MAXINT64};
    const bool suits = layout_read(&filler.layout, model);

    if (suits && begin(&filler, memory)) {
        if (counts)
            count_in_parts(&filler);
        else if (filler.is_in_order)
            fill(&filler, 0);
        else
            solve_with_restarts(&filler);
    }
    layout_clear(&filler.layout);
    return suits;
}

static bool count(BtJob *job, const void *model)
{
    return run_filler(job, model, true);
}

static bool solve(BtJob *job, const void *model)
{
    if (bt_job_wanted(job) == 0 && bt_model_info(model)->variable_count > MOST_LISTED_SLOTS)
        return false;
    return run_filler(job, model, false);
}

void crossword_tune(BtModel *model)
{
    const int slots = bt_model_info(model)->variable_count;
    double assignments = 1;

    for (int slot = 0; slot < slots; slot++)
        assignments *= bt_highest_value(model, slot) + 1;
    if (assignments <= MOST_IN_ORDER || slots > MOST_SLOTS)
        return;
    bt_tuned_counter(model, count, model);
    bt_tuned_solver(model, solve, model);
}
