/* Running the `backtrack` command as a user does. Each test has a scratch folder of its own, which
 * is its working directory from the first use of anything here, and is removed when it ends. */
#pragma once

#include <criterion/criterion.h>
#include <json-glib/json-glib.h>
#include <stdbool.h>

/* The depth of the deepest searches tested. ThreadSanitizer dies past 65,536 frames. */
#ifdef __SANITIZE_THREAD__
#define DEEP 20000
#else
#define DEEP 100000
#endif

typedef struct {
    int status; /* 128 plus the signal, if one killed it */
    const char *out, *err;
} Outcome;

/* Runs a line of sh in which `backtrack` is the command under test. */
Outcome shell(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Parses a JSON object, or fails the test. */
JsonObject *parse_json(const char *text);

void write_file(const char *path, const char *text);
const char *read_file(const char *path);
bool file_exists(const char *path);

/* The path of a public sample, such as "graphs/anna.col". Skips the test if there is none. */
const char *sample_file(const char *name);

/* Frees `memory` when the test ends, as is done for all that this header returns. */
void *until_test_ends(void *memory, GDestroyNotify release);

void assert_contains(const char *text, const char *part);
/* Exit status 2, nothing on standard output, and `part` in the message. */
void assert_refused(Outcome outcome, const char *part);
