/* Propagation as frames on the constraint graph: a page for each choice, revision and verdict. */
#include "commands/trace/trace.h"

#include "draw/boards/clashes.h"
#include "draw/inference/network.h"
#include "draw/scene/notation.h"
#include "support/refuse.h"
#include "support/signals.h"

#define MOST_FRAMES 500

/* The frames so far, and the graph that they are drawn on. */
typedef struct {
    const Trace *trace;
    const ConstraintGraph *graph;
    GArray *frames; /* of Still */
} Film;

static void still_clear(void *data)
{
    const Still *still = data;

    g_free((int *)still->position.values);
    g_ptr_array_unref((GPtrArray *)still->position.domains);
    g_ptr_array_unref((GPtrArray *)still->position.clashes);
    if (still->revision.removed)
        g_array_unref((GArray *)still->revision.removed);
    g_free(still->heading);
    g_free(still->detail);
}

GArray *stills_new(void)
{
    GArray *stills = g_array_new(FALSE, FALSE, sizeof(Still));

    g_array_set_clear_func(stills, still_clear);
    return stills;
}

Still *add_still(GArray *stills, const Trace *trace, const char *heading, const int *values,
                 GPtrArray *domains)
{
    const Still still = {{g_memdup2(values, domains->len * sizeof *values), BT_NO_VARIABLE,
                          .domains = domains, .clashes = clashes_new()},
                         .heading =
                             typeset_for(trace->model, say_capitalised(trace->speaker, heading))};

    g_array_append_val(stills, still);
    return &g_array_index(stills, Still, stills->len - 1);
}

/* The constraint that rejected the step's node. */
static void add_clash_of(GPtrArray *clashes, const Step *step)
{
    g_autoptr(GArray) vars = g_array_new(FALSE, FALSE, sizeof(int));

    g_array_append_vals(vars, step->list.items, (guint)step->list.count);
    if (step->decision.variable != BT_NO_VARIABLE && vars->len < 2)
        g_array_append_val(vars, step->decision.variable);
    add_clash(clashes,
              &(BtViolation){(const int *)(void *)vars->data, (int)vars->len, step->reason,
                             step->now->constraint},
              step->now->values);
}

static bool take_step(const Step *step, void *data)
{
    const Film *film = data;
    const Trace *trace = film->trace;
    Speaker *speaker = trace->speaker;
    const bool is_revision = step->kind == STEP_REVISE;

    if (!has_domains(step) && step->kind != STEP_UNJUDGED)
        return true;

    const char *heading = is_revision ? say_revision(speaker, step) : say_step(trace, step);
    Still *frame = add_still(film->frames, trace, heading, step->now->values, step_domains(step));

    if (step->kind == STEP_TRY)
        frame->position.newest = step->decision.variable;
    if (step->kind == STEP_REJECT && step->cause == BT_CAUSE_CONFLICT)
        add_clash_of((GPtrArray *)frame->position.clashes, step);
    if (is_revision) {
        frame->revision = step->now->revision;
        frame->revision.removed = g_array_copy((GArray *)step->now->revision.removed);
    }
    if (is_revision && step->list.count > 0)
        frame->detail = typeset_for(trace->model,
                                    say(speaker, PHRASE_QUEUE_IS, say_names(speaker, step->list)));
    return film->frames->len <= MOST_FRAMES;
}

static void draw_frame(Scene *scene, int page, void *data)
{
    const Film *film = data;
    const Still *frame = still_at(film->frames, page);

    network_draw(film->graph, scene, &frame->position,
                 frame->revision.removed ? &frame->revision : NULL);
}

static char *heading_of(void *film, int page)
{
    return g_strdup(still_at(((const Film *)film)->frames, page)->heading);
}

static char *detail_of(void *film, int page)
{
    return g_strdup(still_at(((const Film *)film)->frames, page)->detail);
}

BtResult *trace_as_frames(const Trace *trace, GError **error)
{
    g_autoptr(ConstraintGraph) graph =
        network_new(trace->model, trace->sheet->style, trace->base, true, error);
    g_autoptr(GArray) frames = stills_new();
    Film film = {trace, graph, frames};

    g_autoptr(BtResult) result = graph ? follow_search(trace, take_step, &film, error) : NULL;
    signals_set_searching(false);
    if (!result)
        return NULL;
    if (frames->len > MOST_FRAMES) {
        refuse(error,
               "there would be over %d frames; draw the start with --node-limit, take a smaller "
               "instance, or leave out -o for text",
               MOST_FRAMES);
        return NULL;
    }
    if (!network_lay_out(graph, error))
        return NULL;

    const Sheet sheet = {*trace->sheet,
                         .page_count = (int)frames->len,
                         draw_frame,
                         &film,
                         .bounds = graph->diagram->bounds,
                         .are_steps = true,
                         .caption_of = heading_of,
                         .status_of = detail_of,
                         .footnote = partial_footnote(result)};

    return write_sheet(&sheet, error) ? g_steal_pointer(&result) : NULL;
}
