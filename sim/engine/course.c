#include "sim/engine/course.h"

#include "base/interrupt.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool course_open_as(CourseGenerator *generator, const char *id, CourseArithmetic arithmetic,
                    Error *error) {
    const size_t digits = strspn(id, "0123456789");
    if (!digits || id[digits] || digits > COURSE_MOST_DIGITS)
        return REFUSE(error, "--id must be 1 to %d digits, such as 5262199, not '%.60s'",
                      COURSE_MOST_DIGITS, id);
    char text[COURSE_MOST_DIGITS + 16];
    snprintf(text, sizeof text, "%se-%zu", id, digits); // 0.ID, whatever the locale's point
    const double start = strtod(text, NULL);
    *generator = (CourseGenerator){arithmetic.floats ? (float)start : start, arithmetic};
    return true;
}

bool course_open(CourseGenerator *generator, const char *id, Error *error) {
    return course_open_as(generator, id, (CourseArithmetic){0}, error);
}

// One operation on floats gives the same as that operation on doubles, rounded to a float.
static inline double stored(double value, bool floats) {
    return floats ? (float)value : value;
}

static inline double seno(double x, bool floats, CourseSine form) {
    const double square = stored(x * x, floats);
    double sum = 0, term = x, power = x, factorial = 1; // the factorial carries the sign
    for (int n = 3; fabs(term) >= 1e-8; n += 2) {
        const double step = (n - 1) * n;
        sum = stored(sum + term, floats);
        factorial *= -step;
        if (form == COURSE_SINE_DEFAULT) {
            term = stored(stored(-term * x, floats) * x, floats) / step;
        } else if (form == COURSE_SINE_RATIO) {
            term *= stored(-square / step, floats);
        } else {
            power = form == COURSE_SINE_POWER     ? pow(x, n)
                    : form == COURSE_SINE_PRODUCT ? stored(stored(power * x, floats) * x, floats)
                                                  : stored(power * square, floats);
            term = power / factorial;
        }
        term = stored(term, floats);
    }
    return sum;
}

static double next_in_floats(double passado, CourseSine form, CourseMix mix) {
    const bool all = mix == COURSE_MIX_ALL;
    const double sine = seno(passado, mix != COURSE_MIX_OUTER && mix != COURSE_MIX_PASSADO, form);
    const double product = stored(9821.0 * fabs(sine), all || mix == COURSE_MIX_PRODUCT);
    const double sorteio = stored(product + stored(0.211327, all), mix != COURSE_MIX_PASSADO);
    // Rounding could make it 1, which is no card.
    return fminf((float)(sorteio - floor(sorteio)), nextafterf(1, 0));
}

double course_next(CourseGenerator *generator) {
    const CourseArithmetic how = generator->arithmetic;
    if (how.floats)
        return generator->passado = next_in_floats(generator->passado, how.sine, how.mix);
    const double sorteio = 9821.0 * fabs(seno(generator->passado, false, how.sine)) + 0.211327;
    return generator->passado = sorteio - floor(sorteio);
}

// Brent's method: a mark is left at each power of two, until the generator comes back to it.
static uint64_t cycle_length(CourseGenerator generator, uint64_t draws) {
    for (uint64_t reach = 1; reach / 2 < draws && !interrupt_requested(); reach *= 2) {
        const double mark = generator.passado;
        for (uint64_t steps = 1; steps <= reach; steps++)
            if (course_next(&generator) == mark)
                return steps;
    }
    return 0;
}

CourseCycle course_cycle_within(CourseGenerator generator, uint64_t draws) {
    CourseCycle cycle = {.length = cycle_length(generator, draws)};
    CourseGenerator ahead = generator;
    for (uint64_t step = 0; step < cycle.length; step++)
        course_next(&ahead);
    for (; ahead.passado != generator.passado; cycle.tail++) {
        course_next(&ahead);
        course_next(&generator);
    }
    return cycle.tail + cycle.length < draws ? cycle : (CourseCycle){0};
}

CourseCycle course_cycle(CourseGenerator generator) {
    return course_cycle_within(generator, UINT64_MAX);
}
