/* What the viewer's page holds. tests/viewer plays it in a browser. */
#include "support/solving.h"
#include "tree/formats/draw.h"
#include "tree/viewer/changes.h"
#include "tree/viewer/pieces.h"

static void check_changes(const Figure *figure, const char *name)
{
    const Tree *tree = figure->tree;
    g_autoptr(GPtrArray) all = find_changes(figure);

    for (int node = 0; node < tree->count; node++) {
        const GArray *changes = all->pdata[node];
        const SignChange *now = (const SignChange *)changes->data, *last = now + changes->len - 1;

        cr_assert_eq(now->step, is_ghost(&tree->nodes[node]) ? 0 : tree->nodes[node].made);
        for (int step = now->step; step < tree->step_count; step++) {
            now += now < last && now[1].step == step;
            if (now->sign != sign_at(figure, node, step))
                cr_assert_fail("%s: node %d at step %d", name, node, step);
        }
    }
}

Test(viewer, every_node_has_the_sign_that_a_frame_gives_it_at_every_step)
{
    static const char *const searches[][2] = {
        {"queens 5", "bt"}, {"queens 6", "cbj"},   {"queens 6", "fc"},
        {"knapsack", "bt"}, {"diagonals 3", "bt"}, {"assignment", "bt+perm"},
    };
    const Look look = {.style = style_named(NULL, NULL)};

    for (size_t i = 0; i < G_N_ELEMENTS(searches); i++)
        for (int most = 7; most < 1000; most *= 5) {
            const BtOptions options = BT_OPTIONS(.strategy = searches[i][1], .node_limit = 400);
            g_autoptr(Record) record = record_search(model_of(searches[i][0]), &options, NULL);
            const Selection selection = {.depth = INT_MAX, .max_nodes = most, .cut_to = most};
            g_autoptr(Tree) tree = tree_new(record, &selection, NULL);

            if (most == 35)
                add_ghosts(tree, 2, NULL);
            check_changes(&(Figure){.tree = tree, .look = &look}, searches[i][0]);
        }
}

static GArray *dots_at(Pieces *pieces, const char *places)
{
    for (const char *at = places; *at; at++)
        scene_circle(pieces->scene, (Point){*at, 0}, 1, (Paint){0});
    return take_picture(pieces, false);
}

Test(viewer, a_piece_is_kept_once_and_a_picture_repeats_runs_of_an_earlier_one)
{
    g_autoptr(Pieces) pieces = pieces_new();
    g_autoptr(GArray) earlier = dots_at(pieces, "abcdef");
    g_autoptr(GArray) later = dots_at(pieces, "abcxefa");
    g_autoptr(GString) text = g_string_new(NULL);

    put_picture(&(JsonWriter){text, .is_compact = true}, NULL, later, earlier);
    cr_assert_str_eq(text->str, "[[0,3],6,[4,2],0]");
    cr_assert_eq(pieces->lines->len, 7);
}
