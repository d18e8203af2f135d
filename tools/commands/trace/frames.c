/* Propagation as frames on the constraint graph: a page for each choice, revision and verdict. */
#include "commands/trace/trace.h"

#include "draw/boards/clashes.h"
#include "draw/inference/network.h"
#include "draw/scene/notation.h"
#include "support/refuse.h"
#include "support/signals.h"

#define MOST_FRAMES 500

typedef struct {
    Position position;
    Revision revision; /* its `removed` is NULL if the frame shows none */
    char *heading, *detail;
} Frame;

typedef struct {
    const Trace *trace;
    const ConstraintGraph *graph;
    GArray *frames;
} Film;

static void frame_clear(void *data)
{
    const Frame *frame = data;

    g_free((int *)frame->position.values);
    g_ptr_array_unref((GPtrArray *)frame->position.domains);
    g_ptr_array_unref((GPtrArray *)frame->position.clashes);
    if (frame->revision.removed)
        g_array_unref((GArray *)frame->revision.removed);
    g_free(frame->heading);
    g_free(frame->detail);
}

/* The constraint that has failed, if it is not just that a domain is empty. */
static GPtrArray *clash_of(const Step *step)
{
    GPtrArray *clashes = clashes_new();

    if (step->kind == STEP_REJECT && step->cause == BT_CAUSE_CONFLICT) {
        g_autoptr(GArray) vars = g_array_new(FALSE, FALSE, sizeof(int));

        g_array_append_vals(vars, step->list.items, (guint)step->list.count);
        if (step->decision.variable != BT_NO_VARIABLE && vars->len < 2)
            g_array_append_val(vars, step->decision.variable);
        add_clash(clashes,
                  &(BtViolation){(const int *)(void *)vars->data, (int)vars->len, step->reason,
                                 step->now->constraint},
                  step->now->values);
    }
    return clashes;
}

static void describe(Frame *frame, const Trace *trace, const Step *step)
{
    Speaker *speaker = trace->speaker;
    const bool is_revision = step->kind == STEP_REVISE;
    const char *heading = is_revision ? say_revision(speaker, step) : say_step(trace, step);
    const char *detail = "";

    if (is_revision && step->list.count > 0)
        detail = say(speaker, PHRASE_QUEUE_IS, say_names(speaker, step->list));
    frame->heading = typeset_for(trace->model, say_capitalised(speaker, heading));
    frame->detail = typeset_for(trace->model, detail);
}

static bool take_step(const Step *step, void *data)
{
    const Film *film = data;

    if (!has_domains(step) && step->kind != STEP_UNJUDGED)
        return true;

    GPtrArray *domains = step_domains(step);
    Frame frame = {
        .position = {g_memdup2(step->now->values, domains->len * sizeof(int)),
                     .newest = step->kind == STEP_TRY ? step->decision.variable : BT_NO_VARIABLE,
                     .domains = domains, .clashes = clash_of(step)}};

    if (step->kind == STEP_REVISE) {
        frame.revision = step->now->revision;
        frame.revision.removed = g_array_copy((GArray *)step->now->revision.removed);
    }
    describe(&frame, film->trace, step);
    g_array_append_val(film->frames, frame);
    return film->frames->len <= MOST_FRAMES;
}

static const Frame *frame_at(const Film *film, int page)
{
    return &g_array_index(film->frames, Frame, page);
}

static void draw_frame(Scene *scene, int page, void *data)
{
    const Film *film = data;
    const Frame *frame = frame_at(film, page);

    network_draw(film->graph, scene, &frame->position,
                 frame->revision.removed ? &frame->revision : NULL);
}

static char *heading_of(void *film, int page)
{
    return g_strdup(frame_at(film, page)->heading);
}

static char *detail_of(void *film, int page)
{
    return g_strdup(frame_at(film, page)->detail);
}

BtResult *trace_as_frames(const Trace *trace, GError **error)
{
    g_autoptr(ConstraintGraph) graph =
        network_new(trace->model, trace->sheet->style, trace->base, true, error);
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(Frame));
    Film film = {trace, graph, frames};

    g_array_set_clear_func(frames, frame_clear);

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
    if (result->status != BT_COMPLETE) {
        Frame *last = &g_array_index(frames, Frame, frames->len - 1);

        g_free(last->detail);
        last->detail = g_strdup(phrase_words(PHRASE_STOPPED_EARLY));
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
                         .status_of = detail_of};

    return write_sheet(&sheet, error) ? g_steal_pointer(&result) : NULL;
}
