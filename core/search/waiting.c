/* Putting a node aside, and coming back to it.
 *
 * A node that is kept holds only its decision and a link to its parent. To come back, the search
 * climbs to the ancestor that it shares with the node, and makes the decisions from there again,
 * uncounted. A node is kept for as long as it waits, is being expanded, or has a child that is
 * kept.
 */
#include "search/parts.h"

enum { NO_NODE = -1, ROOT = 0 };

struct KeptNode {
    int parent; /* of a free place, the next free one */
    int variable, value, level;
    int users;
    bool is_waiting;
    gint64 bound;
    guint64 number;
};

static KeptNode *kept_node(const BtSearch *search, int node)
{
    return &search->kept.nodes.items[node];
}

static bool is_kept(const Frame *frame)
{
    return frame->kept != NOT_KEPT;
}

static int free_place(BtSearch *search)
{
    KeptNodes *kept = &search->kept;
    const int node = kept->first_free;

    if (node != ROOT) {
        kept->first_free = kept_node(search, node)->parent;
        return node;
    }
    if (kept->nodes.count == search->monitor->most_kept)
        outgrow(search, "the queue has outgrown its limit of %d nodes, their ancestors included",
                kept->nodes.count);
    PUSH(kept->nodes, (KeptNode){0});
    return kept->nodes.count - 1;
}

/* Keeps the nodes of the path that are not kept yet. The root always is. */
static void keep_path(BtSearch *search)
{
    Frame *frames = search->path.frames;
    int level = search->store.level;

    while (!is_kept(&frames[level]))
        level--;
    while (++level <= search->store.level) {
        const Decision decision = decision_at(search, level);
        Frame *frame = &frames[level];

        frame->kept = free_place(search);
        *kept_node(search, frame->kept) = (KeptNode){
            frame[-1].kept, decision.variable, decision.value, level, .number = frame->number};
        kept_node(search, frame[-1].kept)->users++;
    }
}

static void release(BtSearch *search, int node)
{
    while (node != ROOT && --kept_node(search, node)->users == 0) {
        const int parent = kept_node(search, node)->parent;

        kept_node(search, node)->parent = search->kept.first_free;
        search->kept.first_free = node;
        node = parent;
    }
}

static bool is_alive(const BtSearch *search, const KeptNode *node)
{
    return !has_bounds(search) || is_good_enough(search, node->bound);
}

bool has_live_waiting_node(const BtSearch *search)
{
    for (int node = 0; node < search->kept.nodes.count; node++)
        if (kept_node(search, node)->is_waiting && is_alive(search, kept_node(search, node)))
            return true;
    return false;
}

void keep_root_only(BtSearch *search)
{
    Frame *root = search->path.frames;

    for (; search->path.resumed_level > 0; search->path.resumed_level--) {
        undo_node(search);
        ascend(search);
    }
    search->kept.nodes.count = 0;
    PUSH(search->kept.nodes, (KeptNode){.parent = NO_NODE});
    root->kept = search->kept.first_free = ROOT;
}

int bt_put_aside(BtSearch *search)
{
    Frame *frame = this_frame(search);

    if (!needs_trait(search, "bt_put_aside", BT_KEEPS_NODES) || is_stopped(&search->store))
        return NO_NODE;
    if (frame->judgement != ACCEPTED ||
        (is_kept(frame) && kept_node(search, frame->kept)->is_waiting)) {
        strategy_fault(search, "calls bt_put_aside twice for one node, or for one that bt_accept "
                               "has not passed");
        return NO_NODE;
    }
    keep_path(search);

    KeptNode *node = kept_node(search, frame->kept);
    node->is_waiting = true;
    node->users++;
    bt_bound(search, &node->bound);
    set_settled(frame, true); /* for now; it answers for itself at its turn */
    if (has_listener(search))
        emit(search, event_here(search, BT_EVENT_WAIT));
    return frame->kept;
}

static bool is_on_path(const BtSearch *search, int node)
{
    const int level = kept_node(search, node)->level;

    return level <= search->store.level && search->path.frames[level].kept == node;
}

static void enter_again(BtSearch *search, int index)
{
    const KeptNode *node = kept_node(search, index);

    open_level(search);
    branch_plainly(search, node->variable);
    descend(search, node->value);
    begin_node(search);

    Frame *frame = this_frame(search);
    frame->judgement = ACCEPTED;
    frame->number = node->number;
    frame->kept = index;
}

static void go_to(BtSearch *search, int node)
{
    IntStack *way = &search->kept.way;
    const int before = this_frame(search)->kept;

    kept_node(search, node)->users++;
    for (way->count = 0; !is_on_path(search, node); node = kept_node(search, node)->parent)
        PUSH(*way, node);
    count_work(&search->store, search->store.level - kept_node(search, node)->level + way->count);
    while (search->store.level > kept_node(search, node)->level) {
        undo_node(search);
        ascend(search);
    }
    while (way->count > 0)
        enter_again(search, way->items[--way->count]);
    search->path.resumed_level = search->store.level;
    release(search, before);
}

static void emit_kill(BtSearch *search, gint64 bound)
{
    BtEvent event = event_here(search, BT_EVENT_KILL);

    search->store.failure.cause = event.cause = BT_CAUSE_BOUND;
    search->store.failure.rating = bound;
    search->store.failure.was_score = false;
    emit(search, event);
    search->store.failure.cause = BT_CAUSE_STRATEGY;
}

static bool may_resume(BtSearch *search, int node)
{
    if (!needs_trait(search, "bt_resume", BT_KEEPS_NODES) || is_stopped(&search->store))
        return false;
    if (search->store.level != search->path.resumed_level)
        strategy_fault(search, "calls bt_resume with a variable still assigned; call bt_unassign");
    else if (node < 0 || node >= search->kept.nodes.count || !kept_node(search, node)->is_waiting)
        strategy_fault(search, "gives bt_resume a node that is not waiting; see bt_put_aside");
    return !is_stopped(&search->store);
}

bool bt_resume(BtSearch *search, int node)
{
    if (!may_resume(search, node))
        return false;

    const gint64 bound = kept_node(search, node)->bound;
    const bool lives = is_alive(search, kept_node(search, node));

    demand_settled(search);
    kept_node(search, node)->is_waiting = false;
    if (lives || has_listener(search))
        go_to(search, node);
    set_settled(this_frame(search), !lives);
    release(search, node);
    if (has_listener(search) && lives)
        emit(search, event_here(search, BT_EVENT_RESUME));
    else if (has_listener(search))
        emit_kill(search, bound);
    return lives;
}
