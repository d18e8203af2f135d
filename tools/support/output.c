/* Files that appear whole or not at all. GLib's two calls for this do not serve. g_file_replace
 * writes in place if the file is new or is a link, so a failed run would spoil it, and
 * g_file_set_contents needs all of an endless list of solutions in memory. */
#include "support/output.h"

#include "support/progress.h"
#include "support/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_LINKS 40

struct Output {
    FILE *stream;    /* NULL once closed */
    char *path;      /* as typed */
    char *target;    /* the file to replace, with links followed */
    char *temporary; /* NULL if the stream leads straight to its destination */
    bool is_terminal;
};

FILE *standard_output(void)
{
    static FILE *stream;

    if (!stream)
        stream = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "w");
    if (!stream) /* it is closed, as the first write will find */
        stream = stdout;
    return stream;
}

void divert_printing(void)
{
    if (standard_output() != stdout && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0)
        setvbuf(stdout, NULL, _IONBF, 0);
}

static bool fail(const Output *output, int cause, GError **error)
{
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), "cannot write %s: %s",
                output->path ? output->path : "to standard output", g_strerror(cause));
    return false;
}

/* A link stays a link: it is the file at its far end, there yet or not, that gets replaced. */
static char *follow_links(const char *path)
{
    char *target = g_strdup(path);

    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *next = g_file_read_link(target, NULL);
        if (!next)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(next) ? g_strdup(next) : g_build_filename(folder, next, NULL);
    }
    return target;
}

/* `old` describes the file that is there already, or is NULL. */
static FILE *open_temporary(Output *output, const struct stat *old)
{
    output->target = follow_links(output->path);
    if (old && access(output->target, W_OK) != 0)
        return NULL;

    g_autofree char *folder = g_path_get_dirname(output->target);
    g_autofree char *name = g_build_filename(folder, ".backtrack-XXXXXX", NULL);
    const int descriptor = signals_make_temporary(name, 0666);

    if (descriptor < 0)
        return NULL;
    output->temporary = g_steal_pointer(&name);
    if (old)
        fchmod(descriptor, old->st_mode & 0777);
    return fdopen(descriptor, "w");
}

static bool is_standard_output(const struct stat *file)
{
    struct stat ours;

    return fstat(fileno(standard_output()), &ours) == 0 && ours.st_dev == file->st_dev &&
           ours.st_ino == file->st_ino;
}

static FILE *open_stream(Output *output)
{
    static const char *const stdout_names[] = {"/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", NULL};
    const char *path = output->path;
    struct stat old;

    /* These names may lead to standard error by now. */
    if (!path || g_strv_contains(stdout_names, path))
        return standard_output();
    if (stat(path, &old) != 0)
        return errno == ENOENT && *path ? open_temporary(output, NULL) : NULL;
    if (is_standard_output(&old))
        return standard_output();
    /* A device, a pipe or a descriptor that the shell has opened cannot be renamed over. */
    if (!S_ISREG(old.st_mode) || g_str_has_prefix(path, "/dev/fd/") ||
        g_str_equal(path, "/dev/stderr"))
        return fopen(path, "a");
    return open_temporary(output, &old);
}

Output *output_open(const char *path, GError **error)
{
    g_autoptr(Output) output = g_new0(Output, 1);

    output->path = g_strdup(path);
    output->stream = open_stream(output);
    if (!output->stream) {
        fail(output, errno, error);
        return NULL;
    }
    output->is_terminal = isatty(fileno(output->stream));
    return g_steal_pointer(&output);
}

FILE *output_stream(Output *output)
{
    return output->stream;
}

bool output_drain(Output *output, GString *text)
{
    if (output->is_terminal)
        progress_clear();
    fwrite(text->str, 1, text->len, output->stream);
    g_string_truncate(text, 0);
    return !ferror(output->stream);
}

/* An errno value, or 0 if everything was written. */
static int flush(FILE *stream)
{
    /* stdio remembers that a write failed, but not why. One more byte finds that out. */
    if (ferror(stream))
        fputc('\n', stream);
    if (fflush(stream) != 0)
        return errno;
    return ferror(stream) ? EIO : 0;
}

bool output_close(Output *output, GError **error)
{
    FILE *stream = g_steal_pointer(&output->stream);

    if (!stream)
        return true;
    int cause = flush(stream);
    /* Unsynced, a power cut could leave the new name on an empty file. EINVAL: the disk cannot. */
    if (cause == 0 && output->temporary && fsync(fileno(stream)) != 0 && errno != EINVAL)
        cause = errno;
    if (stream != standard_output() && fclose(stream) != 0 && cause == 0)
        cause = errno;
    return cause == 0 || fail(output, cause, error);
}

bool output_commit(Output *output, GError **error)
{
    if (!output_close(output, error))
        return false;
    if (output->temporary && g_rename(output->temporary, output->target) != 0)
        return fail(output, errno, error);
    g_clear_pointer(&output->temporary, g_free);
    return true;
}

void output_free(Output *output)
{
    if (!output)
        return;
    if (output->stream && output->stream != standard_output())
        fclose(output->stream);
    if (output->temporary)
        g_unlink(output->temporary);
    g_free(output->temporary);
    g_free(output->target);
    g_free(output->path);
    g_free(output);
}

bool output_write_all(const char *path, const GString *text, GError **error)
{
    g_autoptr(Output) output = output_open(path, error);

    if (!output)
        return false;
    fwrite(text->str, 1, text->len, output->stream);
    return output_commit(output, error);
}
