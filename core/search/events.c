/* Telling the listener what happens, and putting a rejection into words if it asks. */
#include "search/learning.h"

#include <backtrack/formula.h>
#include <backtrack/private.h>

enum { MOST_PRUNE_EVENTS = 64 }; /* for one change to a domain */

BtEvent event_here(BtSearch *search, BtEventKind kind)
{
    const Frame *frame = this_frame(search);
    const Decision decision = decision_at(search, search->store.level);

    BtEvent event = {.kind = kind,
                     .search = search,
                     .level = search->store.level,
                     .variable = decision.variable,
                     .value = decision.value,
                     .relation = decision.relation,
                     .values = search->store.context.values,
                     .node = frame->number,
                     .parent = search->store.level > 0 ? frame[-1].number : 0};

    if (search->learning) {
        event.decisions = decision_level(search);
        if (kind == BT_EVENT_TRY && search->store.level > 0) {
            event.atoms = &search->learning->atom;
            event.atom_count = 1;
            event.is_asserted = search->learning->is_asserted;
        }
    }
    return event;
}

void emit(BtSearch *search, BtEvent event)
{
    if (!search->monitor->on_event(search->monitor, &event))
        stop_search(search);
}

/* An arc of an all-different stands for the whole of it, under a strategy that takes it whole. */
static Check as_revised(const BtSearch *search, Check check)
{
    if (has_trait(search, BT_WHOLE_CONSTRAINTS) &&
        constraint_of(&search->store, check.constraint)->is_all_different)
        check.other = BT_NO_VARIABLE;
    return check;
}

void emit_change(BtStore *store, const Change *change)
{
    const Domain *now = &store->domains[change->variable];
    BtEvent event = event_here((BtSearch *)store, BT_EVENT_PRUNE);

    if (!is_unset(store, change->variable))
        return;
    if (store->running && ((BtSearch *)store)->monitor->wants_revisions &&
        store->reason.constraint >= 0)
        emit_revision((BtSearch *)store,
                      (Check){store->reason.constraint, change->variable, store->reason.source});
    event.variable = change->variable;
    event.relation = BT_EQ;
    if (change->size - now->size > MOST_PRUNE_EVENTS) {
        event.kind = BT_EVENT_NARROW;
        event.low = now->size > 0 ? (int)now->min : 1;
        event.high = now->size > 0 ? (int)now->max : 0;
        emit((BtSearch *)store, event);
        return;
    }
    for (gint64 from = change->min, lost = 0;
         next_lost_value(now, change, from, &lost) && !is_stopped(store); from = lost + 1) {
        event.value = (int)lost;
        emit((BtSearch *)store, event);
    }
}

void emit_revision(BtSearch *search, Check check)
{
    const Constraint *constraint = constraint_of(&search->store, check.constraint);
    const bool is_pair = is_of_pair(constraint, check = as_revised(search, check));
    g_autofree int *others = g_new(int, constraint->count + 1);
    BtEvent event = event_here(search, BT_EVENT_REVISE);

    for (int i = 0; i < (is_pair ? 1 : constraint->count); i++)
        if (is_pair || member(constraint, i) != check.variable)
            others[event.culprit_count++] = is_pair ? check.other : member(constraint, i);
    search->revision = check;
    event.relation = BT_EQ;
    event.variable = check.variable;
    event.constraint = check.constraint;
    event.culprits = others;
    emit(search, event);
}

/* Backmarking knows that a value fails without testing it, but the reader still wants to know why.
 * These checks are for the reader, so they are not counted. */
static void find_unstated_cause(BtSearch *search)
{
    const guint64 checks = search->store.counts.checks;

    bt_agrees_with_past(search);
    search->store.counts.checks = checks;
}

static void list_culprits(BtSearch *search)
{
    const BtStore *store = &search->store;
    const Check check = store->failure.check;

    search->scratch.count = 0;
    if (store->failure.cause == BT_CAUSE_WIPE_OUT)
        PUSH(search->scratch, check.variable);
    if (store->failure.cause != BT_CAUSE_CONFLICT)
        return;

    const Constraint *constraint = constraint_of(store, check.constraint);
    for (int i = 0; i < arity(constraint, check); i++) {
        const int var = checked_variable(constraint, check, i);

        if (var != newest_variable(search) && !is_unset(store, var))
            PUSH(search->scratch, var);
    }
}

void emit_rejection(BtSearch *search)
{
    BtEvent event = event_here(search, BT_EVENT_REJECT);

    if (this_frame(search)->judgement == RULED_OUT)
        search->store.failure.cause = BT_CAUSE_STRATEGY;
    if (search->store.failure.cause == BT_CAUSE_STRATEGY)
        find_unstated_cause(search);
    list_culprits(search);
    event.cause = search->store.failure.cause;
    event.constraint = search->store.failure.check.constraint;
    if (event.cause == BT_CAUSE_NOGOOD)
        event.nogood = broken_nogood(&search->store)->number;
    event.culprits = search->scratch.items;
    event.culprit_count = search->scratch.count;
    emit(search, event);
}

void emit_lesson(BtSearch *search)
{
    Learning *learning = search->learning;
    BtEvent event = event_here(search, BT_EVENT_LEARN);

    if (learning->to_level < 0)
        return;
    event.atoms = learning->learnt.items;
    event.atom_count = learning->learnt.count;
    event.to_level = learning->to_level;
    event.target_level = learning->depths.items[learning->to_level];
    event.nogood = learning->nogood.is_of_decisions ? 0 : search->store.queue->nogoods->newest;
    emit(search, event);
    close_nogood(&learning->nogood);
}

static void say_shortfall(const BtSearch *search)
{
    const BtView *view = &search->store.context.view;
    const Failure *failure = &search->store.failure;
    const gint64 best = search->monitor->best;
    const bool maximizing = model_of(search)->info.goal == BT_MAXIMIZE;
    const char *relation = failure->rating == best ? "=" : maximizing ? "<" : ">";

    /* The combined sum fails with no bound to show, and perhaps before there is a best score. */
    if (search->store.network->combined_sum && !search->monitor->has_best)
        bt_say(view, "the sums cannot all hold at once");
    else if (search->store.network->combined_sum && failure->rating == best)
        bt_say(view, "the sums allow no better score");
    else
        bt_say(view, "%s %s %s best %s",
               failure->was_score ? bt_score_name(model_of(search)) : "bound",
               bt_score_text(model_of(search), failure->rating).text, relation,
               bt_score_text(model_of(search), best).text);
}

/* A reason is told from the later variable's side. Say who that is, unless it is the node's own. */
static const char *explain_conflict(BtSearch *search)
{
    Context *context = &search->store.context;
    const Check check = search->store.failure.check;

    if (!search->store.failure.is_explained)
        explain_check(context, check);
    if (check.variable != BT_NO_VARIABLE && check.variable != newest_variable(search)) {
        g_autoptr(GString) subject = g_string_new(NULL);

        bt_append_spoken_choice(subject, context->model, check.variable,
                                context->values[check.variable], context->base);
        g_string_prepend(context->text, g_string_append(subject, ": ")->str);
    }
    return context->text->str;
}

/* The strategies that reason about whole constraints also say which one it was. */
static void say_wipe_out(const BtSearch *search)
{
    const BtStore *store = &search->store;
    const BtView *view = &store->context.view;
    const Check check = store->failure.check;

    bt_say(view, "no value left for %s", bt_name(view, check.variable));
    if ((!store->queue && !has_trait(search, BT_WHOLE_CONSTRAINTS)) ||
        store->domains[check.variable].span == 0 || check.constraint < 0)
        return;

    const Constraint *constraint = constraint_of(store, check.constraint);
    if (!constraint->name && is_of_pair(constraint, as_revised(search, check))) {
        bt_say(view, ", given %s", bt_name(view, check.other));
    } else if (!constraint->type->reads_prefix) {
        bt_say(view, ": ");
        say_constraint(&store->context, as_revised(search, check));
    }
}

const char *failure_reason(BtSearch *search)
{
    Context *context = &search->store.context;
    const BtView *view = &context->view;
    const Failure *failure = &search->store.failure;

    if (search->reason_time == this_frame(search)->time)
        return context->text->str;
    search->reason_time = this_frame(search)->time;
    if (failure->cause == BT_CAUSE_CONFLICT)
        return explain_conflict(search);

    context_begin_text(context);
    if (failure->cause == BT_CAUSE_WIPE_OUT)
        say_wipe_out(search);
    else if (failure->cause == BT_CAUSE_BOUND)
        say_shortfall(search);
    else if (failure->cause == BT_CAUSE_NOGOOD)
        bt_say(view, "breaks %s %d", bt_is_formula(context->model) ? "learnt clause" : "nogood",
               broken_nogood(&search->store)->number);
    else if (failure->cause == BT_CAUSE_SYMMETRY)
        bt_say(view, "mirror image of another branch");
    else if (failure->cause == BT_CAUSE_NO_GOAL)
        bt_say(view, "not a goal, and no moves left");
    else if (this_frame(search)->judgement == RULED_OUT)
        bt_say(view, "already ruled out");
    else if (this_frame(search)->judgement == REPEATED)
        bt_say(view, "found in an earlier pass");
    else
        bt_say(view, "rejected by %s", search->method->strategy->name);
    return context_end_text(context);
}

static const char *describe_revision(const BtEvent *event)
{
    Context *context = &event->search->store.context;

    context_begin_text(context);
    say_constraint(context, event->search->revision);
    return context_end_text(context);
}

const char *bt_event_reason(const BtEvent *event)
{
    if (event->kind == BT_EVENT_REVISE)
        return describe_revision(event);
    return event->kind == BT_EVENT_REJECT || event->kind == BT_EVENT_KILL
               ? failure_reason(event->search)
               : NULL;
}

bool bt_is_reason_telling(const BtEvent *event)
{
    BtSearch *search = event->search;

    if (event->kind == BT_EVENT_REVISE) {
        const Constraint *constraint = constraint_of(&search->store, event->constraint);

        return constraint->name || bt_is_formula(model_of(search)) ||
               (constraint->is_all_different && !is_of_pair(constraint, search->revision));
    }
    return event->cause != BT_CAUSE_STRATEGY || this_frame(search)->judgement == RULED_OUT ||
           this_frame(search)->judgement == REPEATED;
}

/* These checks are for the reader, so they are not counted. */
static void list_conflicts_of_values(BtSearch *search, int var, IntStack *list)
{
    const guint64 checks = search->store.counts.checks;
    const Slice arcs = list_past_arcs(search, var);

    for (int value = BT_UNSET; next_value(&search->store, var, &value);)
        PUSH(*list, count_conflicts(search, arcs, var, value, INT_MAX));
    search->path.arcs.count = arcs.start;
    search->store.counts.checks = checks;
}

const int *bt_event_list(const BtEvent *event, int *count)
{
    BtSearch *search = event->search;
    IntStack *list = &search->scratch;

    list->count = 0;
    if (event->kind == BT_EVENT_JUMP)
        list_conflict_set(search, list);
    else if (event->kind == BT_EVENT_REVISE || event->kind == BT_EVENT_PRUNE ||
             event->kind == BT_EVENT_NARROW)
        list_changed(search, list);
    else if (event->kind == BT_EVENT_MOVE)
        list_conflicts_of_values(search, event->variable, list);
    *count = list->count;
    return list->items;
}
