/* As much of Criterion's interface as the suites use, for builds in which Criterion cannot run.
 * Any failure ends its test, and is reported by file and line alone. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

void add_test(const char *name, void (*body)(void));
_Noreturn void end_test(bool skipped, const char *file, int line);

#define Test(suite, name, ...)                                                                     \
    static void suite##_##name(void);                                                              \
    __attribute__((constructor)) static void add_##suite##_##name(void)                            \
    {                                                                                              \
        add_test(#suite "::" #name, suite##_##name);                                               \
    }                                                                                              \
    static void suite##_##name(void)

/* A file holds one suite. Its `init` runs before each test. */
typedef struct {
    void (*init)(void);
} Suite;
extern Suite this_suite;
#define TestSuite(suite, ...) Suite this_suite = {__VA_ARGS__}

/* A message's arguments are named but not evaluated, so that they count as used. */
int unused_arguments(int none, ...);
#define cr_assert(fact, ...)                                                                       \
    ((fact) ? (void)sizeof unused_arguments(0, ##__VA_ARGS__) : end_test(false, __FILE__, __LINE__))
#define cr_skip_test(...)                                                                          \
    ((void)sizeof unused_arguments(0, ##__VA_ARGS__), end_test(true, __FILE__, __LINE__))

#define cr_assert_fail(...) cr_assert(false, ##__VA_ARGS__)
#define cr_assert_not(a, ...) cr_assert(!(a), ##__VA_ARGS__)
#define cr_assert_null(a, ...) cr_assert((a) == NULL, ##__VA_ARGS__)
#define cr_assert_not_null(a, ...) cr_assert((a) != NULL, ##__VA_ARGS__)
#define cr_assert_eq(a, b, ...) cr_assert((a) == (b), ##__VA_ARGS__)
#define cr_assert_neq(a, b, ...) cr_assert((a) != (b), ##__VA_ARGS__)
#define cr_assert_lt(a, b, ...) cr_assert((a) < (b), ##__VA_ARGS__)
#define cr_assert_leq(a, b, ...) cr_assert((a) <= (b), ##__VA_ARGS__)
#define cr_assert_gt(a, b, ...) cr_assert((a) > (b), ##__VA_ARGS__)
#define cr_assert_geq(a, b, ...) cr_assert((a) >= (b), ##__VA_ARGS__)
#define cr_assert_float_eq(a, b, within, ...) cr_assert(fabs((a) - (b)) <= (within), ##__VA_ARGS__)
#define cr_assert_str_eq(a, b, ...) cr_assert(strcmp(a, b) == 0, ##__VA_ARGS__)
#define cr_assert_str_neq(a, b, ...) cr_assert(strcmp(a, b) != 0, ##__VA_ARGS__)
#define cr_assert_str_empty(a, ...) cr_assert(*(a) == '\0', ##__VA_ARGS__)
#define cr_assert_str_not_empty(a, ...) cr_assert(*(a) != '\0', ##__VA_ARGS__)
#define cr_assert_arr_eq(a, b, size, ...) cr_assert(memcmp(a, b, size) == 0, ##__VA_ARGS__)

#define cr_expect cr_assert
#define cr_expect_fail cr_assert_fail
#define cr_expect_not cr_assert_not
#define cr_expect_null cr_assert_null
#define cr_expect_not_null cr_assert_not_null
#define cr_expect_eq cr_assert_eq
#define cr_expect_neq cr_assert_neq
#define cr_expect_lt cr_assert_lt
#define cr_expect_leq cr_assert_leq
#define cr_expect_gt cr_assert_gt
#define cr_expect_geq cr_assert_geq
#define cr_expect_float_eq cr_assert_float_eq
#define cr_expect_str_eq cr_assert_str_eq
#define cr_expect_str_neq cr_assert_str_neq
#define cr_expect_str_empty cr_assert_str_empty
#define cr_expect_str_not_empty cr_assert_str_not_empty
#define cr_expect_arr_eq cr_assert_arr_eq
