/* Making a model from a problem, and asking it questions. A finished model never changes, so
 * threads may share it. `base` is what the first position is called: 1 or 0. */
#pragma once

#include <backtrack/board.h>
#include <backtrack/problem.h>

G_BEGIN_DECLS

/* `arguments` are positional or name=value, and end with NULL; NULL gives the defaults. */
BT_API BtModel *bt_model_new(const BtProblem *problem, const char *const *arguments, guint32 seed,
                             GError **error);
/* Frees the model, once no instance of it is left. */
BT_API void bt_model_unref(BtModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtModel, bt_model_unref)

/* A file of puzzles gives a model that only holds instances. Any other is its own one instance.
 * Unref what bt_model_instance returns. */
BT_API int bt_model_instance_count(const BtModel *model);
BT_API BtModel *bt_model_instance(BtModel *model, int index, GError **error);

/* The grid that bt_board declared. */
typedef struct {
    int rows, columns;
    int box_rows, box_columns; /* 0 if there are no boxes */
    BtBoardStyle style;
} BtBoard;

/* The graph that bt_board_graph declared. */
typedef struct {
    BtGraphRole role;
    int vertex_count, edge_count;
    const BtEdge *edges;
    const double *x, *y; /* see bt_board_points; or NULL */
} BtGraph;

typedef enum { BT_NO_OBJECTIVE, BT_MAXIMIZE, BT_MINIMIZE } BtGoal;

/* What bt_model_info gives. The model owns it, and all that it points to. */
typedef struct {
    const BtProblem *problem;
    const char *title;       /* "queens n=8" */
    const char *defaults;    /* the parameters left at their default, bar the first: "k=3", or "" */
    const char *fingerprint; /* a hash of the name, the parameters, files read and seed used */
    const char *const *warnings; /* ends with NULL */
    bool is_random;              /* another seed gives another instance */

    int variable_count;
    BtGoal goal;
    bool is_permutation;
    bool has_symmetry;
    bool has_prefix_test;
    bool ends_at_goal; /* the variables are moves; see bt_require_goal */
    bool tries_highest_first;

    const BtBoard *board;                /* or NULL */
    const BtGraph *graph;                /* or NULL */
    bool draws_choices, draws_positions; /* as with bt_board_place, and with bt_board_draw */
    bool has_choice_labels, has_node_labels;
} BtModelInfo;

/* The facts about a model. They last as long as it does. */
BT_API const BtModelInfo *bt_model_info(const BtModel *model);

typedef enum { BT_POSITION, BT_NUMBER, BT_NAME } BtValueKind;

/* A variable as it was declared: how its values are shown, their range, and its given. */
BT_API BtValueKind bt_value_kind(const BtModel *model, int var);
BT_API int bt_lowest_value(const BtModel *model, int var);
BT_API int bt_highest_value(const BtModel *model, int var);
BT_API int bt_given_value(const BtModel *model, int var); /* or BT_UNSET */

/* One constraint, as bt_each_constraint shows it. */
typedef struct {
    const int *variables; /* for a prefix test, all */
    int variable_count;
    const char *name; /* or NULL */
    bool is_all_different;
    bool is_pairwise; /* it stands for a constraint on each two of its variables */
} BtConstraint;

/* Shows `visit` the constraints in the order that they were added, until it returns false. */
typedef bool (*BtConstraintFunc)(const BtConstraint *constraint, void *data);
BT_API void bt_each_constraint(const BtModel *model, BtConstraintFunc visit, void *data);

/* How many values a solution has: one for each variable, or for each move made. */
BT_API int bt_solution_length(const BtModel *model, const int *values);

/* Text for people: "x1", "2", "x1 = 2", and the problem's label for an assignment (nothing, if it
 * has none), in which unset variables are BT_UNSET. */
BT_API void bt_append_name(GString *text, const BtModel *model, int var);
BT_API void bt_append_value(GString *text, const BtModel *model, int var, int value, int base);
BT_API void bt_append_choice(GString *text, const BtModel *model, int var, int value, int base);
BT_API void bt_append_label(GString *text, const BtModel *model, const int *values, int base);

G_END_DECLS
