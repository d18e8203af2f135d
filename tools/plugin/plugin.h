/* Loading problems and strategies from .c and .so files. A plugin stays loaded until the end. */
#pragma once

#include <backtrack.h>

/* A SHA-256 hash, in hexadecimal. */
typedef char Digest[65];

typedef struct {
    const BtProblem *problem;   /* or NULL */
    const BtStrategy *strategy; /* or NULL; a plugin has at least one of the two */
    Digest digest;              /* of the source, or of the library if it came as one */
    char statics[128];          /* "the static variable `used`"; empty if it is sure to have none */
} Plugin;

/* Does the word end in .c or .so? */
bool is_plugin_file(const char *word);

/* The name that a file goes by: "knights" for "folder/knights.c". Free it with g_free. */
char *plugin_name(const char *path);

/* Compiles the file, if it is source, and loads it. Its parts are the stand-ins of copies.h. */
bool plugin_load(const char *path, Plugin *plugin, GError **error);

/* The plugin files in the folders of BACKTRACK_PLUGIN_PATH, in order. Free with g_strfreev. */
char **plugin_search_path_files(void);
/* The file there that goes by `name`, or NULL. Free it with g_free. */
char *plugin_find(const char *name);
