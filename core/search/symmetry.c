/* Mirror images. Each way of turning or flipping the board sends a choice's pieces to those of
 * another choice, so it is kept as a table from choice to choice. Of a set of mirror images, the
 * search keeps the one that plain backtracking meets first: the leader.
 *
 * A problem that draws only whole positions has no such tables. Nothing is pruned for it, and the
 * leader is the solution whose picture sorts first. */
#include "search/parts.h"

enum { MOST_CHOICES = 1 << 21, MOVES = 8 };

/* The eight moves of a square: any of these, in this order. */
enum { TRANSPOSE = 1, FLIP_ROWS = 2, FLIP_COLUMNS = 4 };

/* A value for a variable. */
typedef struct {
    int variable, value;
} MirrorChoice;

struct Symmetries {
    int count;                  /* not counting the move that changes nothing */
    MirrorChoice *image[MOVES]; /* by choice_index */
};

static bool is_promised(const BtModel *model, int move)
{
    const bool is_turn = __builtin_parity((unsigned)move) == 0;

    if ((move & TRANSPOSE) && model->board.rows != model->board.columns)
        return false;
    return model->symmetry == BT_TURNS_AND_FLIPS || (model->symmetry == BT_TURNS && is_turn) ||
           (model->symmetry == BT_FLIP_LEFT_RIGHT && move == FLIP_COLUMNS) ||
           (model->symmetry == BT_FLIP_TOP_BOTTOM && move == FLIP_ROWS);
}

static BtShape moved(const BtBoard *board, BtShape shape, int move)
{
    const BtShape before = shape;
    const bool slope_changes = !(move & FLIP_ROWS) != !(move & FLIP_COLUMNS);

    if (move & TRANSPOSE) {
        shape.row = before.column;
        shape.column = before.row;
        shape.down = before.right;
        shape.right = before.down;
    }
    if (move & FLIP_ROWS) {
        shape.row = board->rows - 1 - shape.row;
        shape.down = -shape.down;
    }
    if (move & FLIP_COLUMNS) {
        shape.column = board->columns - 1 - shape.column;
        shape.right = -shape.right;
    }
    /* A wall may be put from either side. */
    if (shape.kind == BT_SHAPE_WALL && shape.down + shape.right < 0) {
        shape.row += shape.down;
        shape.column += shape.right;
        shape.down = -shape.down;
        shape.right = -shape.right;
    }
    if (slope_changes && (shape.mark == BT_MARK_RISING || shape.mark == BT_MARK_FALLING))
        shape.mark = shape.mark == BT_MARK_RISING ? BT_MARK_FALLING : BT_MARK_RISING;
    shape.variable = BT_NO_VARIABLE;
    return shape;
}

/* Any order will do, if it is always the same. */
static int compare_shapes(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(BtShape));
}

/* How some shapes look after a move. */
static GBytes *look_of(const BtModel *model, const GArray *shapes, int move)
{
    BtShape *images = g_new(BtShape, shapes->len + 1);
    size_t count = 0;

    for (guint i = 0; i < shapes->len; i++)
        if (g_array_index(shapes, BtShape, i).kind != BT_SHAPE_NOTE)
            images[count++] = moved(&model->board, g_array_index(shapes, BtShape, i), move);
    qsort(images, count, sizeof *images, compare_shapes);
    return g_bytes_new_take(images, count * sizeof *images);
}

static GBytes *appearance(const BtModel *model, MirrorChoice choice, int move)
{
    g_autoptr(GArray) shapes = bt_choice_shapes(model, choice.variable, choice.value);

    return look_of(model, shapes, move);
}

static MirrorChoice *list_choices(const Network *network)
{
    MirrorChoice *choices = g_new0(MirrorChoice, choice_count(network) + 1);

    for (int var = 0; var < network->variable_count; var++)
        for (int i = 0; i < network->size[var]; i++)
            choices[network->first_choice[var] + i] = (MirrorChoice){var, network->low[var] + i};
    return choices;
}

/* NULL if some choice's image is no choice. */
static MirrorChoice *image_table(const Network *network, const MirrorChoice *choices,
                                 GHashTable *by_look, int move)
{
    /* Under a prefix test, the network leaves out the other values of a given. */
    const bool lacks_choices =
        network->model->info.has_prefix_test && g_hash_table_size(network->model->givens) > 0;
    g_autofree MirrorChoice *table = g_new0(MirrorChoice, choice_count(network) + 1);

    for (size_t i = 0; i < choice_count(network); i++) {
        g_autoptr(GBytes) look = appearance(network->model, choices[i], move);
        const MirrorChoice *image = g_hash_table_lookup(by_look, look);

        if (!image && !lacks_choices)
            return NULL;
        table[i] = image ? *image : (MirrorChoice){BT_NO_VARIABLE, BT_UNSET};
    }
    return g_steal_pointer(&table);
}

static bool keeps_givens(const Network *network, const MirrorChoice *table)
{
    for (int var = 0; var < network->variable_count; var++) {
        const int given = bt_given_value(network->model, var);

        if (given == BT_UNSET)
            continue;

        const MirrorChoice image = table[choice_index(network, var, given)];
        if (image.variable == BT_NO_VARIABLE ||
            bt_given_value(network->model, image.variable) != image.value)
            return false;
    }
    return true;
}

static const char *fill_tables(Symmetries *symmetries, const Network *network)
{
    g_autofree MirrorChoice *choices = list_choices(network);
    g_autoptr(GHashTable) by_look =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

    for (size_t i = 0; i < choice_count(network); i++)
        if (!g_hash_table_insert(by_look, appearance(network->model, choices[i], 0), &choices[i]))
            return "two choices look the same on its board";
    for (int move = 1; move < MOVES; move++) {
        if (!is_promised(network->model, move))
            continue;

        MirrorChoice *table = image_table(network, choices, by_look, move);
        symmetries->image[symmetries->count++] = table;
        if (!table)
            return "the mirror image of some choice is no choice";
        if (!keeps_givens(network, table))
            return "its givens are not symmetric";
    }
    return NULL;
}

Symmetries *symmetries_new(const Network *network, GError **error)
{
    if (choice_count(network) > MOST_CHOICES) {
        g_set_error(error, BT_ERROR, BT_ERROR_LIMIT,
                    "%s is too large for mirror images: the limit is %d values in all",
                    network->model->info.title, MOST_CHOICES);
        return NULL;
    }

    Symmetries *symmetries = g_new0(Symmetries, 1);
    const char *fault = network->model->place.call ? fill_tables(symmetries, network) : NULL;
    if (fault) {
        g_set_error(error, BT_ERROR, BT_ERROR_PLUGIN, "%s promises symmetry, but %s",
                    network->model->info.title, fault);
        g_clear_pointer(&symmetries, symmetries_free);
    }
    return symmetries;
}

void symmetries_free(Symmetries *symmetries)
{
    for (int i = 0; symmetries && i < symmetries->count; i++)
        g_free(symmetries->image[i]);
    g_free(symmetries);
}

/* Writes an image of the assignment, partial or full, into one of the search's slots. */
static int *reflect(BtSearch *search, const MirrorChoice *table, int slot)
{
    const int count = search->store.network->variable_count;
    const int *values = search->store.context.values;

    if (!search->images)
        search->images = g_new0(int, (size_t)count *MOVES + 1);

    int *image = search->images + (size_t)slot * count;
    for (int var = 0; var < count; var++)
        image[var] = table ? BT_UNSET : values[var];
    for (int var = 0; table && var < count; var++) {
        if (values[var] != BT_UNSET) {
            const MirrorChoice choice =
                table[choice_index(search->store.network, var, values[var])];

            if (choice.variable != BT_NO_VARIABLE)
                image[choice.variable] = choice.value;
        }
    }
    count_work(&search->store, count);
    return image;
}

static bool has_first_picture(const BtModel *model, const int *values)
{
    g_autoptr(GArray) shapes = bt_shapes(model, values);
    g_autoptr(GBytes) own = look_of(model, shapes, 0);

    for (int move = 1; move < MOVES; move++) {
        g_autoptr(GBytes) image = is_promised(model, move) ? look_of(model, shapes, move) : NULL;

        if (image && g_bytes_compare(image, own) < 0)
            return false;
    }
    return true;
}

bool is_lex_leader(BtSearch *search, bool is_solution)
{
    const Symmetries *symmetries = search->method->symmetries;
    const int count = search->store.network->variable_count;
    const int *values = search->store.context.values;

    if (!model_of(search)->place.call)
        return !is_solution || search->method->counts_mirror_images ||
               has_first_picture(model_of(search), values);
    for (int i = 0; i < symmetries->count; i++) {
        const int *image = reflect(search, symmetries->image[i], 0);
        int var = 0;

        while (var < count && values[var] != BT_UNSET && image[var] == values[var])
            var++;
        if (var < count && values[var] != BT_UNSET && image[var] != BT_UNSET &&
            (image[var] < values[var]) != model_of(search)->info.tries_highest_first)
            return false;
    }
    return true;
}

int find_mirror_images(BtSearch *search)
{
    const Symmetries *symmetries = search->method->symmetries;
    const size_t count = (size_t)search->store.network->variable_count;
    int found = 1;

    reflect(search, NULL, 0);
    for (int i = 0; i < symmetries->count; i++) {
        const int *image = reflect(search, symmetries->image[i], found);
        bool is_new = true;

        for (size_t var = 0; var < count; var++) {
            if ((image[var] == BT_UNSET) != (search->images[var] == BT_UNSET)) {
                context_fail(&search->store.context, BT_ERROR_PLUGIN,
                             "%s promises symmetry, but a solution's mirror image is no solution",
                             model_of(search)->info.title);
                return found;
            }
        }
        for (int j = 0; j < found && is_new; j++)
            is_new = memcmp(image, search->images + j * count, count * sizeof *image) != 0;
        found += is_new;
    }
    return found;
}
