/* The forms of a trace. Each runs the search, and gives its result, or NULL on an error. */
#pragma once

#include "draw/boards/board.h"
#include "draw/sheet/sheet.h"
#include "steps/words.h"
#include "support/output.h"

/* A node that waits to be expanded. */
typedef struct {
    guint64 node;
    gint64 bound;
    bool has_bound;
} WaitingNode;

typedef struct {
    const BtModel *model;
    BtOptions options;
    unsigned traits;   /* of the strategy */
    const int *forced; /* the values of the givens and of --path */
    int base;
    bool shows_domains, shows_arcs;
    Speaker *speaker; /* it forgets its words between steps */
    GTree *waiting;   /* of WaitingNode, as made; NULL unless the strategy keeps nodes */
    const SheetOptions *sheet;
} Trace;

/* ---- follow.c ---- */

GTree *waiting_nodes_new(void);
/* Runs the search, and tells `hear` each step of the trace. */
BtResult *follow_search(const Trace *trace, bool (*hear)(const Step *step, void *data), void *data,
                        GError **error);
/* The step on one line: "try x2 = 2: reject, same diagonal as x1". */
const char *say_step(const Trace *trace, const Step *step);
/* The turn of a waiting node, the others, and the best so far, with `joint` between. */
const char *say_turn_and_queue(const Trace *trace, const Step *step, Phrase joint);

/* ---- frames.c ---- */

/* A position that is kept, with its words: a frame of the revisions, or a row of the table. */
typedef struct {
    Position position;
    Revision revision; /* its `removed` is NULL if it shows none */
    char *heading;
    char *detail; /* may be NULL */
} Still;

GArray *stills_new(void);
/* Takes the domains, and copies the rest. The still is good until the next is added. */
Still *add_still(GArray *stills, const Trace *trace, const char *heading, const int *values,
                 GPtrArray *domains);

static inline const Still *still_at(const GArray *stills, guint index)
{
    return &g_array_index(stills, Still, index);
}

/* ---- The forms ---- */

static inline const char *partial_footnote(const BtResult *result)
{
    return result->status == BT_COMPLETE ? NULL : phrase_words(PHRASE_STOPPED_EARLY);
}

/* These two write each step as it is taken, and leave `output` to be committed. */
BtResult *trace_as_text(const Trace *trace, Output *output, GError **error);
BtResult *trace_as_json(const Trace *trace, Output *output, GError **error);

BtResult *trace_as_strip(const Trace *trace, GError **error);
/* A page for each revision, on the constraint graph. */
BtResult *trace_as_frames(const Trace *trace, GError **error);
/* The table of domains. */
BtResult *trace_as_table(const Trace *trace, GError **error);
BtResult *trace_as_latex(const Trace *trace, GError **error);
