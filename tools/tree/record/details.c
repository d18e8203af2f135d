/* Reasons and pruned values would cost far more time and memory than the search itself if they were
 * kept for millions of nodes. So the record has none. Runs are repeatable: once it is known which
 * nodes will be seen, the search runs again, as far as the last of them, and tells us about those.
 */
#include "support/refuse.h"
#include "tree/record/tree.h"

typedef struct {
    Tree *tree;
    Timeline timeline;
    int *recorded; /* for each node as made, its place in the record */
    int *visible;  /* and its place in the tree, or NONE */
    int awaited;   /* events still to come: each visible node's making, turn and jump */
    bool diverged, is_over;
} Replay;

static Span keep_numbers(Tree *tree, const int *numbers, int count)
{
    const Span span = {(int)tree->numbers->len, count};

    g_array_append_vals(tree->numbers, numbers, (guint)count);
    return span;
}

/* ---- Domains ---- */

static void strike(Tree *tree, Node *node, int var, gint64 low, gint64 high)
{
    Range *last =
        node->prunes.count ? &g_array_index(tree->prunes, Range, tree->prunes->len - 1) : NULL;

    if (low > high)
        return;
    if (last && last->variable == var && last->high == low - 1) {
        last->high = (int)high;
        return;
    }
    if (node->prunes.count++ == 0)
        node->prunes.first = (int)tree->prunes->len;
    g_array_append_vals(tree->prunes, &(Range){var, (int)low, (int)high}, 1);
}

static void strike_outside(Tree *tree, Node *node, int var, gint64 low, gint64 high)
{
    strike(tree, node, var, bt_lowest_value(tree->model, var),
           low > high ? bt_highest_value(tree->model, var) : low - 1);
    if (low <= high)
        strike(tree, node, var, high + 1, bt_highest_value(tree->model, var));
}

static void keep_losses(Tree *tree, Node *node, const BtEvent *event)
{
    const bool is_decision = event->kind == BT_EVENT_TRY;
    const gint64 value = event->value;

    if (event->kind == BT_EVENT_PRUNE || (is_decision && event->relation == BT_NE))
        strike(tree, node, event->variable, value, value);
    else if (event->kind == BT_EVENT_NARROW)
        strike_outside(tree, node, event->variable, event->low, event->high);
    else if (is_decision && event->relation == BT_LE)
        strike_outside(tree, node, event->variable, INT_MIN, value);
    else if (is_decision && event->relation == BT_GT)
        strike_outside(tree, node, event->variable, value + 1, INT_MAX);
}

/* Below the root, only a variable that has just lost values can be newly set. */
static void keep_fixed(Tree *tree, Node *node, const int *values)
{
    const bool is_root = node == tree->nodes;

    node->fixed.first = (int)tree->fixed->len;
    for (int i = 0, last = NONE; i < (is_root ? tree->info->variable_count : node->prunes.count);
         i++) {
        const int var =
            is_root ? i : g_array_index(tree->prunes, Range, node->prunes.first + i).variable;

        if (var != last && values[var] != BT_UNSET)
            g_array_append_vals(tree->fixed, &(Choice){var, values[var]}, 1);
        last = var;
    }
    node->fixed.count = (int)tree->fixed->len - node->fixed.first;
}

/* ---- Verdicts ---- */

static void keep_rejection(Tree *tree, Node *node, const BtEvent *event)
{
    node->cause = event->cause;
    node->reason = g_string_chunk_insert_const(tree->reasons, bt_event_reason(event));
    node->culprits = keep_numbers(tree, event->culprits, event->culprit_count);
    bt_best_score(event->search, &node->against);
}

static void keep_details(Tree *tree, Node *node, const BtEvent *event)
{
    const BtEventKind kind = event->kind;

    if (kind == BT_EVENT_ACCEPT || kind == BT_EVENT_REJECT || kind == BT_EVENT_SOLUTION)
        node->has_bound = bt_bound(event->search, &node->bound);
    if ((kind == BT_EVENT_ACCEPT || kind == BT_EVENT_REJECT) && !tree->record->only_assigns)
        keep_fixed(tree, node, event->values);
    if ((kind == BT_EVENT_REJECT || kind == BT_EVENT_KILL) && node->state == STATE_DEAD) {
        keep_rejection(tree, node, event);
    } else if (kind == BT_EVENT_SOLUTION && node->state == STATE_SOLUTION) {
        node->solution = keep_numbers(tree, event->values, tree->info->variable_count);
        node->score = event->score;
    } else if (kind == BT_EVENT_JUMP) {
        int count = 0;
        const int *conflicts = bt_event_list(event, &count);

        node->conflicts = keep_numbers(tree, conflicts, count);
    }
}

/* ---- The second run ---- */

/* False if there is no need, or no use, to make this node. */
static bool may_go_on(Replay *replay, const BtEvent *event)
{
    const Record *record = replay->tree->record;

    if (replay->awaited == 0 || event->node >= (guint64)record->count)
        return false;

    const RecordedNode *expected = &record->nodes[replay->recorded[event->node]];

    replay->diverged = event->variable != expected->variable || event->value != expected->value ||
                       event->relation != expected->relation || event->level != expected->level;
    return !replay->diverged;
}

/* If the first run was stopped by the clock, this one may get further with the nodes that it has.
 */
static bool was_recorded(const RecordedNode *node, BtEventKind kind)
{
    return !(kind == BT_EVENT_SOLUTION && node->state != STATE_SOLUTION) &&
           !(kind == BT_EVENT_KILL && node->state != STATE_DEAD) &&
           !(kind == BT_EVENT_JUMP && node->jump_level == NONE);
}

static bool hear(Replay *replay, const BtEvent *event)
{
    Tree *tree = replay->tree;
    const BtEventKind kind = event->kind;

    replay->is_over = replay->is_over || (kind == BT_EVENT_TRY && !may_go_on(replay, event));
    if (replay->is_over)
        return false;

    const int place = replay->recorded[event->node], index = replay->visible[event->node];
    const RecordedNode *recorded = &tree->record->nodes[place];
    const int root = tree->nodes[0].recorded;

    if (!was_recorded(recorded, kind))
        return true;
    timeline_hear(&replay->timeline, event, index);
    /* Besides the visible nodes, the ancestors of the figure's root count for what they prune. */
    if (index != NONE || (place < root && root < place + recorded->size))
        keep_losses(tree, &tree->nodes[MAX(index, 0)], event);
    if (index == NONE)
        return true;
    keep_details(tree, &tree->nodes[index], event);
    replay->awaited += kind == BT_EVENT_WAIT;
    replay->awaited -= kind == BT_EVENT_TRY || kind == BT_EVENT_RESUME || kind == BT_EVENT_KILL ||
                       (kind == BT_EVENT_JUMP && tree->nodes[index].jump_depth != NONE);
    return true;
}

/* Testing the node at which the clock stopped the first run could take for ever. */
static bool on_event(const BtEvent *event, void *data)
{
    Replay *replay = data;
    const Record *record = replay->tree->record;
    const bool is_last = event->kind == BT_EVENT_TRY && event->node + 1 == (guint64)record->count;

    return hear(replay, event) && !(is_last && record->ends_unjudged);
}

static bool has_all_details(const Tree *tree)
{
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        if (node > tree->nodes && node->made == 0)
            return false;
        if (node->state == STATE_DEAD && !node->reason)
            return false;
        if (node->state == STATE_SOLUTION && node->solution.count != tree->info->variable_count)
            return false;
    }
    return true;
}

bool add_details(Tree *tree, GError **error)
{
    const Record *record = tree->record;
    g_autofree int *recorded = g_new(int, record->count), *visible = g_new(int, record->count);
    Replay replay = {tree, timeline_start(tree), recorded, visible, .awaited = tree->count};
    BtOptions options = record->options;

    for (int i = 0; i < record->count; i++) {
        recorded[record->nodes[i].made] = i;
        visible[i] = NONE;
    }
    for (int i = 0; i < tree->count; i++) {
        visible[record->nodes[tree->nodes[i].recorded].made] = i;
        replay.awaited += tree->nodes[i].jump_depth != NONE;
    }

    /* The clock and Ctrl-C have had their say, and would stop this run somewhere else. */
    options.time_limit = 0;
    options.interrupt = NULL;
    options.on_progress = NULL;
    options.on_event = on_event;
    options.event_data = &replay;

    g_autoptr(BtResult) result = bt_run(tree->model, &options, error);

    timeline_finish(&replay.timeline);
    if (result && (replay.diverged || !has_all_details(tree)))
        return refuse(error,
                      "the search went another way when it was run again; a problem or strategy "
                      "must keep nothing between runs, and take chance from bt_seed or bt_random");
    return result != NULL;
}
