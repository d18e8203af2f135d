/* A problem is a name, its parameters, and one function that builds a model from them. */
#pragma once

#include <backtrack/base.h>

G_BEGIN_DECLS

typedef enum {
    BT_INT,  /* a whole number, or one of `words` */
    BT_REAL, /* a decimal number */
    BT_INTS, /* whole numbers with commas between */
    BT_WORD, /* one of `words` */
    BT_TEXT, /* anything */
    BT_FILE, /* text that may name a file; `compare` takes several */
} BtParamType;

/* As a parameter's default, this means that the user must give the parameter. */
#define BT_REQUIRED "<required>"

/* As a BT_FILE's default, this means that the file may stand in place of the parameters before it.
 * It may then be typed first, and they are absent unless they are typed too. */
#define BT_INSTEAD "<instead>"

/* One parameter of a problem. */
typedef struct {
    const char *name;
    BtParamType type;
    const char *fallback; /* the default, as a user would type it; NULL for none; BT_REQUIRED */
    double min, max;      /* the range of a number; both 0 for any int */
    const char *words;    /* such as "row|column" */
    const char *help;
} BtParam;

/* Define one with BT_PROBLEM. */
typedef struct {
    int version;
    const char *name;
    const char *summary;
    const BtParam *params;       /* in positional order; NULL for none */
    const char *const *examples; /* small instances for `verify`, smallest first: "4 by=column" */
    void (*build)(BtModel *model);
} BtProblem;

/* The list for a problem's `params`. */
#define BT_PARAMS(...) ((const BtParam[]){__VA_ARGS__, {.name = NULL}})

/* The build gives each built-in problem a symbol of its own. */
#ifndef BT_PROBLEM_SYMBOL
#define BT_PROBLEM_SYMBOL bt_this_problem
#endif

/* Defines the file's problem, `bt_this_problem`. */
#define BT_PROBLEM(...)                                                                            \
    BT_API extern const BtProblem BT_PROBLEM_SYMBOL;                                               \
    const BtProblem BT_PROBLEM_SYMBOL = {.version = BT_INTERFACE_VERSION, __VA_ARGS__}

/* Parameters, already checked against their declarations. bt_text gives any parameter as it was
 * typed, or NULL if it is absent and has no default; the others then give 0. */
BT_API const char *bt_text(BtModel *model, const char *name);
BT_API int bt_int(BtModel *model, const char *name);
BT_API double bt_real(BtModel *model, const char *name);
BT_API const int *bt_ints(BtModel *model, const char *name, int *count);

/* The user's --seed: the only source of chance that a problem may use. */
BT_API guint32 bt_seed(BtModel *model);

/* Turns the input down, with a message for the user. Return from build after it. */
BT_API void bt_refuse(BtModel *model, const char *format, ...) G_GNUC_PRINTF(2, 3);
BT_API void bt_warn(BtModel *model, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Zeroed memory that lasts as long as the model. */
BT_API void *bt_alloc(BtModel *model, size_t count, size_t size) __attribute__((returns_nonnull));
#define BT_NEW(model, Type, count) ((Type *)bt_alloc(model, count, sizeof(Type)))

/* Has the model call `release(memory)` when it is freed. Returns `memory`. */
BT_API void *bt_own(BtModel *model, void *memory, GDestroyNotify release);

/* Leaves `data` with the model, for a strategy or a program that is written for this problem. A
 * model keeps one. bt_attached gives it back for the same `key`, which is any address of the
 * problem's own, and gives NULL for another. */
BT_API void bt_attach(BtModel *model, const void *key, const void *data);
BT_API const void *bt_attached(const BtModel *model, const void *key);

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
