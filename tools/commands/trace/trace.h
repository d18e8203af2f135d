/* The forms of a trace. Each runs the search, and gives its result, or NULL on an error. */
#pragma once

#include "commands/trace/step.h"
#include "draw/sheet/sheet.h"
#include "support/output.h"

struct Trace {
    const BtModel *model;
    BtOptions options;
    unsigned traits;   /* of the strategy */
    const int *forced; /* the values of the givens and of --path */
    int base;
    bool shows_domains, shows_arcs;
    bool is_drawn; /* as a picture or in LaTeX */
    const SheetOptions *sheet;
};

/* These two write each step as it is taken, and leave `output` to be committed. */
BtResult *trace_as_text(const Trace *trace, Output *output, GError **error);
BtResult *trace_as_json(const Trace *trace, Output *output, GError **error);

BtResult *trace_as_strip(const Trace *trace, GError **error);
/* A page for each revision, on the constraint graph. */
BtResult *trace_as_frames(const Trace *trace, GError **error);
/* The table of domains. */
BtResult *trace_as_table(const Trace *trace, GError **error);
BtResult *trace_as_latex(const Trace *trace, GError **error);
