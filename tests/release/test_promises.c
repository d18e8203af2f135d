/* What the first release answered and wrote still holds. Each file in answers/ has commands, after
 * a `$`, and below each what the release gave; see setup.sh. */
#include "support/command.h"

#define HERE SOURCE_DIR "/tests/release"

static Outcome run(const char *command)
{
    return shell("here='%s' sanitizers='%s' && . \"$here/setup.sh\" && %s", HERE, SANITIZERS,
                 command);
}

typedef struct {
    const char *command, *output;
    int status;
} Answer;

static const GArray *read_answers(const char *name)
{
    g_autofree char *path = g_strdup_printf("%s/answers/%s.txt", HERE, name);
    g_auto(GStrv) lines = g_strsplit(read_file(path), "\n", -1);
    GArray *answers = g_array_new(FALSE, FALSE, sizeof(Answer));

    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, "$ "))
            continue;

        Answer answer = {.command = until_test_ends(g_strdup(*line + 2), g_free)};
        GString *output = g_string_new(NULL);
        for (char **next = line + 1; *next && !strchr("$#", **next); next++)
            if (g_str_has_prefix(*next, "exit "))
                answer.status = (int)g_ascii_strtoll(*next + 5, NULL, 10);
            else
                g_string_append_printf(output, "%s\n", *next);
        answer.output = until_test_ends(g_string_free(output, FALSE), g_free);
        g_array_append_val(answers, answer);
    }
    cr_assert_gt(answers->len, 0, "%s has no commands", path);
    return until_test_ends(answers, (GDestroyNotify)g_array_unref);
}

/* ---- Comparing. An answer may gain keys. "..." stands for any value, and at the end of a list
 * for more items, which may come anywhere in it. ---- */

static const char *first_loss(JsonNode *then, JsonNode *now);

static bool is_wildcard(JsonNode *node)
{
    return json_node_get_value_type(node) == G_TYPE_STRING &&
           g_str_equal(json_node_get_string(node), "...");
}

#define WORDS(...) ((const char *)until_test_ends(g_strdup_printf(__VA_ARGS__), g_free))

static const char *first_loss_in_object(JsonObject *then, JsonObject *now)
{
    g_autoptr(GList) keys = json_object_get_members(then);

    for (const GList *key = keys; key; key = key->next) {
        JsonNode *member = json_object_get_member(now, key->data);
        const char *loss =
            member ? first_loss(json_object_get_member(then, key->data), member) : " is gone";

        if (loss)
            return WORDS(".%s%s", (char *)key->data, loss);
    }
    return NULL;
}

static const char *first_loss_in_list(JsonArray *then, JsonArray *now)
{
    const guint length = json_array_get_length(then), length_now = json_array_get_length(now);
    const bool may_grow = length > 0 && is_wildcard(json_array_get_element(then, length - 1));

    for (guint i = 0, j = 0; i < length - may_grow; i++) {
        const char *loss = " is gone";

        while (j < length_now) {
            loss = first_loss(json_array_get_element(then, i), json_array_get_element(now, j++));
            if (!loss || !may_grow)
                break;
        }
        if (loss)
            return WORDS("[%u]%s", i, may_grow ? " is gone or changed" : loss);
    }
    return may_grow || length == length_now ? NULL : " is longer";
}

/* Where `now` first lacks something of `then`, as in ".rows[2].nodes was 17, is 18"; or NULL. */
static const char *first_loss(JsonNode *then, JsonNode *now)
{
    if (JSON_NODE_HOLDS_OBJECT(then) && JSON_NODE_HOLDS_OBJECT(now))
        return first_loss_in_object(json_node_get_object(then), json_node_get_object(now));
    if (JSON_NODE_HOLDS_ARRAY(then) && JSON_NODE_HOLDS_ARRAY(now))
        return first_loss_in_list(json_node_get_array(then), json_node_get_array(now));

    g_autofree char *was = json_to_string(then, FALSE);
    g_autofree char *is = json_to_string(now, FALSE);
    return is_wildcard(then) || g_str_equal(was, is) ? NULL : WORDS(" was %s, is %s", was, is);
}

/* Text that is not a JSON object must be the very same. */
static const char *first_loss_in_text(const char *then, const char *now)
{
    g_autoptr(JsonNode) old = *then == '{' ? json_from_string(then, NULL) : NULL;
    g_autoptr(JsonNode) new = *now == '{' ? json_from_string(now, NULL) : NULL;

    if (old && new)
        return first_loss(old, new);
    return g_str_equal(then, now) ? NULL : WORDS(" was\n%s\nis\n%s", then, now);
}

static void expect_answer(const Answer *then, Outcome now)
{
    const char *loss = first_loss_in_text(then->output, now.out);

    cr_expect_eq(now.status, then->status, "%s\nexit status was %d, is %d\n%s", then->command,
                 then->status, now.status, now.err);
    cr_expect_null(loss, "%s\nanswer%s", then->command, loss);
}

static void expect_answers(const char *name)
{
    const GArray *answers = read_answers(name);

    for (guint i = 0; i < answers->len; i++) {
        const Answer *answer = &g_array_index(answers, Answer, i);

        expect_answer(answer, run(answer->command));
    }
}

Test(release, the_comparison_allows_growth_and_nothing_else)
{
    const char *then = "{\"a\": [1, 2], \"b\": \"...\", \"c\": [1, 2, \"...\"]}";

    cr_assert_null(first_loss_in_text(then, "{\"a\":[1,2],\"b\":7,\"c\":[1,5,2,6],\"d\":0}"));
    cr_assert(first_loss_in_text(then, "{\"a\":[1,3],\"b\":7,\"c\":[1,2]}"));
    cr_assert(first_loss_in_text(then, "{\"a\":[1,\"2\"],\"b\":7,\"c\":[1,2]}"));
    cr_assert(first_loss_in_text(then, "{\"a\":[1,2,3],\"b\":7,\"c\":[1,2]}"));
    cr_assert(first_loss_in_text(then, "{\"a\":[1],\"b\":7,\"c\":[1,2]}"));
    cr_assert(first_loss_in_text(then, "{\"a\":[1,2],\"c\":[1,2]}"));
    cr_assert(first_loss_in_text(then, "{\"a\":[1,2],\"b\":7,\"c\":[2,1]}"));
    cr_assert(first_loss_in_text(then, ""));
}

Test(release, every_command_answers_as_it_did_also_on_threads)
{
    expect_answers("commands");
}

Test(release, every_named_strategy_costs_what_it_did)
{
    expect_answers("strategies");
}

Test(release, source_written_against_its_headers_still_works_also_on_threads)
{
    expect_answers("plugins");
}

/* ---- Shards ---- */

/* Writes the release's two shards as old-1.json and old-2.json, and gives what they merged to. */
static Answer write_old_shards(const Answer *recorded)
{
    char **lines =
        until_test_ends(g_strsplit(recorded->output, "\n", -1), (GDestroyNotify)g_strfreev);

    cr_assert_eq(g_strv_length(lines), 4, "%s", recorded->command);
    write_file("old-1.json", lines[0]);
    write_file("old-2.json", lines[1]);
    return (Answer){.command = recorded->command, .output = lines[2]};
}

Test(release, its_shards_merge_with_one_another)
{
    const GArray *answers = read_answers("shards");

    for (guint i = 0; i < answers->len; i++) {
        const Answer merged = write_old_shards(&g_array_index(answers, Answer, i));

        expect_answer(&merged, run("json merge old-1.json old-2.json"));
    }
}

Test(release, its_shards_do_not_merge_with_new_ones)
{
    const GArray *answers = read_answers("shards");

    for (guint i = 0; i < answers->len; i++) {
        const Answer merged = write_old_shards(&g_array_index(answers, Answer, i));

        cr_assert_eq(run(merged.command).status, 0, "%s", merged.command);
        assert_refused(run("json merge old-1.json 2.json"), "different releases");
        expect_answer(&merged, run("json merge 1.json 2.json"));
    }
}
