/* The lines that go with each step of an animation. */
#include "tree/layout/words.h"

#include <backtrack/private.h>

enum { MOST_LISTED = 12 }; /* of the waiting nodes */

/* "node 4", or with no numbers "x1 = 2". */
static void append_node(GString *text, const Words *words, int node)
{
    const NodeWords *said = &words->nodes[node];

    if (said->number)
        g_string_append_printf(text, "node %s", said->number);
    else
        g_string_append(text, said->edge ? said->edge : "the root");
}

/* Names the node that the arrow from `source` points at, and gives the reason as a trace does. */
static void append_jump(GString *text, const Tree *tree, const Words *words, int source)
{
    const int target = jump_target(tree, source);
    const RecordedNode *recorded = &tree->record->nodes[tree->nodes[source].recorded];

    g_string_append(text, "Jump back to ");
    append_node(text, words, target);
    g_string_append(text, recorded->size > 1 ? ": no more values for " : ": no more values");
    if (recorded->size > 1)
        bt_append_name(text, tree->model, recorded[1].variable);
    g_string_append_printf(text, ", whose conflict set is %s. ", words->nodes[source].conflicts);
}

/* Tells each jump on the way up from the node before `step` to `stop`. False if there is none. */
static bool append_jumps(GString *text, const Tree *tree, const Words *words, int step, int stop)
{
    const gsize length = text->len;

    for (int at = tree->steps[step - 1].node; at != stop; at = tree->nodes[at].parent)
        if (tree->nodes[at].jump_depth != NONE)
            append_jump(text, tree, words, at);
    return text->len > length;
}

/* How the search got from the node before to the parent of this one. */
static void append_retreat(GString *text, const Tree *tree, const Words *words, int step)
{
    const int parent = tree->nodes[tree->steps[step].node].parent,
              before = tree->steps[step - 1].node;

    if (tree->keeps_nodes || append_jumps(text, tree, words, step, parent) || before == parent ||
        tree->nodes[before].parent == parent)
        g_string_append(text, "Try ");
    else if (words->nodes[parent].number)
        g_string_append_printf(text, "Back up to node %s and try ", words->nodes[parent].number);
    else
        g_string_append(text, "Back up and try ");
}

static void append_rejection(GString *text, const Tree *tree, const Node *node)
{
    if (is_cut_by_bound(node)) {
        g_string_append(text, ": cut by the bound, ");
        append_shortfall(text, tree, node);
    } else {
        g_string_append_printf(text, ": rejected, %s", node->reason);
    }
}

static void append_verdict(GString *text, const Tree *tree, const Words *words, int step)
{
    const Node *node = &tree->nodes[tree->steps[step].node];
    const NodeWords *said = &words->nodes[tree->steps[step].node];
    const char *answer = said->answer;

    if (is_waiting(node, step)) {
        g_string_append(text, ": it waits");
    } else if (node->state == STATE_DEAD) {
        append_rejection(text, tree, node);
    } else if (node->state == STATE_SOLUTION) {
        g_string_append_printf(text, ": a solution%s%s", answer ? ", " : "", answer ? answer : "");
        if (tree->info->goal != BT_NO_OBJECTIVE)
            g_string_append_printf(text, ", with score %s",
                                   bt_score_text(tree->model, node->score).text);
    } else if (node->state == STATE_OPEN && tree->record->nodes[node->recorded].size == 1) {
        g_string_append(text, ": the search is stopped here");
    } else if (step > 0) {
        g_string_append(text, ": accepted");
    }
    if (said->bound && node->state != STATE_SOLUTION &&
        (node->state != STATE_DEAD || is_waiting(node, step)))
        g_string_append_printf(text, ", with bound %s", said->bound);
}

static void append_hidden(GString *text, const Node *node)
{
    if (node->hidden) {
        g_string_append(text, " (");
        append_counted(text, (guint64)node->hidden, "node");
        g_string_append(text, " below it not shown)");
    }
}

static void append_outcome(GString *text, const Tree *tree)
{
    const BtResult *result = tree->record->result;

    g_string_append(text, result->status == BT_COMPLETE ? "Done: " : "Stopped: ");
    append_counted(text, (guint64)result->count,
                   result->has_objective ? "best solution" : "solution");
    g_string_append(text, " in ");
    append_counted(text, (guint64)tree->record->count, "node");
}

static void append_making(GString *text, const Tree *tree, const Words *words, int step)
{
    const Node *node = &tree->nodes[tree->steps[step].node];
    const char *edge = words->nodes[tree->steps[step].node].edge;

    if (step == 0)
        g_string_append(text, "Start at ");
    else
        append_retreat(text, tree, words, step);
    g_string_append(text, edge ? edge : step == 0 ? "the root" : "the next value");
    append_verdict(text, tree, words, step);
    if (!is_waiting(node, step))
        append_hidden(text, node);
}

char *step_caption(const Tree *tree, const Words *words, int step)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const int node = tree->steps[step].node;

    switch (tree->steps[step].kind) {
    case STEP_MAKE:
        append_making(text, tree, words, step);
        break;
    case STEP_RESUME:
        g_string_append(text, "Expand ");
        append_node(text, words, node);
        if (words->nodes[node].bound)
            g_string_append_printf(text, ", with bound %s", words->nodes[node].bound);
        append_hidden(text, &tree->nodes[node]);
        break;
    case STEP_KILL:
        g_string_append(text, "Take ");
        append_node(text, words, node);
        append_rejection(text, tree, &tree->nodes[node]);
        break;
    case STEP_END:
        append_jumps(text, tree, words, step, NONE);
        append_outcome(text, tree);
        break;
    }
    g_string_append_c(text, '.');

    g_autofree char *printable = text_printable(text->str);

    return words_typeset(words, printable);
}

/* In the order made, each with its bound: "2 (35), 3 (53) and 4 more". */
static void append_waiting(GString *text, const Tree *tree, const Words *words, int step)
{
    const int waiting = tree->steps[step].waiting;
    int listed = 0;

    for (int i = 0; i <= step && listed < MIN(waiting, MOST_LISTED); i++) {
        const int node = tree->steps[i].node;
        const NodeWords *said = &words->nodes[node];

        if (tree->steps[i].kind != STEP_MAKE || !is_waiting(&tree->nodes[node], step) ||
            !said->number)
            continue;
        g_string_append_printf(text, "%s%s", listed++ > 0 ? ", " : "", said->number);
        if (said->bound)
            g_string_append_printf(text, " (%s)", said->bound);
    }
    if (waiting == 0)
        g_string_append(text, "none");
    else if (listed == 0)
        append_counted(text, (guint64)waiting, "node");
    else if (listed < waiting)
        g_string_append_printf(text, " and %d more", waiting - listed);
}

char *step_status(const Tree *tree, const Words *words, int step)
{
    const Step *now = &tree->steps[step];
    g_autoptr(GString) text = g_string_new(NULL);

    if (!tree->keeps_nodes && tree->info->goal == BT_NO_OBJECTIVE)
        return NULL;
    if (tree->keeps_nodes && now->e_node != NONE && words->nodes[now->e_node].number)
        g_string_append_printf(text, "E-node: %s.   ", words->nodes[now->e_node].number);
    if (tree->keeps_nodes && now->kind != STEP_END) {
        g_string_append(text, "Waiting: ");
        append_waiting(text, tree, words, step);
        g_string_append(text, ".   ");
    }
    if (now->has_best)
        g_string_append_printf(text, "Best%s: %s.", now->kind == STEP_END ? "" : " so far",
                               bt_score_text(tree->model, now->best).text);
    else if (tree->info->goal != BT_NO_OBJECTIVE)
        g_string_append(text, now->kind == STEP_END ? "Best: none." : "Best so far: none.");
    return g_strchomp(text_printable(text->str));
}
