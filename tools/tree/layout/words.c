/* Puts nodes into words. */
#include "tree/layout/words.h"

#include "draw/scene/notation.h"

#include <backtrack/private.h>

#define MOST_DOMAINS 8   /* in one node */
#define MOST_CONFLICTS 6 /* the latest are written */

char *node_classes(const Node *node, const Look *look)
{
    if (is_ghost(node))
        return g_strdup("ghost");
    if (look->blank)
        return g_strdup("blank");
    return g_strconcat(state_name(node->state), is_superseded(node) ? " superseded" : "",
                       node->unvisited ? " unvisited" : "", NULL);
}

char *words_typeset(const Words *words, const char *text)
{
    g_autoptr(GString) set = g_string_new(text);

    if (words->letters)
        typeset(set, words->letters);
    return text_printable(set->str);
}

/* Stores `text` and empties it. NULL if it was empty. */
static const char *keep(Words *words, GString *text)
{
    if (words->letters)
        typeset(text, words->letters);

    g_autofree char *printable = text->len ? text_printable(text->str) : NULL;

    g_string_truncate(text, 0);
    return printable ? g_string_chunk_insert_const(words->storage, printable) : NULL;
}

static void append_value(GString *text, const Tree *tree, const Look *look, int var, int value)
{
    (look->as_typed ? bt_append_value : append_drawn_value)(text, tree->model, var, value,
                                                            tree->base);
}

/* A short tuple has room for the givens, such as the vertex that a circuit starts from. */
static bool is_listed(const Tree *tree, int var)
{
    return tree->info->variable_count <= TUPLE_MAX_VALUES ||
           bt_given_value(tree->model, var) == BT_UNSET;
}

/* The values in the order of the variables, with _ for a gap; of a long tuple, the last few. */
static void append_tuple(GString *text, const Walk *walk, const Look *look)
{
    const Tree *tree = walk->tree;
    const int *values = walk_values(walk);
    int listed[TUPLE_MAX_VALUES], count = 0;
    int var = tree->info->variable_count - 1;

    while (var >= 0 && values[var] == BT_UNSET)
        var--;
    for (; var >= 0 && count < TUPLE_MAX_VALUES; var--)
        if (is_listed(tree, var) && (count > 0 || values[var] != BT_UNSET))
            listed[count++] = var;
    while (var >= 0 && !is_listed(tree, var))
        var--;

    g_string_append(text, var >= 0 ? "(..., " : "(");
    while (count-- > 0) {
        if (values[listed[count]] == BT_UNSET)
            g_string_append_c(text, '_');
        else
            (look->as_typed ? bt_append_value : append_brief_value)(
                text, tree->model, listed[count], values[listed[count]], tree->base);
        g_string_append(text, count > 0 ? ", " : "");
    }
    g_string_append_c(text, ')');
}

static void append_assignment(GString *text, const Walk *walk, const Look *look, bool as_label)
{
    if (as_label)
        bt_append_label(text, walk->tree->model, walk_values(walk), walk->tree->base);
    else
        append_tuple(text, walk, look);
}

static void append_note(GString *text, const Tree *tree, const Node *node, const Look *look)
{
    if (is_cut_by_bound(node) && look->reasons) {
        append_shortfall(text, tree, node);
    } else if (node->state == STATE_DEAD && look->reasons) {
        g_string_append(text, node->step->reason);
    } else if (wiped_out_variable(node->step) != BT_NO_VARIABLE) {
        bt_append_name(text, tree->model, wiped_out_variable(node->step));
        g_string_append(text, " empty");
    } else if (node->state == STATE_SOLUTION && tree->info->goal != BT_NO_OBJECTIVE) {
        g_string_append_printf(text, "score %s%s",
                               bt_score_text(tree->model, node->step->score).text,
                               is_superseded(node) ? ", superseded" : "");
    }
}

/* "2", or "!= 2". */
static void append_right_side(GString *text, const Tree *tree, const Look *look, Decision decision)
{
    static const char *const signs[] = {
        [BT_EQ] = "", [BT_NE] = "≠ ", [BT_LE] = "≤ ", [BT_GT] = "> "};

    g_string_append(text, signs[decision.relation]);
    append_value(text, tree, look, decision.variable, decision.value);
}

/* The root of a subtree is labelled with the last few decisions that lead to it. */
static void append_edge(GString *text, const Walk *walk, Speaker *speaker)
{
    const int length = (int)walk->path->len, wanted = walk->node == 0 ? 4 : 1;

    if (walk->node == 0 && length > wanted)
        g_string_append(text, "..., ");
    for (int i = MAX(length - wanted, 0); i < length; i++) {
        const Decision decision = g_array_index(walk->path, Decision, i);

        g_string_append(text, say_decision(speaker, decision));
        g_string_append(text, i + 1 < length ? ", " : "");
    }
}

/* The root has a value if just one variable is given, as the first vertex of a circuit is. */
static void append_only_given(GString *text, const Tree *tree, const Look *look)
{
    int given = NONE, count = 0;

    for (int var = 0; var < tree->info->variable_count; var++)
        if (bt_given_value(tree->model, var) != BT_UNSET) {
            given = var;
            count++;
        }
    if (count == 1)
        append_value(text, tree, look, given, bt_given_value(tree->model, given));
}

/* A line for each of the first few variables that have no value yet. */
static const char *keep_domains(Words *words, GString *text, const Walk *walk, const Look *look)
{
    const Tree *tree = walk->tree;
    const Node *node = &tree->nodes[walk->node];
    const int wiped_out = wiped_out_variable(node->step);
    const bool is_cut = tree->info->variable_count > MOST_DOMAINS;
    g_autoptr(GString) lines = g_string_new(NULL);
    int listed = 0, left_out = 0;

    for (int var = 0; var < tree->info->variable_count; var++) {
        if (walk_values(walk)[var] != BT_UNSET)
            continue;
        if (is_cut && listed >= MOST_DOMAINS / 2 && var != wiped_out) {
            left_out++;
            continue;
        }
        bt_append_name(text, tree->model, var);
        g_autoptr(GArray) left = walk_domain(walk, var);
        append_set(g_string_append(text, " {"), tree->model, var, left, tree->base,
                   (Listing){look->as_typed ? bt_append_value : append_brief_value, ", ", 4});
        g_string_append_c(text, '}');
        g_string_append_printf(lines, "%s%s", listed++ ? "\n" : "", keep(words, text));
    }
    if (left_out)
        g_string_append_printf(lines, "\nand %d more", left_out);
    return g_string_chunk_insert_const(words->storage, lines->str);
}

/* Does the body of a solution say what the solution is? */
static bool spells_assignment(const Look *look)
{
    return look->nodes == NODES_TUPLE || look->nodes == NODES_LABEL || look->nodes == NODES_DOMAINS;
}

static const char *keep_body(Words *words, GString *text, const Walk *walk, const Look *look)
{
    const char *value = words->nodes[walk->node].value;

    if (look->nodes == NODES_DOMAINS && !all_are_set(walk->tree->model, walk_values(walk)))
        return keep_domains(words, text, walk, look);
    if (look->nodes == NODES_VALUE && value)
        return value;
    if (look->nodes == NODES_VALUE)
        append_only_given(text, walk->tree, look);
    if (spells_assignment(look))
        append_assignment(text, walk, look, look->nodes == NODES_LABEL);
    return keep(words, text);
}

static void append_conflicts(GString *text, const Tree *tree, const Node *node)
{
    if (!node->jump)
        return;

    const int count = node->jump->list.count, first = MAX(count - MOST_CONFLICTS, 0);

    g_string_append(text, first > 0 ? "{..., " : "{");
    for (int i = first; i < count; i++) {
        bt_append_name(text, tree->model, node->jump->list.items[i]);
        g_string_append(text, i + 1 < count ? ", " : "");
    }
    g_string_append_c(text, '}');
}

static void word_node(Words *words, GString *text, const Walk *walk, const Look *look)
{
    const Tree *tree = walk->tree;
    const Node *node = &tree->nodes[walk->node];
    const bool is_solution = node->state == STATE_SOLUTION;
    NodeWords *said = &words->nodes[walk->node];

    append_edge(text, walk, words->speaker);
    said->edge = keep(words, text);
    if (is_ghost(node))
        return;
    if (node->variable != BT_NO_VARIABLE) {
        bt_append_name(text, tree->model, node->variable);
        said->name = keep(words, text);
        append_right_side(text, tree, look, decision_of(node));
        said->value = keep(words, text);
    }
    if (node->number)
        g_string_printf(text, "%" G_GUINT64_FORMAT, node->number);
    said->number = keep(words, text);
    said->body = keep_body(words, text, walk, look);
    if (node->step->has_bound)
        g_string_assign(text, bt_score_text(tree->model, node->step->bound).text);
    said->bound = keep(words, text);
    if (said->bound && !is_solution &&
        !(look->nodes == NODES_LABEL && said->body && strstr(said->body, "bound")))
        g_string_printf(text, "%s %s", tree->info->goal == BT_MINIMIZE ? "lb" : "ub", said->bound);
    said->named_bound = keep(words, text);
    if (is_solution && !spells_assignment(look))
        append_assignment(text, walk, look, tree->info->has_node_labels);
    said->answer = keep(words, text);
    append_note(text, tree, node, look);
    said->note = keep(words, text);
    append_conflicts(text, tree, node);
    said->conflicts = keep(words, text);
    if (is_folded(tree, node, look))
        append_grouped(g_string_append_c(text, '+'), (guint64)node->hidden);
    said->hidden = keep(words, text);
}

Words *words_new(const Tree *tree, const Look *look)
{
    Words *words = g_new(Words, 1);
    g_autoptr(Walk) walk = walk_new(tree);
    g_autoptr(GString) text = g_string_new(NULL);

    *words = (Words){.nodes = g_new0(NodeWords, tree->count),
                     .footnotes = footnotes_new(tree, look),
                     .letters = look->as_typed ? NULL : indexed_letters(tree->model),
                     .speaker =
                         speaker_new(tree->model, tree->base, look->as_typed ? AS_TYPED : AS_DRAWN),
                     .storage = g_string_chunk_new(4096)};
    for (int i = 0; i < tree->count; i++) {
        walk_to(walk, i);
        word_node(words, text, walk, look);
    }
    return words;
}

void words_free(Words *words)
{
    g_free(words->nodes);
    g_ptr_array_unref(words->footnotes);
    g_free(words->letters);
    g_string_chunk_free(words->storage);
    speaker_free(words->speaker);
    g_free(words);
}
