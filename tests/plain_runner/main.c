/* Runs each test of a suite in a process of its own, as Criterion does. ThreadSanitizer is slow, so
 * if some tests have "threads" in their names, only those are run. */
#include "criterion/criterion.h"

#include <glib.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_TESTS = 256, SKIPPED = 77 };

static struct {
    const char *name;
    void (*body)(void);
} tests[MOST_TESTS];
static int test_count;
__attribute__((weak)) Suite this_suite; /* for a file with no TestSuite */

void add_test(const char *name, void (*body)(void))
{
    g_assert(test_count < MOST_TESTS);
    tests[test_count].name = name;
    tests[test_count++].body = body;
}

void end_test(bool skipped, const char *file, int line)
{
    fprintf(stderr, "%s:%d: %s\n", file, line, skipped ? "skipped" : "failed");
    exit(skipped ? SKIPPED : EXIT_FAILURE);
}

static void keep_tests_of_threads(void)
{
    int kept = 0;

    for (int i = 0; i < test_count; i++)
        if (strstr(tests[i].name, "threads"))
            tests[kept++] = tests[i];
    if (kept > 0)
        test_count = kept;
}

int main(void)
{
    int failed = 0, skipped = 0;

    keep_tests_of_threads();
    for (int i = 0; i < test_count; i++) {
        const pid_t child = fork();
        int status = -1;

        if (child == 0) {
            if (this_suite.init)
                this_suite.init();
            tests[i].body();
            exit(EXIT_SUCCESS);
        }
        waitpid(child, &status, 0);
        if (WIFEXITED(status) && WEXITSTATUS(status) == SKIPPED) {
            skipped++;
        } else if (status != 0) {
            fprintf(stderr, "FAILED: %s\n", tests[i].name);
            failed++;
        }
    }
    printf("%d passed, %d failed, %d skipped\n", test_count - failed - skipped, failed, skipped);
    return failed > 0;
}
