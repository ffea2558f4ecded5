// cmocka, with what it needs before it and what it lacks.
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

// cmocka leaves a failed test by longjmp, which the static analyser cannot see.
#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s", #condition);                                                            \
            __builtin_trap();                                                                      \
        }                                                                                          \
    } while (0)

// Doubles within a relative tolerance. NaN is close to nothing.
#define assert_close(actual, expected, tolerance)                                                  \
    do {                                                                                           \
        const double got = (actual), wanted = (expected);                                          \
        if (!(fabs(got - wanted) <= (tolerance)*fabs(wanted)))                                     \
            fail_msg("%s is %.17g, not %.17g", #actual, got, wanted);                              \
    } while (0)

#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);                           \
    }
