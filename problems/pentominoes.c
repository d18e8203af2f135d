/* Pentominoes: fill a rectangle with the twelve shapes that five squares can make (Golomb, 1954).
 * Some piece must cover the first empty cell. Variable k says which is laid there at step k, and
 * which way round, so the test is the textbook's promising(k). */
#include <backtrack.h>

enum { PIECES = 12, SQUARES = 5, CELLS = PIECES * SQUARES, MOST_SHAPES = 63 };

static const char letters[] = "FILNPTUVWXYZ";
static const char *const pictures[PIECES] = {
    ".##/##./.#.", "#####",       "####/#...",   "###./..##",   "###/##.",   "###/.#./.#.",
    "#.#/###",     "#../#../###", "#../##./.##", ".#./###/.#.", "####/.#..", "##./.#./.##"};

/* A piece, turned one way. The board is filled a line at a time, and a line runs the short way, so
 * that mistakes show early. Cell i of line j is bit j * width + i of a set of cells. */
typedef struct {
    int piece;
    int line[SQUARES], place[SQUARES]; /* of each square, counted from the first */
    guint64 covers[CELLS];             /* with its first square on each cell; 0 if it sticks out */
} Shape;

typedef struct {
    int rows, columns, width, lines;
    guint64 all, starts; /* every cell, and the first of each line */
    int shape_count;
    Shape shapes[MOST_SHAPES + 1];
    int first_shape[PIECES + 1]; /* those of a piece run up to the first of the next */
} Tray;

/* The state: the cells that are covered and the pieces that are used, before each step. */
typedef struct {
    guint64 covered, used;
} Covering;

static int first_empty(guint64 covered)
{
    return __builtin_ctzll(~covered);
}

static void lay(const BtView *view, void *state, int k, int value)
{
    const Shape *shape = &((const Tray *)bt_data(view))->shapes[value];
    Covering *before = (Covering *)state + k;

    before[1] = (Covering){before->covered | shape->covers[first_empty(before->covered)],
                           before->used | 1U << shape->piece};
}

static void lift(const BtView *view, void *state, int k, int value)
{
    ((Covering *)state)[k + 1] = (Covering){0};
}

static bool promising(const BtView *view, int k)
{
    const Shape *shape = &((const Tray *)bt_data(view))->shapes[bt_value(view, k)];
    const Covering *before = (const Covering *)bt_state(view) + k;
    const guint64 cells = shape->covers[first_empty(before->covered)];

    if (before->used >> shape->piece & 1)
        return bt_reject(view, "%c is used", letters[shape->piece]);
    return cells ? !(cells & before->covered) || bt_reject(view, "overlaps")
                 : bt_reject(view, "sticks out");
}

/* Pruning: each hole that is left must take a whole number of pieces. */
static bool holes_can_be_filled(const BtView *view, int k)
{
    const Tray *puzzle = bt_data(view);
    const Covering *progress = bt_state(view);
    guint64 empty = puzzle->all & ~progress[k + 1].covered;

    while (empty) {
        guint64 hole = 0, grown = empty & -empty;

        while (grown != hole) {
            hole = grown;
            grown |= (hole << 1 & ~puzzle->starts) | (hole & ~puzzle->starts) >> 1;
            grown = (grown | hole << puzzle->width | hole >> puzzle->width) & empty;
        }
        if (__builtin_popcountll(hole) % SQUARES != 0)
            return bt_reject(view, "a hole of %d", __builtin_popcountll(hole));
        empty &= ~hole;
    }
    return true;
}

/* The bit of one square of a shape that is laid on the bit `first`; -1 if it is off the board. */
static int bit_of(const Tray *puzzle, const Shape *shape, int square, int first)
{
    const int line = first / puzzle->width + shape->line[square];
    const int place = first % puzzle->width + shape->place[square];

    return line < puzzle->lines && place >= 0 && place < puzzle->width
               ? line * puzzle->width + place
               : -1;
}

static void draw(const BtView *view)
{
    const Tray *puzzle = bt_data(view);
    const Covering *progress = bt_state(view);

    for (int k = 0; k < bt_variable_count(view) && bt_is_set(view, k); k++) {
        const Shape *shape = &puzzle->shapes[bt_value(view, k)];
        int cells[SQUARES];

        for (int i = 0; i < SQUARES; i++) {
            const int bit = bit_of(puzzle, shape, i, first_empty(progress[k].covered));

            cells[i] = bit < 0 || puzzle->width == puzzle->columns
                           ? bit
                           : bit % puzzle->width * puzzle->columns + bit / puzzle->width;
        }
        bt_put_region(view, cells, SQUARES, shape->piece, (char[]){letters[shape->piece], '\0'});
    }
}

static void name_choice(const BtView *view, int k, int value)
{
    bt_say(view, "%s", bt_value_name(view, k, value));
}

/* One of the eight ways to turn a piece: its picture is read backward, upward or by columns. */
static Shape turned(int piece, int way)
{
    const int stride = (int)strcspn(pictures[piece], "/") + 1, end = (int)strlen(pictures[piece]);
    Shape shape = {.piece = piece};
    int found = 0, first = 0;

    for (int at = 0; at < SQUARES * SQUARES; at++) {
        const int line = at / SQUARES, place = at % SQUARES;
        const int a = way & 1 ? SQUARES - 1 - line : line,
                  b = way & 2 ? SQUARES - 1 - place : place;
        const int row = way & 4 ? a : b, column = way & 4 ? b : a, index = row * stride + column;

        if (column >= stride || index >= end || pictures[piece][index] != '#')
            continue;
        first = found == 0 ? at : first;
        shape.line[found] = line - first / SQUARES;
        shape.place[found++] = place - first % SQUARES;
    }
    return shape;
}

/* Adds the ways that look different and fit on the board, and names them F1, F2 and so on. */
static void add_shapes(Tray *puzzle, int piece, GPtrArray *names)
{
    const int start = puzzle->shape_count;

    for (int way = 0; way < 8; way++) {
        Shape *shape = &puzzle->shapes[puzzle->shape_count];
        bool is_wanted = false;

        *shape = turned(piece, way);
        for (int first = 0; first < puzzle->rows * puzzle->columns; first++) {
            guint64 cells = 0;

            for (int i = 0; i < SQUARES; i++) {
                const int bit = bit_of(puzzle, shape, i, first);

                cells |= bit >= 0 ? 1ULL << bit : 0;
            }
            shape->covers[first] = __builtin_popcountll(cells) == SQUARES ? cells : 0;
            is_wanted |= shape->covers[first] != 0;
        }
        for (const Shape *other = &puzzle->shapes[start]; other < shape; other++)
            is_wanted &= memcmp(other->covers, shape->covers, sizeof shape->covers) != 0;
        if (is_wanted)
            g_ptr_array_add(names,
                            g_strdup_printf("%c%d", letters[piece], ++puzzle->shape_count - start));
    }
}

/* ---- For `auto`: the same search on bits alone. A count lays X first (Scott, 1958) ---- */

typedef struct {
    BtJob *job;
    int shapes[PIECES];
    bool is_done;
} Listing;

/* The ways to cover the rest of the board with the pieces of the set `unused`. With a listing, in
 * which so many shapes are laid, each way is offered. */
static guint64 count_coverings(const Tray *puzzle, guint64 covered, unsigned unused,
                               Listing *listing, int laid)
{
    if (covered == puzzle->all) {
        if (listing)
            listing->is_done = !bt_job_offer(listing->job, listing->shapes);
        return 1;
    }

    const int cell = first_empty(covered);
    const guint64 empty = puzzle->all & ~covered;
    const guint64 beside_empty = (empty << 1 & ~puzzle->starts) | (empty & ~puzzle->starts) >> 1 |
                                 empty << puzzle->width | empty >> puzzle->width;
    guint64 count = 0;

    if (empty & ~beside_empty || (listing && listing->is_done))
        return 0;
    for (unsigned rest = unused; rest; rest &= rest - 1) {
        const int piece = __builtin_ctz(rest);

        for (int shape = puzzle->first_shape[piece]; shape < puzzle->first_shape[piece + 1];
             shape++) {
            const guint64 cells = puzzle->shapes[shape].covers[cell];

            if (!cells || cells & covered)
                continue;
            if (listing)
                listing->shapes[laid] = shape;
            count += count_coverings(puzzle, covered | cells, unused & ~(1U << piece), listing,
                                     laid + 1);
        }
    }
    return count;
}

static bool list_coverings(BtJob *job, const void *puzzle)
{
    if (bt_job_unique(job) || bt_job_wanted(job) == 1)
        return false;
    count_coverings(puzzle, 0, (1U << PIECES) - 1, &(Listing){.job = job}, 0);
    return true;
}

/* A part is a place for the centre of X in one quarter of the board; flips give the other three.
 * The pieces must include one with no symmetry, so that no solution is its own image, and
 * the board must not be square, so that each has four. */
static bool count_around_x(BtJob *job, const void *data)
{
    const Tray *puzzle = data;
    const int x = (int)(strchr(letters, 'X') - letters), width = puzzle->width;
    const int places = (width - 1) / 2, lines = (puzzle->lines - 1) / 2;
    guint64 part = 0;

    while (bt_job_next_part(job, places * lines, &part)) {
        const int line = (int)part / places + 1, place = (int)part % places + 1;
        const Shape *shape = &puzzle->shapes[puzzle->first_shape[x]];
        const int images =
            (2 * line + 1 == puzzle->lines ? 1 : 2) * (2 * place + 1 == width ? 1 : 2);
        const guint64 count =
            images * count_coverings(puzzle, shape->covers[(line - 1) * width + place],
                                     ((1U << PIECES) - 1) & ~(1U << x), NULL, 0);

        bt_job_add(job, bt_job_unique(job) ? count / 4 : count);
    }
    return true;
}

static void build(BtModel *model)
{
    g_autofree char *chosen = g_ascii_strup(bt_text(model, "pieces"), -1);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    Tray *puzzle = BT_NEW(model, Tray, 1);
    const int rows = bt_int(model, "rows");
    int count = 0;

    for (int piece = 0; piece < PIECES; piece++)
        count += strchr(chosen, letters[piece]) != NULL;
    if (count == 0 || count != (int)strlen(chosen)) {
        bt_refuse(model, "pieces must be some of the letters %s, each once", letters);
        return;
    }
    if (count * SQUARES % rows != 0) {
        bt_refuse(model, "%d cells do not make a rectangle of %d rows", count * SQUARES, rows);
        return;
    }

    const int columns = count * SQUARES / rows;
    *puzzle = (Tray){rows, columns, MIN(rows, columns), MAX(rows, columns),
                     .all = (1ULL << count * SQUARES) - 1};
    for (int line = 0; line < puzzle->lines; line++)
        puzzle->starts |= 1ULL << line * puzzle->width;
    for (int piece = 0; piece < PIECES; piece++) {
        if (strchr(chosen, letters[piece]))
            add_shapes(puzzle, piece, names);
        puzzle->first_shape[piece + 1] = puzzle->shape_count;
    }
    g_ptr_array_add(names, NULL);

    bt_add_named(model, "piece", count, (const char *const *)names->pdata);
    bt_keep_state(model, (count + 1) * sizeof(Covering), lay, lift, puzzle);
    bt_require_prefix(model, promising, puzzle);
    bt_promise_rules_complete(model);
    bt_require_prefix(model, holes_can_be_filled, puzzle);

    bt_board(model, rows, columns, BT_PLAIN);
    bt_board_draw(model, draw, puzzle);
    bt_promise_board_symmetry(model, BT_TURNS_AND_FLIPS);
    bt_label_choices(model, name_choice, NULL);
    bt_tuned_solver(model, list_coverings, puzzle);
    if (strchr(chosen, 'X') && strpbrk(chosen, "FLNPY") && puzzle->width >= 3 && rows != columns)
        bt_tuned_counter(model, count_around_x, puzzle);
}

BT_PROBLEM(.name = "pentominoes", .summary = "Fill a rectangle with the twelve pentominoes",
           .params = BT_PARAMS({"rows", BT_INT, "6", .min = 1, .max = CELLS,
                                .help = "how many rows the rectangle has"},
                               {"pieces", BT_TEXT, letters, .help = "the pieces to use"}),
           .examples = BT_WORDS("1 I", "2 PU", "3 PUV", "4 LPWY"), .build = build);
