/* Who is to blame for a dead end: the conflict sets behind backjumping. */
#include "search/search.h"

static int compare_ints(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

static void remove_repeats(LevelSet *set)
{
    int *levels = set->listed.items;
    int kept = 0;

    qsort(levels, (size_t)set->listed.count, sizeof *levels, compare_ints);
    for (int i = 0; i < set->listed.count; i++)
        if (levels[i] > set->all_up_to && (kept == 0 || levels[i] != levels[kept - 1]))
            levels[kept++] = levels[i];
    set->listed.count = set->tidy_count = kept;
}

void level_set_add(LevelSet *set, int level)
{
    if (level <= set->all_up_to)
        return;
    PUSH(set->listed, level);
    if (set->listed.count > 2 * set->tidy_count + 32)
        remove_repeats(set);
}

static void level_set_add_all(LevelSet *set, int up_to)
{
    set->all_up_to = MAX(set->all_up_to, up_to);
}

/* Blames the levels, down to `last`, that a test of this constraint has looked at. */
static void blame_constraint(const BtSearch *search, LevelSet *set, int index, int other, int last)
{
    const Constraint *constraint = constraint_of(search, index);

    if (constraint->kind == PREFIX) {
        level_set_add_all(set, last);
        return;
    }
    for (int i = 0; i < (constraint->kind == PAIRS ? 1 : constraint->count); i++) {
        const int level = search->level_of[constraint->kind == PAIRS ? other : constraint->vars[i]];

        if (level <= last)
            level_set_add(set, level);
    }
}

/* Blames whatever has struck out values of `var`, at levels down to `last`. */
static void blame_pruning(const BtSearch *search, LevelSet *set, int var, int last)
{
    for (int i = search->domains[var].last_pruning; i >= 0; i = search->trail.items[i].previous) {
        const Pruning *pruning = &search->trail.items[i];
        const int level = MIN(pruning->level, last);

        /* A lack of support rests on other domains, and so on any earlier choice. */
        if (search->is_queued)
            level_set_add_all(set, level);
        else
            blame_constraint(search, set, pruning->constraint, pruning->source, level);
    }
}

void bt_note_conflict(BtSearch *search)
{
    const Failure *failure = &search->failure;
    LevelSet *set = &this_frame(search)->conflicts;
    const int parent = search->level - 1;

    if (failure->cause == BT_CAUSE_WIPE_OUT)
        blame_pruning(search, set, failure->variable, parent);
    else if (failure->cause == BT_CAUSE_CONFLICT &&
             failure->variable == this_frame(search)->variable)
        blame_constraint(search, set, failure->constraint, failure->other, parent);
    else
        level_set_add_all(set, parent);
}

int bt_deepest_conflict(BtSearch *search)
{
    Frame *frame = this_frame(search) + 1;
    int deepest = 0;

    if (!(search->plan->strategy->traits & BT_JUMPS_BACK))
        strategy_fault(search, "uses conflict sets, but lacks the trait BT_JUMPS_BACK");
    /* A value that look-ahead took away was never tried, but has failed all the same. */
    if (!frame->blamed_pruning)
        blame_pruning(search, &frame->conflicts, frame->variable, search->level);
    frame->blamed_pruning = true;
    for (int i = 0; i < frame->conflicts.listed.count; i++)
        deepest = MAX(deepest, frame->conflicts.listed.items[i]);
    return MAX(deepest, frame->conflicts.all_up_to);
}

static bool may_jump_to(const BtSearch *search, int level)
{
    return search->jump_target == NO_JUMP && !search->context.stopped && level >= 0 &&
           level <= search->level;
}

void bt_pass_conflicts_to(BtSearch *search, int level)
{
    const LevelSet *from = &this_frame(search)[1].conflicts;

    if (!may_jump_to(search, level))
        return;

    LevelSet *to = &search->frames[level].conflicts;
    level_set_add_all(to, MIN(from->all_up_to, level - 1));
    for (int i = 0; i < from->listed.count; i++)
        if (from->listed.items[i] < level)
            level_set_add(to, from->listed.items[i]);
}

void bt_jump_to(BtSearch *search, int level)
{
    /* Going back one level is no jump: it happens anyway. */
    if (!may_jump_to(search, level) || level == search->level)
        return;
    search->jump_target = level;
    if (search->listener) {
        BtEvent event = event_here(search, BT_EVENT_JUMP);

        event.target_level = level;
        event.culprits = &this_frame(search)[1].variable;
        event.culprit_count = 1;
        emit(search, event);
    }
}
