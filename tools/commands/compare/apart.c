/* Running a plugin's strategy in a child process, and bringing its result back. */
#include "commands/compare/apart.h"

#include "plugin/child.h"
#include "support/progress.h"

/* With no time limit, a search may go this long without making a node. */
enum { PATIENCE_SECONDS = 10, MOST_COUNTERS = 64 };

typedef struct {
    Request *request;
    const char *name;
    BtOptions options;
    StrategyTest test; /* either this, with its data, */
    const void *data;
    const BtModel *model; /* or this is set */
} Errand;

/* What the child writes. The pointers of `result` mean nothing to the parent. */
typedef struct {
    char error[1024], note[1024];
    BtResult result;
    struct {
        char name[128];
        guint64 total;
    } counters[MOST_COUNTERS];
} Reply;

static void search(const BtModel *model, BtOptions options, Reply *reply, GError **error)
{
    const double seconds = options.time_limit > 0 ? MIN(options.time_limit, INT_MAX / 2) : 0;

    child_begins(seconds > 0 ? seconds : INT_MAX, "searching");
    child_watches(model, &options, seconds > 0 ? (int)seconds + CHILD_PATIENCE : PATIENCE_SECONDS);

    g_autoptr(BtResult) result = bt_run(model, &options, error);
    progress_clear();
    if (!result)
        return;
    if (result->counter_count > MOST_COUNTERS) {
        refuse(error, "it has over %d counters", MOST_COUNTERS);
        return;
    }
    g_strlcpy(reply->note, result->note ? result->note : "", sizeof reply->note);
    for (int i = 0; i < result->counter_count; i++) {
        g_strlcpy(reply->counters[i].name, result->counters[i].name,
                  sizeof reply->counters[i].name);
        reply->counters[i].total = result->counters[i].total;
    }
    reply->result = *result;
}

static void run_errand(void *answer, const void *data)
{
    const Errand *errand = data;
    Reply *reply = answer;
    BtOptions options = errand->options;
    g_autoptr(GError) error = NULL;

    child_begins_loading();
    if (request_use_strategy(errand->request, errand->name, &options, &error) && errand->test)
        errand->test(errand->name, &options, errand->data, &error);
    else if (!error)
        search(errand->model, options, reply, &error);
    if (error)
        g_strlcpy(reply->error, error->message, sizeof reply->error);
}

/* Gives what went wrong, or NULL. Ctrl-C is nothing wrong: it leaves the reply as it was. */
static char *send_off(const Errand *errand, Reply *reply)
{
    g_autofree char *why = NULL;
    const ChildEnd end =
        run_in_child((ChildTask){run_errand, errand, reply, sizeof *reply, 0}, &why);

    if (end == CHILD_FINISHED)
        return *reply->error ? g_strdup(reply->error) : NULL;
    return g_atomic_int_get(errand->options.interrupt) ? NULL : g_steal_pointer(&why);
}

char *try_apart(Request *request, const char *name, BtOptions options, StrategyTest test,
                const void *data)
{
    Reply reply = {0};

    return send_off(&(Errand){request, name, options, test, data, NULL}, &reply);
}

static BtResult *result_of(const Reply *reply)
{
    BtResult *result = g_memdup2(&reply->result, sizeof *result);

    result->strategy = NULL;
    result->root_reason = NULL;
    result->note = *reply->note ? g_strdup(reply->note) : NULL;
    result->counters = g_new(BtCounter, result->counter_count);
    for (int i = 0; i < result->counter_count; i++)
        result->counters[i] =
            (BtCounter){g_strdup(reply->counters[i].name), reply->counters[i].total};
    return result;
}

BtResult *run_apart(Request *request, const char *name, BtOptions options, const BtModel *model,
                    char **why)
{
    Reply reply = {.result = {.status = BT_INTERRUPTED, .has_nodes = true}};

    progress_clear();
    *why = send_off(&(Errand){request, name, options, .model = model}, &reply);
    return *why ? NULL : result_of(&reply);
}
