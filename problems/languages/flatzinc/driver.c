/* Running the user's `minizinc`. What goes in and out is kept in files without a name, so nothing
 * is left behind however the run ends, and the model's folder may be read-only. */
#include "languages/flatzinc/driver.h"

#include <backtrack/private.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

typedef struct {
    FILE *input, *flat;
    double seconds;
} Child;

/* Runs in the child, just before it becomes MiniZinc. The timer outlasts that. */
static void prepare(void *data)
{
    const Child *child = data;
    const gint64 microseconds = (gint64)(MIN(child->seconds, 1e8) * G_USEC_PER_SEC);
    const struct itimerval timer = {
        .it_value = {microseconds / G_USEC_PER_SEC, microseconds % G_USEC_PER_SEC}};

    dup2(fileno(child->input), STDIN_FILENO);
    fcntl(fileno(child->flat), F_SETFD, 0);
    setitimer(ITIMER_REAL, &timer, NULL);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* whatever ends us ends it too */
#endif
}

static bool set_failure(int status, const char *messages, GError **error)
{
    const int signal_number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;

    if (signal_number == SIGALRM || signal_number == SIGINT)
        g_set_error(error, BT_ERROR, BT_ERROR_STOPPED, "%s while MiniZinc was flattening the model",
                    signal_number == SIGINT ? "interrupted" : "stopped at the time limit");
    else
        g_set_error(error, BT_ERROR, BT_ERROR_INPUT, "MiniZinc cannot flatten the model:\n%s",
                    *messages || !signal_number ? messages : g_strsignal(signal_number));
    return false;
}

/* The flat model has a file of its own, since a model may trace to standard output. */
static bool spawn(const MiniZincSetup *setup, const GPtrArray *words, Child *child, Reply *reply,
                  GError **error)
{
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", fileno(child->flat));
    const char *const start[] = {"minizinc", "--solver", setup->msc, "--output-fzn-to-file", path};
    g_autoptr(GPtrArray) command = g_ptr_array_new();
    g_autofree char *messages = NULL, *flat = NULL;
    g_autoptr(GError) fault = NULL;
    int status = 0;

    for (size_t i = 0; i < G_N_ELEMENTS(start); i++)
        g_ptr_array_add(command, (char *)start[i]);
    g_ptr_array_extend(command, (GPtrArray *)words, NULL, NULL);
    g_ptr_array_add(command, NULL);
    if (!g_spawn_sync(NULL, (char **)command->pdata, NULL, G_SPAWN_SEARCH_PATH, prepare, child,
                      &reply->output, &messages, &status, &fault)) {
        g_set_error(error, BT_ERROR, BT_ERROR_INPUT,
                    "%s; install MiniZinc with `apt install minizinc`, or from minizinc.org",
                    g_error_matches(fault, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT)
                        ? "a .mzn model needs the program minizinc, which is not on the PATH"
                        : fault->message);
        return false;
    }
    reply->messages = g_utf8_make_valid(g_strstrip(messages), -1);
    if (status != 0)
        return set_failure(status, reply->messages, error);
    rewind(child->flat);
    if (!g_file_get_contents(path, &flat, NULL, error))
        return false;
    reply->flat = g_utf8_make_valid(flat, -1);
    return true;
}

bool minizinc_run(const MiniZincSetup *setup, const GPtrArray *words, const char *input,
                  Reply *reply, GError **error)
{
    Child child = {tmpfile(), tmpfile(), setup->seconds};
    const bool is_ready = child.input && child.flat && fputs(input, child.input) >= 0 &&
                          fseek(child.input, 0, SEEK_SET) == 0;

    if (!is_ready)
        g_set_error(error, BT_ERROR, BT_ERROR_INPUT, "cannot write a temporary file: %s",
                    g_strerror(errno));

    const bool has_run = is_ready && spawn(setup, words, &child, reply, error);
    if (child.input)
        fclose(child.input);
    if (child.flat)
        fclose(child.flat);
    return has_run;
}

void reply_clear(Reply *reply)
{
    g_free(reply->output);
    g_free(reply->messages);
    g_free(reply->flat);
}
