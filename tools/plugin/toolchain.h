/* The user's C compiler, set up to see our headers and GLib's. */
#pragma once

#include <backtrack.h>

/* The start of a compiler command: $CC or cc, then its flags. Free it with g_strfreev. */
char **toolchain_command(GError **error);

/* A text with all that decides which compiler `command` runs, and which files that finds. */
char *toolchain_setting(char **command, const char *source);

/* Runs `command` with `more` arguments on the file `source`, and gives its standard output. The
 * compiler's messages go straight to the user. */
char *toolchain_run(char **command, const char *const *more, const char *source, GError **error);

/* The folder that the running command is in. Free it with g_free. */
char *own_folder(void);
