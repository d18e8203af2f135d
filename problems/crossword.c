/* A crossword: fill a grid from a list of words, with no word used twice. A variable is a slot, a
 * run of two or more open cells across or down, and its values are the words of its length. */
#include <backtrack.h>

#define LETTERS G_CSET_A_2_Z G_CSET_a_2_z
/* Each names an open cell, and then a black one. */
#define ALPHABETS "_#" LETTERS "\n.#" LETTERS "\n0#" LETTERS "\n_." LETTERS "\n01" LETTERS

typedef struct {
    int number;              /* of its clue */
    int first, step, length; /* its cells are first, first + step, and so on */
    const GPtrArray *words;  /* that fit, each as an array of gunichar */
} Slot;

typedef struct {
    const char *cells; /* row by row */
    char black;
    int rows, columns;
    GArray *slots;
} Crossword;

/* The data of a pair test: two slots share this cell. Also of a cell with a given letter. */
typedef struct {
    const Crossword *crossword;
    int cell;
} Crossing;

static const Slot *slot_of(const Crossword *crossword, int var)
{
    return &g_array_index(crossword->slots, Slot, var);
}

static gunichar letter_in(const Slot *slot, int word, int cell)
{
    return ((const gunichar *)slot->words->pdata[word])[(cell - slot->first) / slot->step];
}

static bool letters_agree(const BtView *view, int var, int word, int other, int other_word)
{
    const Crossing *crossing = bt_data(view);

    return letter_in(slot_of(crossing->crossword, var), word, crossing->cell) ==
               letter_in(slot_of(crossing->crossword, other), other_word, crossing->cell) ||
           bt_reject(view, "clashes with %s", bt_value_name(view, other, other_word));
}

/* The small letter that the grid gives a cell, or 0. */
static char given_letter(const Crossword *crossword, int cell)
{
    return g_ascii_isalpha(crossword->cells[cell]) ? g_ascii_tolower(crossword->cells[cell]) : '\0';
}

static bool keeps_given_letter(const BtView *view, const int *scope, int count)
{
    const Crossing *crossing = bt_data(view);
    const Slot *slot = slot_of(crossing->crossword, scope[0]);
    const char given = given_letter(crossing->crossword, crossing->cell);

    return letter_in(slot, bt_value(view, scope[0]), crossing->cell) == (gunichar)given ||
           bt_reject(view, "clashes with the given %c", g_ascii_toupper(given));
}

static void write_word(const BtView *view, int var, int word)
{
    const Crossword *crossword = bt_data(view);
    const Slot *slot = slot_of(crossword, var);

    for (int i = 0, cell = slot->first; i < slot->length; i++, cell += slot->step) {
        char letter[8] = "";

        g_unichar_to_utf8(g_unichar_toupper(letter_in(slot, word, cell)), letter);
        bt_put_text(view, cell / crossword->columns, cell % crossword->columns, "%s", letter);
    }
}

static void draw_grid(const BtView *view)
{
    const Crossword *crossword = bt_data(view);
    const int columns = crossword->columns;

    for (int cell = 0; crossword->cells[cell]; cell++) {
        if (crossword->cells[cell] == crossword->black)
            bt_put(view, cell / columns, cell % columns, BT_MARK_BLOCK);
        else if (given_letter(crossword, cell))
            bt_put_text(view, cell / columns, cell % columns, "%c",
                        g_ascii_toupper(crossword->cells[cell]));
    }
    for (int var = 0; var < bt_variable_count(view); var++) {
        const Slot *slot = slot_of(crossword, var);

        if (var == 0 || slot->number != slot[-1].number)
            bt_put_note(view, slot->first / columns, slot->first % columns, BT_TOP | BT_LEFT, "%d",
                        slot->number);
    }
}

static bool is_open(const Crossword *crossword, int row, int column)
{
    return row >= 0 && row < crossword->rows && column >= 0 && column < crossword->columns &&
           crossword->cells[row * crossword->columns + column] != crossword->black;
}

/* In the order of their clues, which are numbered as in a newspaper. */
static void find_slots(Crossword *crossword)
{
    for (int cell = 0, number = 1; crossword->cells[cell]; cell++) {
        const int row = cell / crossword->columns, column = cell % crossword->columns;
        const guint before = crossword->slots->len;

        for (int down = 0, right = 1; down <= 1; down++, right--) {
            Slot slot = {number, cell, .step = down ? crossword->columns : 1};

            while (is_open(crossword, row + slot.length * down, column + slot.length * right))
                slot.length++;
            if (slot.length > 1 && !is_open(crossword, row - down, column - right))
                g_array_append_val(crossword->slots, slot);
        }
        number += crossword->slots->len > before;
    }
}

/* A word that is written into the grid need not be in the list. */
static void add_given_words(BtModel *model, const Crossword *crossword, GPtrArray *words)
{
    for (int var = 0; var < (int)crossword->slots->len; var++) {
        const Slot *slot = slot_of(crossword, var);
        char *word = BT_NEW(model, char, slot->length + 1);

        for (int i = 0; i < slot->length; i++)
            word[i] = given_letter(crossword, slot->first + i * slot->step);
        if ((int)strlen(word) == slot->length &&
            !g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL))
            g_ptr_array_add(words, word);
    }
}

/* Slots of one length share one list of words. */
static void add_variable(BtModel *model, Crossword *crossword, int var, const GPtrArray *words,
                         const glong *lengths)
{
    Slot *slot = &g_array_index(crossword->slots, Slot, var);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    GPtrArray *spelt =
        bt_own(model, g_ptr_array_new_with_free_func(g_free), (GDestroyNotify)g_ptr_array_unref);

    for (guint i = 0; i < words->len; i++)
        if (lengths[i] == slot->length)
            g_ptr_array_add(names, words->pdata[i]);
    slot->words = spelt;
    for (int other = 0; other < var && slot->words == spelt; other++)
        if (slot_of(crossword, other)->length == slot->length)
            slot->words = slot_of(crossword, other)->words;
    for (guint i = 0; i < names->len && slot->words == spelt; i++)
        g_ptr_array_add(spelt, g_utf8_to_ucs4_fast(names->pdata[i], -1, NULL));
    g_ptr_array_add(names, NULL);
    bt_add_named(model, "slot", 1, (const char *const *)names->pdata);
    bt_set_name(model, var, "%d-%s", slot->number,
                slot->step == crossword->columns ? "down" : "across");
}

static void add_constraints(BtModel *model, const Crossword *crossword)
{
    const int count = (int)crossword->slots->len;
    g_autofree int *holder = g_new0(int, crossword->rows * crossword->columns); /* a slot, plus 1 */
    g_autofree int *alike = g_new(int, crossword->slots->len);

    for (int var = 0; var < count; var++) {
        const Slot *slot = slot_of(crossword, var);

        for (int i = 0, cell = slot->first; i < slot->length; i++, cell += slot->step) {
            Crossing *crossing = BT_NEW(model, Crossing, 1);

            *crossing = (Crossing){crossword, cell};
            if (given_letter(crossword, cell))
                bt_require(model, BT_VARS(var), keeps_given_letter, crossing);
            if (holder[cell])
                bt_require_pairs(model, BT_VARS(holder[cell] - 1, var), letters_agree, crossing);
            holder[cell] = var + 1;
        }
    }
    for (int length = 2; length <= MAX(crossword->rows, crossword->columns); length++) {
        int found = 0;

        for (int var = 0; var < count; var++)
            if (slot_of(crossword, var)->length == length)
                alike[found++] = var;
        bt_require_different(model, alike, found, "used at {other}");
    }
}

/* False if it has refused the grid. */
static bool read_grid(BtModel *model, Crossword *crossword)
{
    const char *name = bt_text(model, "grid"), *open = bt_text(model, "open");
    const char *cells = bt_read_grid(model, name, ALPHABETS, &crossword->rows, &crossword->columns);

    if (!cells)
        return false;
    crossword->cells = cells;
    crossword->black = strchr(cells, '_') && strchr(cells, '.') ? '.' : '#';
    if (strchr(cells, '1') && !open) {
        bt_refuse(model, "%s: either digit could be a black square; give open=0 or open=1", name);
        return false;
    }
    if (strchr(cells, '1'))
        crossword->black = *open == '0' ? '1' : '0';
    if (strpbrk(cells, G_CSET_A_2_Z) && strpbrk(cells, G_CSET_a_2_z)) {
        bt_refuse(model, "%s: write the given letters in one case, and start a title with #", name);
        return false;
    }
    if (!strpbrk(cells, "_.01")) {
        bt_refuse(model, "'%s' is neither a file nor a grid with an open cell", name);
        return false;
    }
    return true;
}

static void build(BtModel *model)
{
    Crossword *crossword = BT_NEW(model, Crossword, 1);
    const char *const *listed = bt_read_words(model, bt_text(model, "words"), bt_text(model, "as"));
    g_autoptr(GPtrArray) words = g_ptr_array_new();

    if (!listed || !read_grid(model, crossword))
        return;
    for (; *listed; listed++)
        g_ptr_array_add(words, (char *)*listed);
    crossword->slots =
        bt_own(model, g_array_new(FALSE, FALSE, sizeof(Slot)), (GDestroyNotify)g_array_unref);
    find_slots(crossword);
    if (crossword->slots->len == 0) {
        bt_refuse(model, "%s has no room for a word; an open cell is _", bt_text(model, "grid"));
        return;
    }
    add_given_words(model, crossword, words);

    g_autofree glong *lengths = g_new(glong, words->len);

    for (guint i = 0; i < words->len; i++)
        lengths[i] = g_utf8_strlen(words->pdata[i], -1);
    for (int var = 0; var < (int)crossword->slots->len; var++)
        add_variable(model, crossword, var, words, lengths);
    add_constraints(model, crossword);

    bt_board(model, crossword->rows, crossword->columns, BT_PLAIN);
    bt_board_draw(model, draw_grid, crossword);
    bt_board_place(model, write_word, crossword);
}

BT_PROBLEM(.name = "crossword", .summary = "Fill a grid from a list of words, using none twice",
           .params = BT_PARAMS({"grid", BT_FILE, "____/_##_/_##_/_###",
                                .help = "a file, or rows joined by /; _ is open and # is black"},
                               {"words", BT_FILE, "node,tree,test,end,try",
                                .help = "a file of words, or words joined by commas"},
                               {"as", BT_WORD, .words = "words|phrases",
                                .help = "whether \"ice cream\" is two entries or one"},
                               {"open", BT_WORD, .words = "0|1",
                                .help = "in a grid of digits, the open one"}),
           .examples = BT_WORDS("__ at,to", "__/_# at,an,to", "_T/_# at,an,to,it",
                                "___/_#_/___ bat,bet,tab,tan,ten,net,bun"),
           .build = build);
