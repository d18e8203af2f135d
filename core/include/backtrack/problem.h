/* More about a problem's input: chance, warnings, and files. */
#pragma once

#include <backtrack/puzzle.h>

G_BEGIN_DECLS

/* As a BT_FILE's default, this means that the file may stand in place of the parameters before it.
 * It may then be typed first, and they are absent unless they are typed too. */
#define BT_INSTEAD "<instead>"

/* The user's --seed: the only source of chance that a problem may use. */
BT_API guint32 bt_seed(BtModel *model);

/* Tells the user of something odd in the input, and goes on. */
BT_API void bt_warn(BtModel *model, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Has the model call `release(memory)` when it is freed. Returns `memory`. */
BT_API void *bt_own(BtModel *model, void *memory, GDestroyNotify release);

#define BT_MAX_FILE_BYTES (64 << 20)

/* The text of a file ("-" is standard input) as UTF-8 with \n line ends. The file must be UTF-8,
 * or UTF-16 that opens with its byte order mark. The model owns it. On a fault it refuses and gives
 * NULL. */
BT_API const char *bt_read_text(BtModel *model, const char *path);

#define BT_MAX_GRID_SIDE 256

/* A grid whose cells are among the ASCII `symbols`, as one string, row by row. `source` is a file,
 * or the rows joined by slashes. Blanks, commas, comments, a title and a size are passed over.
 * `symbols` may hold several alphabets, as ".#\n01" does: the first that spells the whole grid is
 * taken. The model owns the string. On a fault it refuses and gives NULL. */
BT_API const char *bt_read_grid(BtModel *model, const char *source, const char *symbols, int *rows,
                                int *columns);

/* The different words of a file, or of a list joined by commas, in small letters. The list ends
 * with NULL, and the model owns it. An entry such as "ice cream" is refused unless `as` is "words"
 * or "phrases". On a fault it refuses and gives NULL. */
BT_API const char *const *bt_read_words(BtModel *model, const char *source, const char *as);

/* For a file that holds many puzzles: in place of variables, add one instance for each. It is
 * built later, with `param` set to `value` and the other parameters as they are. */
BT_API void bt_add_instance(BtModel *model, const char *title, const char *param,
                            const char *value);

G_END_DECLS
