/* cmocka, and the assertions that tests of geometry need. A NaN fails all of them. */
#pragma once
#include <jib/base.h>

#include <math.h>
#include <stdarg.h>
#include <string.h>

JIB_BEGIN_C
#ifdef JIB_NO_CMOCKA
#include "ports/no_cmocka.h"
#else
#include <setjmp.h>

#include <cmocka.h>
#endif

void check_range(double value, double low, double high, const char *what, const char *file,
                 int line);
void check_contains(const char *text, const char *part, const char *file, int line);

/* How many rounds a long random test runs: `usual` times the environment's JIB_SOAK, if it is set.
 * An emulator takes 0.1, and a long hunt 100. */
int soak(int usual);
JIB_END_C

/* In doubles, for expected values. */
#define HALF_TURN 3.14159265358979323846
#define ONE_DEGREE (HALF_TURN / 180)

/* Starts a test: TEST(zoom_stops_at_min_distance) { ... } */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_between(value, low, high) check_range(value, low, high, #value, __FILE__, __LINE__)
#define assert_at_most(value, high) assert_between(value, -INFINITY, high)
#define assert_at_least(value, low) assert_between(value, low, INFINITY)
#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (double)(expected) - (tolerance), (double)(expected) + (tolerance))

/* For anything with x, y and z. */
#define assert_xyz(v, expected_x, expected_y, expected_z, tolerance)                               \
    do {                                                                                           \
        __typeof__(v) actual = (v);                                                                \
        assert_near(actual.x, expected_x, tolerance);                                              \
        assert_near(actual.y, expected_y, tolerance);                                              \
        assert_near(actual.z, expected_z, tolerance);                                              \
    } while (0)
#define assert_same_xyz(a, b, tolerance)                                                           \
    do {                                                                                           \
        __typeof__(b) other = (b);                                                                 \
        assert_xyz(a, other.x, other.y, other.z, tolerance);                                       \
    } while (0)

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
