/* Stands in for the part of cmocka that the library's tests use, on targets that have no build of
 * it. WASI has no setjmp, so the first failure ends the program. */
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define print_message printf
#define print_error(...) fprintf(stderr, __VA_ARGS__)

static inline void _fail(const char *file, int line) {
    print_error("%s:%d: failed\n", file, line);
    exit(1);
}

#define fail() _fail(__FILE__, __LINE__)
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), fail())

#define assert_true(condition) ((condition) ? (void)0 : fail_msg("untrue: %s", #condition))
#define assert_false(condition) assert_true(!(condition))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_ptr_equal(a, b) assert_true((const void *)(a) == (const void *)(b))
#define assert_ptr_not_equal(a, b) assert_true((const void *)(a) != (const void *)(b))
#define assert_int_equal(a, b) assert_true((long long)(a) == (long long)(b))
#define assert_int_not_equal(a, b) assert_true((long long)(a) != (long long)(b))
#define assert_in_range(value, low, high) assert_between((double)(value), low, high)
#define assert_string_equal(a, b) assert_true(strcmp(a, b) == 0)
#define assert_string_not_equal(a, b) assert_true(strcmp(a, b) != 0)
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
#define assert_memory_not_equal(a, b, size) assert_true(memcmp(a, b, size) != 0)

struct CMUnitTest {
    const char *name;
    void (*test_func)(void **state);
    void *initial_state;
};

#define cmocka_unit_test(test) cmocka_unit_test_prestate(test, NULL)
#define cmocka_unit_test_prestate(test, state)                                                     \
    { #test, test, state }

typedef int group_fixture(void **state);

static inline int run_group(const struct CMUnitTest *tests, size_t count, group_fixture *setup,
                            group_fixture *teardown) {
    void *shared = NULL;
    if (setup && setup(&shared)) return 1;
    for (size_t i = 0; i < count; i++) {
        print_error("%s\n", tests[i].name);
        void *state = shared ? shared : tests[i].initial_state;
        tests[i].test_func(&state);
    }
    return teardown ? teardown(&shared) : 0;
}

#define cmocka_run_group_tests(tests, setup, teardown)                                             \
    run_group(tests, sizeof(tests) / sizeof(tests)[0], setup, teardown)
