/* Signal handlers. They may break in anywhere, so they call only what POSIX lists as safe. */
#include "support/signals.h"

#include "support/exit_status.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* Programs such as `timeout` send one Ctrl-C twice: to the process, and to its group. */
#define ECHO_SECONDS 0.2

/* The list only ever grows at its head, so a handler can always walk it. */
typedef struct Temporary {
    struct Temporary *next;
    char path[];
} Temporary;

static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

static Temporary *temporaries;
static int interrupted, is_searching;
static double interrupted_at;
static bool is_background_job; /* a script starts those with Ctrl-C ignored */
static char crash_message[1024] = "backtrack: crashed\n";
static pid_t owner; /* a forked child shares the handlers, but not the files */

static void clean_up(const char *message)
{
    if (getpid() != owner)
        return;
    for (const Temporary *file = g_atomic_pointer_get(&temporaries); file; file = file->next)
        unlink(file->path);
    if (*message && isatty(STDERR_FILENO) && write(STDERR_FILENO, "\n", 1) < 0)
        return;
    G_GNUC_UNUSED const ssize_t written = write(STDERR_FILENO, message, strlen(message));
}

static bool is_crash(int number)
{
    for (guint i = 0; i < G_N_ELEMENTS(crashes); i++)
        if (crashes[i] == number)
            return true;
    return false;
}

static void refuse_for_memory(void)
{
    clean_up("backtrack: out of memory; the problem is too large to be run in this way here\n");
    _exit(EXIT_BAD_INPUT);
}

/* GLib ends the program with such an error when it cannot allocate. */
static void on_glib_error(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    if (strstr(message, "failed to allocate"))
        refuse_for_memory();
    g_log_default_handler(domain, level, message, data);
}

static void on_fatal_signal(int number)
{
    const int saved = errno; /* a handler leaves it as it was */

    if (number == SIGABRT && saved == ENOMEM) /* there was no room even for GLib's message */
        refuse_for_memory();
    if (number == SIGPIPE)
        clean_up(""); /* the reader, such as `head`, has all that it wants */
    else if (!is_crash(number))
        clean_up("backtrack: terminated before the results were complete\n");
    else
        clean_up(crash_message);
    signal(number, SIG_DFL);
    raise(number);
    errno = saved;
}

/* A shell goes on with its loop or script unless Ctrl-C killed the program that it waited for. */
static void die_of_interrupt(void)
{
    sigset_t interrupt;

    if (is_background_job)
        return;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    signal(SIGINT, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &interrupt, NULL);
    raise(SIGINT);
}

static void on_interrupt(G_GNUC_UNUSED int number)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    const double now = (double)time.tv_sec + (double)time.tv_nsec / 1e9;

    if (g_atomic_int_get(&is_searching) && !g_atomic_int_get(&interrupted)) {
        interrupted_at = now;
        g_atomic_int_set(&interrupted, 1);
    } else if (now - interrupted_at > ECHO_SECONDS) {
        clean_up("backtrack: interrupted before the results were complete\n");
        die_of_interrupt();
        _exit(EXIT_STOPPED);
    }
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK};

    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* The signals that do not end a program. */
static bool is_harmless(int number)
{
#ifdef SIGINFO /* on the BSDs and macOS */
    if (number == SIGINFO || number == SIGIO)
        return true;
#endif
    return number == SIGCHLD || number == SIGCONT || number == SIGURG || number == SIGWINCH ||
           number == SIGTSTP || number == SIGTTIN || number == SIGTTOU;
}

void signals_install(void)
{
    static char spare_stack[1 << 16]; /* for a handler that runs because the stack is full */
    struct sigaction old;
    stack_t stack;

    owner = getpid();
    is_background_job = sigaction(SIGINT, NULL, &old) == 0 && old.sa_handler == SIG_IGN;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    /* One that is ignored, as under nohup, or that a debugging tool has taken, is left so. */
    for (int number = 1; number < NSIG; number++)
        if (!is_harmless(number) && sigaction(number, NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            handle(number, on_fatal_signal);
    handle(SIGINT, on_interrupt);
    handle(SIGTERM, on_fatal_signal);
    handle(SIGPIPE, on_fatal_signal);
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_glib_error, NULL);
    signal(SIGXFSZ, SIG_IGN); /* a file past its size limit is then a plain write error */
}

void signals_suspect_plugin(const char *command)
{
    g_snprintf(crash_message, sizeof crash_message,
               "backtrack: crashed with a plugin loaded; `%s` may show why\n", command);
    for (guint i = 0; i < G_N_ELEMENTS(crashes); i++)
        handle(crashes[i], on_fatal_signal);
}

void signals_set_searching(bool searching)
{
    g_atomic_int_set(&is_searching, searching);
}

const int *signals_interrupt_flag(void)
{
    return &interrupted;
}

void signals_die_if_interrupted(void)
{
    if (!g_atomic_int_get(&interrupted))
        return;
    fflush(NULL);
    die_of_interrupt();
}

int signals_make_temporary(char *template, int mode)
{
    const size_t size = strlen(template) + 1;
    sigset_t all, before;

    /* No signal may come between making the file and listing it. */
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);

    const int descriptor = g_mkstemp_full(template, O_WRONLY | O_CLOEXEC, mode);

    if (descriptor >= 0) {
        Temporary *file = g_malloc(sizeof *file + size);

        memcpy(file->path, template, size);
        file->next = temporaries;
        g_atomic_pointer_set(&temporaries, file);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return descriptor;
}
