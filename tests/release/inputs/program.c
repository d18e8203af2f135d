/* A program written against the first release. It is linked with rooks.c and ordering.c, and prints
 * every field that the library fills. */
#include <backtrack.h>

#include <stdio.h>

extern const BtProblem bt_this_problem;
extern const BtStrategy bt_this_strategy;

#define SHOW(...) show((const long long[]){__VA_ARGS__}, G_N_ELEMENTS(((long long[]){__VA_ARGS__})))

static void show(const long long *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        printf("%lld%c", numbers[i], i + 1 < count ? ' ' : '\n');
}

static BtModel *rooks(const char *with, const char *look)
{
    return bt_model_new(&bt_this_problem, BT_WORDS("3", with, look), 1, NULL);
}

static void show_model(const char *with, const char *look)
{
    g_autoptr(BtModel) model = rooks(with, look);
    g_autoptr(GString) text = g_string_new(NULL);
    const BtModelInfo *info = bt_model_info(model);
    const int last = MIN(3, info->variable_count - 1);
    int value = -1;

    bt_append_name(text, model, last);
    bt_append_value(g_string_append_c(text, ' '), model, last, 1, 0);
    bt_append_choice(g_string_append_c(text, ' '), model, last, 1, 1);
    bt_append_label(text, model, (const int[]){0, 1, 2, 1, 0}, 1);
    printf("%s, %s, %.8s, %s: ", info->problem->name, info->title, info->fingerprint, text->str);
    SHOW(info->variable_count, info->goal, info->is_random, info->is_permutation,
         info->has_symmetry, info->has_prefix_test, info->has_choice_labels, info->has_node_labels,
         info->tries_highest_first, bt_value_kind(model, last), bt_lowest_value(model, last),
         bt_given_value(model, last), bt_parse_value(model, 0, "3", 1, &value) ? value : -1);
    if (info->graph)
        SHOW(info->graph->role, info->graph->vertex_count, info->graph->edge_count,
             info->graph->edges[1].from, info->graph->edges[1].to);
    else
        SHOW(info->board->rows, info->board->columns, info->board->box_rows,
             info->board->box_columns, info->board->style);
}

static bool hear_event(const BtEvent *event, void *data)
{
    static const char letters[] = "TPRSAJB";
    GString *text = data;

    if (event->kind > BT_EVENT_BACK)
        return true;
    g_string_append_printf(text, " %c%d", letters[event->kind], event->level);
    if (event->kind == BT_EVENT_TRY || event->kind == BT_EVENT_PRUNE)
        g_string_append_printf(text, ":%d=%d", event->variable, event->level ? event->value : 0);
    if (event->kind == BT_EVENT_REJECT)
        g_string_append_printf(text, ":%d,%d(%s)", event->cause,
                               event->culprit_count ? event->culprits[0] : -1,
                               bt_event_reason(event));
    if (event->kind == BT_EVENT_SOLUTION)
        g_string_append_printf(text, ":%d,%d,%d,%d", event->values[0], (int)event->weight,
                               (int)event->score, event->supersedes);
    if (event->kind == BT_EVENT_JUMP)
        g_string_append_printf(text, ":%d", event->target_level);
    if (event->kind == BT_EVENT_BACK && event->cut_short)
        g_string_append_c(text, '!');
    return true;
}

static bool hear_solution(const int *values, void *data)
{
    g_string_append_printf(data, " [%d %d %d]", values[0], values[1], values[2]);
    return true;
}

static void show_run(const BtModel *model, BtOptions options)
{
    g_autoptr(GString) text = g_string_new(NULL);

    options.solution_data = options.event_data = text;

    g_autoptr(BtResult) result = bt_run(model, &options, NULL);
    g_autofree char *count = bt_count_to_string(result->count);
    printf("%s%s: %s ", result->strategy, text->str, count);
    SHOW(result->status, result->has_objective, result->has_nodes, result->used_seed,
         result->objective, result->nodes, result->consistent, result->checks, result->seconds >= 0,
         !result->root_reason, result->split >> 32, (int)result->estimated_nodes.mean,
         (int)result->estimated_consistent.error, (int)result->estimated_count.mean);
}

static bool hear_violation(const BtViolation *violation, G_GNUC_UNUSED void *data)
{
    printf("%s: ", violation->reason);
    SHOW(violation->variable_count, violation->variables[0]);
    return true;
}

int main(void)
{
    g_autoptr(BtModel) holder = rooks("instances", NULL), best = rooks("objective", NULL);
    g_autoptr(BtModel) plain = bt_model_instance(holder, 0, NULL);
    g_autoptr(BtAudit) audit = bt_audit(best, 1000, NULL, NULL, NULL);
    g_autoptr(GError) error = NULL;
    const BtStrategy *const plugins[] = {&bt_this_strategy, NULL};
    const int interrupt = 1;
    BtJudgement judgement;
    unsigned traits = 0;

    show_model("objective", NULL);
    show_model("given", "columns");
    show_model("tuning", "text");
    show_model("tuning", "marks");
    show_model("tuning", "graph");
    printf("%d: %s\n", bt_model_instance_count(holder), bt_model_info(holder)->warnings[0]);

    show_run(best, BT_OPTIONS(.strategy = "cbj", .on_event = hear_event, .zero_based = true));
    show_run(plain, BT_OPTIONS(.strategy = "fc", .on_event = hear_event, .solutions = 1));
    show_run(plain, BT_OPTIONS(.strategy = "curious", .plugins = plugins, .seed = 4,
                               .on_solution = hear_solution));
    show_run(plain, BT_OPTIONS(.strategy = "bt", .node_limit = 9, .time_limit = 600));
    show_run(plain, BT_OPTIONS(.strategy = "mac", .threads = 2, .shard = 1, .shard_count = 2));
    show_run(plain, BT_OPTIONS(.strategy = "bt", .probes = 5));

    g_autoptr(BtResult) stopped = bt_run(best, &BT_OPTIONS(.interrupt = &interrupt), NULL);
    SHOW(stopped->status, bt_can_run(best, &BT_OPTIONS(.strategy = "fc-cbj"), &traits, NULL));
    if (!bt_can_run(best, &BT_OPTIONS(.strategy = "fc+mrv"), NULL, &error))
        SHOW(traits, error->domain == BT_ERROR, error->code);
    if (bt_check(best, (const int[]){0, 2, 0}, NULL, hear_violation, NULL, &judgement, NULL))
        SHOW(judgement.status, judgement.valid);
    SHOW(!audit->fault, !audit->doubt, audit->complete, audit->solutions[0], audit->count,
         audit->unique_count, audit->score);
    printf("%s %s %s\n", bt_strategies()[0]->name, bt_mods()[0]->name,
           bt_nearest_word("qeens", BT_WORDS("rooks", "queens")));
    return 0;
}
