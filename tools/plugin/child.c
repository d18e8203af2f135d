/* The child shares one block of memory with its parent, and keeps in it what it is doing. It also
 * keeps winding two timers, whose signals kill it if it ever stops doing so. */
#include "plugin/child.h"

#include "support/signals.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/* Patience is counted in processor time, so that a busy machine cannot fail a sound plugin. The
 * wall clock only ends code that blocks, or goes on past its limit, and never calls that a fault.
 */
enum { GRACE_SECONDS = 20, COMPILE_SECONDS = 100, POLL_MILLISECONDS = 50 };

/* Up to these sizes, no pruning of one node can take long. */
enum { FEW_ASSIGNMENTS = 10000, FEW_VALUES = 200 };

/* The shared memory. It must make sense at every moment, as the child may die at any. */
typedef struct {
    pid_t parent;
    char activity[1024];
    bool finished;
    _Alignas(max_align_t) char answer[];
} ChildReport;

static ChildReport *shared;

void child_needs(int seconds)
{
    if (getppid() != shared->parent) /* no one is left to tell */
        _exit(0);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
}

void child_progresses(void)
{
    child_needs(CHILD_PATIENCE);
}

void child_begins(double seconds, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_vsnprintf(shared->activity, sizeof shared->activity, format, arguments);
    va_end(arguments);
    alarm((unsigned)MIN(seconds, INT_MAX / 2) + GRACE_SECONDS);
    child_progresses();
}

void child_begins_loading(void)
{
    child_begins(COMPILE_SECONDS, "loading");
}

/* The one search that the child is watching. */
static struct {
    BtProgressFunc show; /* on the progress line, or NULL */
    guint64 nodes;
    bool has_quick_nodes;
    int patience;
} watched;

/* The engine calls this only while it is doing work. That work is getting nowhere if it makes no
 * new node where nodes are quick. A tuned path makes none at all. */
static void on_progress(double done, guint64 nodes, void *data)
{
    if (!watched.has_quick_nodes || nodes == 0 || nodes != watched.nodes)
        child_needs(watched.patience);
    watched.nodes = nodes;
    if (watched.show)
        watched.show(done, nodes, data);
}

/* Pruning by pairs costs some power of the number of values. Seeking support in whole constraints
 * may try every assignment. */
static bool has_quick_nodes(const BtModel *model, const BtOptions *options)
{
    double values = 0, assignments = 1;
    unsigned traits = 0;

    for (int var = 0; var < bt_model_info(model)->variable_count; var++) {
        const double size = 1.0 + bt_highest_value(model, var) - bt_lowest_value(model, var);

        values += size;
        assignments *= MAX(size, 1);
    }
    bt_can_run(model, options, &traits, NULL);
    return assignments <= FEW_ASSIGNMENTS ||
           (values <= FEW_VALUES && !(traits & BT_WHOLE_CONSTRAINTS));
}

void child_watches(const BtModel *model, BtOptions *options, int patience)
{
    watched.show = options->on_progress;
    watched.nodes = 0;
    watched.has_quick_nodes = has_quick_nodes(model, options);
    watched.patience = patience;
    options->on_progress = on_progress;
    child_needs(patience);
}

static G_NORETURN void be_child(const ChildTask *task)
{
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGALRM, SIGPROF};

    for (size_t i = 0; i < G_N_ELEMENTS(fatal); i++)
        signal(fatal[i], SIG_DFL);
    signal(SIGINT, SIG_IGN); /* the parent sees to it */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});

    task->work(shared->answer, task->data);
    shared->finished = true;
    _exit(0);
}

/* The pipe closes when the child ends. Gives why the waiting stopped early, or NULL. */
static const char *wait_for_end(int pipe_end, gint64 deadline)
{
    while (!g_atomic_int_get(signals_interrupt_flag())) {
        if (deadline && g_get_monotonic_time() >= deadline)
            return "stopped at the time limit";
        if (poll(&(struct pollfd){.fd = pipe_end, .events = POLLIN}, 1, POLL_MILLISECONDS) > 0)
            return NULL;
    }
    return "interrupted";
}

static ChildEnd explain_death(int status, char **why)
{
    const int cause = WIFSIGNALED(status) ? WTERMSIG(status) : 0;

    if (cause == SIGALRM) {
        *why = g_strdup_printf("ran out of time while %s", shared->activity);
        return CHILD_STOPPED;
    }
    if (cause == SIGPROF) {
        *why =
            g_strdup_printf("stuck while %s, which looks like an endless loop", shared->activity);
        return CHILD_LOOPED;
    }
    if (cause)
        *why = g_strdup_printf("crashed while %s (%s)", shared->activity, g_strsignal(cause));
    else
        *why = g_strdup_printf("called exit(%d) while %s", WEXITSTATUS(status), shared->activity);
    return CHILD_CRASHED;
}

static ChildEnd watch(pid_t child, int pipe_end, const ChildTask *task, char **why)
{
    const char *stopped = wait_for_end(pipe_end, task->deadline);
    int status = 0;

    if (stopped)
        kill(child, SIGKILL);
    waitpid(child, &status, 0);

    memcpy(task->answer, shared->answer, task->size);
    if (shared->finished)
        return CHILD_FINISHED;
    if (!stopped)
        return explain_death(status, why);
    *why = g_strdup(stopped);
    return CHILD_STOPPED;
}

static ChildEnd cannot_start(char **why)
{
    *why = g_strdup_printf("cannot start a process: %s", g_strerror(errno));
    return CHILD_STOPPED;
}

ChildEnd run_in_child(ChildTask task, char **why)
{
    const size_t size = sizeof *shared + task.size;
    int ends[2];

    shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED || pipe(ends) != 0)
        return cannot_start(why);
    shared->parent = getpid();
    memcpy(shared->answer, task.answer, task.size);
    fflush(NULL); /* or a child that calls exit would write the parent's buffers again */

    const pid_t child = fork();
    if (child == 0)
        be_child(&task);
    close(ends[1]);

    const ChildEnd end = child > 0 ? watch(child, ends[0], &task, why) : cannot_start(why);
    close(ends[0]);
    munmap(shared, size);
    return end;
}
