#include "sim/engine/course.h"
#include "tests/unit/testing.h"

#include <stdio.h>
#include <stdlib.h>

static CourseGenerator opened(const char *id, bool floats, CourseSine sine) {
    CourseGenerator generator;
    Error error;
    require(
        course_open_as(&generator, id, (CourseArithmetic){.floats = floats, .sine = sine}, &error));
    return generator;
}

TEST(the_default_reading_draws_the_reference_numbers) {
    CourseGenerator generator = opened("5262199", false, COURSE_SINE_DEFAULT);
    FILE *const file = fopen("tests/data/course-generator-5262199.csv", "r");
    char line[128], *rest;
    require(file && fgets(line, sizeof line, file));
    long draw = 0;
    while (fgets(line, sizeof line, file)) {
        assert_int_equal(strtol(line, &rest, 10), ++draw);
        assert_close(course_next(&generator), strtod(rest + 1, NULL), 0);
    }
    assert_int_equal(draw, 12);
    fclose(file);
}

// The step as a student would write it, with variables of the given type.
#define STUDENTS_STEP(name, Real)                                                                  \
    static double name(double last, CourseSine form) {                                             \
        const Real x = (Real)last;                                                                 \
        Real sum = 0, term = x, power = x, factorial = 1, sign = 1;                                \
        for (int k = 1; fabs((double)term) >= 1e-8; k++) {                                         \
            const Real step = (Real)((2 * k) * (2 * k + 1));                                       \
            sum += term;                                                                           \
            sign = -sign;                                                                          \
            factorial *= step;                                                                     \
            power = form == COURSE_SINE_SQUARE ? power * (x * x) : power * x * x;                  \
            if (form == COURSE_SINE_DEFAULT)                                                       \
                term = -term * x * x / step;                                                       \
            else if (form == COURSE_SINE_RATIO)                                                    \
                term *= -x * x / step;                                                             \
            else if (form == COURSE_SINE_POWER)                                                    \
                term = (Real)(sign * pow((double)x, 2 * k + 1) / factorial);                       \
            else                                                                                   \
                term = sign * power / factorial;                                                   \
        }                                                                                          \
        const Real sorteio = (Real)(9821.0 * fabs((double)sum) + 0.211327);                        \
        return (Real)(sorteio - floor((double)sorteio));                                           \
    }
STUDENTS_STEP(step_in_doubles, double)
STUDENTS_STEP(step_in_floats, float)

TEST(each_reading_rounds_as_a_program_written_that_way) {
    for (int reading = 0; reading < 2 * COURSE_SINE_COUNT; reading++) {
        const bool floats = reading % 2;
        const CourseSine form = (CourseSine)(reading / 2);
        for (int id = 1000003; id < 9999999; id += 89989) {
            char digits[16];
            snprintf(digits, sizeof digits, "%d", id);
            CourseGenerator generator = opened(digits, floats, form);
            double passado = id / 1e7;
            for (int draw = 0; draw < 300; draw++) {
                passado = (floats ? step_in_floats : step_in_doubles)(passado, form);
                assert_close(course_next(&generator), passado, 0);
            }
        }
    }
}

TEST(leading_zeros_of_an_id_count) {
    assert_close(opened("0012", false, COURSE_SINE_DEFAULT).passado, 0.0012, 0);
}

TEST(the_cycle_is_the_first_repeat) {
    enum { DRAWS = 2000 };
    const CourseGenerator start = opened("5262199", true, COURSE_SINE_DEFAULT);
    const CourseCycle cycle = course_cycle(start);
    const uint64_t round = cycle.tail + cycle.length;
    require(cycle.length && round < DRAWS);
    CourseGenerator generator = start;
    double states[DRAWS] = {start.passado};
    for (uint64_t draw = 1; draw <= round; draw++) {
        states[draw] = course_next(&generator);
        for (uint64_t earlier = 0; earlier < draw; earlier++)
            assert_int_equal(states[earlier] == states[draw],
                             draw == round && earlier == cycle.tail);
    }
    assert_int_equal(course_cycle_within(start, round).length, 0);
    assert_int_equal(course_cycle_within(start, round + 1).length, cycle.length);
}

RUN_TESTS(cmocka_unit_test(the_default_reading_draws_the_reference_numbers),
          cmocka_unit_test(each_reading_rounds_as_a_program_written_that_way),
          cmocka_unit_test(leading_zeros_of_an_id_count),
          cmocka_unit_test(the_cycle_is_the_first_repeat))
