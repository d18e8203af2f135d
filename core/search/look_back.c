/* Testing the newest value against the choices made before it. */
#include "search/search.h"

void note_failure(BtSearch *search, int constraint, int var, int other)
{
    search->failure = (Failure){BT_CAUSE_CONFLICT, constraint, var, other, .explained = false};
}

int bt_first_conflict(BtSearch *search, int from_level)
{
    Frame *frame = this_frame(search);

    if (search->level == 0)
        return BT_NO_CONFLICT;
    if (frame->past.start < 0) {
        search->links.count = frame->links_end;
        frame->past = collect_past_links(search, frame->variable);
        frame->links_end = frame->past.end;
    }
    for (int i = frame->past.start; i < frame->past.end; i++) {
        const Link *link = &search->links.items[i];

        if (link->order < from_level)
            continue;
        count_checks(search, 1);
        if (!test_constraint(&search->context, constraint_of(search, link->constraint),
                             frame->variable, link->variable)) {
            note_failure(search, link->constraint, frame->variable, link->variable);
            return link->order;
        }
    }
    return BT_NO_CONFLICT;
}

bool bt_agrees_with_past(BtSearch *search)
{
    return bt_first_conflict(search, 0) == BT_NO_CONFLICT;
}

/* The reason is taken at once, since a prefix test fails in a context that does not last. */
static bool note_first_failure(Context *context, int index, int var, int other, void *data)
{
    BtSearch *search = data;

    note_failure(search, index, var, other);
    if (search->listener) {
        g_autofree char *reason =
            g_strdup(explain_constraint(context, constraint_of(search, index), var, other));

        context_begin_text(&search->context);
        bt_say(&search->context.view, "%s", reason);
        context_end_text(&search->context);
        search->failure.explained = true;
    }
    return false;
}

bool bt_satisfies_all(BtSearch *search)
{
    guint64 checks = 0;

    if (search->unset_count > 0) {
        strategy_fault(search, "calls bt_satisfies_all before all variables are assigned");
        return false;
    }

    const bool passed = test_everything(&search->context, &checks, note_first_failure, search);
    search->tally.counts.checks += checks;
    spend(search, (gint64)checks);
    return passed;
}

int count_conflicts(BtSearch *search, Span links, int var, int value, int enough)
{
    int conflicts = 0;

    for (int i = links.start; i < links.end && conflicts < enough; i++) {
        const Link link = search->links.items[i];

        conflicts +=
            !would_pass(search, constraint_of(search, link.constraint), var, value, link.variable);
    }
    return conflicts;
}
