/* The parameters of `compare`. One may have many values: a range (4..12, 0.1..0.9:0.1), a list
 * (4,8,16), or several files. The sweep is every combination, the last parameter changing fastest.
 */
#pragma once

#include <backtrack.h>

#define MAX_COMBINATIONS 1000

/* One parameter, and the values that it takes in turn. */
typedef struct {
    const BtParam *param; /* NULL if the problem has none for this word, and so will refuse it */
    bool is_named;        /* typed as name=value */
    GPtrArray *values;    /* strings */
    int stride;           /* how many combinations there are from one of its values to the next */
} Axis;

/* `combinations` is the product of the sizes of the axes, and at most MAX_COMBINATIONS. */
typedef struct {
    GPtrArray *axes;
    int combinations;
} Sweep;

Sweep *sweep_new(const BtProblem *problem, char **arguments, GError **error);
void sweep_free(Sweep *sweep);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sweep, sweep_free)

/* The arguments of one combination, for bt_model_new. Free them with g_strfreev. */
char **sweep_arguments(const Sweep *sweep, int combination);

/* Which of its values an axis has in a combination, from 0. A combination is a number whose digits,
 * in a mixed base, pick the values. */
static inline int sweep_place(const Axis *axis, int combination)
{
    return combination / axis->stride % (int)axis->values->len;
}

/* The same combination, but with the first value on `axis`, which may be NULL. So two combinations
 * give one number just if they differ on no other axis. */
static inline int sweep_without(const Axis *axis, int combination)
{
    return axis ? combination - sweep_place(axis, combination) * axis->stride : combination;
}

/* The axis of the parameter with this name, if it has several values; else NULL. */
const Axis *sweep_axis_named(const Sweep *sweep, const char *name);

/* The axis that runs along a chart, or NULL if none has several values. Numbers are preferred, and
 * then the most values. It is `last_resort`, which may be NULL, only if there is no other. */
const Axis *sweep_main_axis(const Sweep *sweep, const Axis *last_resort);

/* What sets a combination apart, on all axes but one: "k=3 prune=cells". */
char *sweep_label(const Sweep *sweep, int combination, const Axis *except);
