/* The files that a plugin was compiled from, and a quick way to tell that none has changed. */
#pragma once

#include <glib.h>

typedef struct {
    char **own;    /* the source, then the author's headers */
    char **others; /* the system's headers, GLib's and ours */
} Inputs;

/* Read off the output of the preprocessor, which `command` ran on `source`. */
Inputs inputs_of(char **command, const char *source, const char *preprocessed);
void inputs_clear(Inputs *inputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inputs, inputs_clear)

/* A hash of what the author wrote, and of nothing that belongs to this machine. */
char *inputs_digest(const Inputs *inputs);

/* A hash that changes if any of the files does, or if a header appears beside one of them. */
char *inputs_stamp(const Inputs *inputs);
