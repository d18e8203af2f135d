/* The visible tree as indented text, for a terminal. */
#include "tree/formats/formats.h"

/* Past this depth a line gives its level instead, or the text would grow as the depth squared. */
#define DEEPEST_INDENT 60

typedef struct {
    const char *branch, *last_branch, *trunk, *no_trunk;
} Rules;

static bool is_last_child(const Tree *tree, int node)
{
    return tree->nodes[node].end == tree->nodes[tree->nodes[node].parent].end;
}

static void append_between(GString *text, const char *before, const char *words, const char *after)
{
    if (words)
        g_string_append_printf(text, "%s%s%s", before, words, after);
}

static void append_outcome(GString *text, const Figure *figure, int index)
{
    const Tree *tree = figure->tree;
    const Node *node = &tree->nodes[index];
    const NodeWords *words = &figure->words->nodes[index];
    const int target = jump_target(tree, index);
    g_autofree char *reason = node->step->reason ? text_printable(node->step->reason) : NULL;

    append_between(text, "  ", words->body, "");
    if (node->state != STATE_SOLUTION && !is_cut_by_bound(node))
        append_between(text, "  bound ", words->bound, "");
    if (node->state != STATE_LIVE && node->state != STATE_EXHAUSTED)
        append_between(text, "  ", state_name(node->state), "");
    append_between(text, " ", words->answer, "");
    if (is_cut_by_bound(node))
        append_shortfall(g_string_append(text, ": "), tree, node);
    else
        append_between(text, ": ", reason ? reason : words->note, "");
    if (target != NONE) {
        const NodeWords *landing = &figure->words->nodes[target];

        append_between(text, "  jumps back to ", landing->edge ? landing->edge : "the root", "");
        append_between(text, ", conflict set ", words->conflicts, "");
    }
    if (node->unvisited)
        append_between(text, "  (not visited by ", tree->rival->strategy, ")");
}

static void append_line(GString *text, const Figure *figure, int index)
{
    const Node *node = &figure->tree->nodes[index];
    const NodeWords *words = &figure->words->nodes[index];

    if (node->depth > DEEPEST_INDENT)
        g_string_append_printf(text, "level %d: ", node->depth);
    if (!figure->look->blank)
        append_between(text, "[", words->number, "] ");
    g_string_append(text, words->edge ? words->edge : index == 0 ? "root" : "?");
    if (is_ghost(node))
        g_string_append(text, "  (never made)");
    else if (!figure->look->blank)
        append_outcome(text, figure, index);
    append_between(text, "  ", words->hidden, " hidden");
    g_string_append_c(text, '\n');
}

static void append_outline(GString *text, const Figure *figure, const Rules *rules)
{
    const Tree *tree = figure->tree;
    const char *indents[DEEPEST_INDENT + 1] = {""};
    g_autofree char *title = figure->look->title ? text_printable(figure->look->title) : NULL;

    append_between(text, "", title, "\n");
    for (int i = 0; i < tree->count; i++) {
        const int depth = MIN(tree->nodes[i].depth, DEEPEST_INDENT);

        for (int level = 1; level < depth; level++)
            g_string_append(text, indents[level]);
        if (depth > 0) {
            g_string_append(text, is_last_child(tree, i) ? rules->last_branch : rules->branch);
            indents[depth] = is_last_child(tree, i) ? rules->no_trunk : rules->trunk;
        }
        append_line(text, figure, i);
    }
    for (guint i = 0; i < figure->words->footnotes->len; i++)
        append_between(text, "", figure->words->footnotes->pdata[i], "\n");
}

void append_tree_outline(GString *text, const Figure *figure)
{
    append_outline(text, figure, &(Rules){"├─ ", "└─ ", "│  ", "   "});
}

void append_tree_ascii_outline(GString *text, const Figure *figure)
{
    append_outline(text, figure, &(Rules){"|- ", "`- ", "|  ", "   "});
}
