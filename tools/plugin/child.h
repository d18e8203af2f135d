/* Running a stranger's code in a child process, so that a crash or an endless loop is something
 * to report. It guards against mistakes, not against malice. */
#pragma once

#include <backtrack.h>

/* The seconds of processor time that a child may use without getting anywhere. */
enum { CHILD_PATIENCE = 2 };

typedef enum { CHILD_FINISHED, CHILD_STOPPED, CHILD_CRASHED, CHILD_LOOPED } ChildEnd;

/* `answer` is all that comes back from the child, so it must hold no pointers. */
typedef struct {
    void (*work)(void *answer, const void *data);
    const void *data;
    void *answer;
    size_t size;     /* of the answer */
    gint64 deadline; /* by g_get_monotonic_time, or 0 for none */
} ChildTask;

/* Runs the work on a copy of the answer, and copies that back however the child ends. Ctrl-C or the
 * deadline stops it. Unless it finishes, `why` says what happened; free that with g_free. */
ChildEnd run_in_child(ChildTask task, char **why);

/* In the child: starts a step, such as "running fc". It should end within `seconds`. */
void child_begins(double seconds, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* In the child: starts to compile and load plugins. */
void child_begins_loading(void);
/* In the child: the step is getting somewhere. Call it a few times a second. */
void child_progresses(void);
/* In the child: the step cannot tell how it is getting on, and may use this much processor time. */
void child_needs(int seconds);
/* In the child: the step is a search with these options, which are changed to tell how it is
 * getting on. It may use `patience` seconds of processor time without getting anywhere. */
void child_watches(const BtModel *model, BtOptions *options, int patience);
