/* A second opinion on a model, for `backtrack verify`. It finds the solutions by brute force, with
 * none of the strategies' machinery, and tests that the callbacks keep the rules of puzzle.h
 * and model.h. */
#pragma once

#include <backtrack/base.h>

G_BEGIN_DECLS

/* What an audit has found. */
typedef struct {
    char *fault;   /* the first broken rule, in words, or NULL */
    char *doubt;   /* what may be a fault, though only the author can tell; or NULL */
    bool complete; /* brute force reached its end, so the fields below hold */
    /* The solutions, the best only if there is an objective, in the order of plain backtracking.
     * Each is a run of as many values as there are variables. */
    int *solutions;
    guint64 count;
    guint64 unique_count; /* taking mirror images as one */
    gint64 score;
} BtAudit;

/* Called several times a second with what is being done, such as "calling pop". */
typedef void (*BtAuditProgress)(const char *activity, void *data);

/* Brute force gives up after `node_limit` nodes. NULL if a callback ends it with bt_abort. */
BT_API BtAudit *bt_audit(const BtModel *model, guint64 node_limit, BtAuditProgress progress,
                         void *data, GError **error);
/* Frees the audit, with its texts and solutions. */
BT_API void bt_audit_free(BtAudit *audit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtAudit, bt_audit_free)

G_END_DECLS
