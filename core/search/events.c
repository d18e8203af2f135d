/* Telling the listener what happens, and putting a rejection into words if it asks. */
#include "search/search.h"

BtEvent event_here(BtSearch *search, BtEventKind kind)
{
    const int var = this_frame(search)->variable;

    return (BtEvent){.kind = kind,
                     .search = search,
                     .level = search->level,
                     .variable = var,
                     .value = bt_assigned_value(search, var),
                     .values = search->context.values};
}

void emit(BtSearch *search, BtEvent event)
{
    if (!search->listener(&event, search->run->options.event_data)) {
        run_stop(search->run, BT_INTERRUPTED);
        search->context.stopped = true;
    }
}

/* Backmarking knows that a value fails without testing it, but the reader still wants to know why.
 * These checks are for the reader, so they are not counted. */
static void find_unstated_cause(BtSearch *search)
{
    const guint64 checks = search->tally.counts.checks;

    bt_agrees_with_past(search);
    search->tally.counts.checks = checks;
}

static void list_culprits(BtSearch *search)
{
    const Failure *failure = &search->failure;
    const int newest = this_frame(search)->variable;

    search->scratch.count = 0;
    if (failure->cause == BT_CAUSE_WIPE_OUT)
        PUSH(search->scratch, failure->variable);
    if (failure->cause != BT_CAUSE_CONFLICT)
        return;

    const Constraint *constraint = constraint_of(search, failure->constraint);
    const int pair[] = {failure->other, failure->variable};
    const int *vars = constraint->kind == PAIRS ? pair : constraint->vars;
    for (int i = 0; i < (constraint->kind == PAIRS ? 2 : constraint->count); i++)
        if (vars[i] != newest && !is_unset(search, vars[i]))
            PUSH(search->scratch, vars[i]);
}

void emit_rejection(BtSearch *search)
{
    BtEvent event = event_here(search, BT_EVENT_REJECT);

    if (search->failure.cause == BT_CAUSE_STRATEGY)
        find_unstated_cause(search);
    list_culprits(search);
    event.cause = search->failure.cause;
    event.culprits = search->scratch.items;
    event.culprit_count = search->scratch.count;
    emit(search, event);
}

static void say_shortfall(const BtSearch *search)
{
    const Failure *failure = &search->failure;
    const bool maximizing = search->network->model->info.goal == BT_MAXIMIZE;
    const char *relation = failure->rating == search->tally.best ? "=" : maximizing ? "<" : ">";

    bt_say(&search->context.view, "%s %" G_GINT64_FORMAT " %s best %" G_GINT64_FORMAT,
           failure->was_score ? "score" : "bound", failure->rating, relation, search->tally.best);
}

/* A reason is told from the later variable's side. Say who that is, unless it is the node's own. */
static const char *explain_conflict(BtSearch *search)
{
    const Failure *failure = &search->failure;
    Context *context = &search->context;

    if (!failure->explained)
        explain_constraint(context, constraint_of(search, failure->constraint), failure->variable,
                           failure->other);
    if (failure->variable != BT_NO_VARIABLE && failure->variable != this_frame(search)->variable) {
        g_autoptr(GString) subject = g_string_new(NULL);

        bt_append_choice(subject, context->model, failure->variable,
                         context->values[failure->variable], context->base);
        g_string_prepend(context->text, g_string_append(subject, ": ")->str);
    }
    return context->text->str;
}

const char *failure_reason(BtSearch *search)
{
    Context *context = &search->context;
    const BtView *view = &context->view;
    const BtCause cause = search->failure.cause;

    if (search->reason_time == this_frame(search)->time)
        return context->text->str;
    search->reason_time = this_frame(search)->time;
    if (cause == BT_CAUSE_CONFLICT)
        return explain_conflict(search);

    context_begin_text(context);
    if (cause == BT_CAUSE_WIPE_OUT)
        bt_say(view, "no value left for %s", bt_name(view, search->failure.variable));
    else if (cause == BT_CAUSE_BOUND)
        say_shortfall(search);
    else if (cause == BT_CAUSE_SYMMETRY)
        bt_say(view, "mirror image of another branch");
    else
        bt_say(view, "rejected by %s", search->plan->strategy->name);
    return context_end_text(context);
}

const char *bt_event_reason(const BtEvent *event)
{
    return event->kind == BT_EVENT_REJECT ? failure_reason(event->search) : NULL;
}
