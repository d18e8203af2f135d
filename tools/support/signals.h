/* Ctrl-C and other signals. During a search, Ctrl-C sets a flag, so that what has been found can
 * still be shown. Otherwise a signal ends the program at once, and takes temporary files with it.
 */
#pragma once

#include <stdbool.h>

void signals_install(void);

/* Says whether a search is, or is about to be, watching the flag. */
void signals_set_searching(bool searching);
const int *signals_interrupt_flag(void);

/* Call this last. If Ctrl-C stopped a search, the program dies of it, so that a shell stops too. */
void signals_die_if_interrupted(void);

/* As g_mkstemp_full, for writing; the file is removed if a signal ends the program. */
int signals_make_temporary(char *template, int mode);

/* From now on, a crash is put down to a plugin, and the user is told to try `command`. */
void signals_suspect_plugin(const char *command);
