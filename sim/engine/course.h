// The generator of the classroom exercise: passado <- frac(9821 |sin(passado)| + 0.211327).
//
// Each step multiplies a rounding difference by thousands, so how the sine is rounded is part of
// the definition. The default reading is frozen: no version may change what it draws.
#pragma once

#include "base/error.h"

#include <stdint.h>

// The usual ways to write term k of the sine's series, where n = 2k + 1.
#define COURSE_SINES "default|ratio|power|product|square"
typedef enum {
    COURSE_SINE_DEFAULT, // term = -term * x * x / ((n - 1) * n)
    COURSE_SINE_RATIO,   // term *= -x * x / ((n - 1) * n)
    COURSE_SINE_POWER,   // pow(x, n) / n!
    COURSE_SINE_PRODUCT, // x * x * ... * x / n!
    COURSE_SINE_SQUARE,  // power *= x * x, then power / n!
    COURSE_SINE_COUNT
} CourseSine;

// How much of a program in floats is in floats.
#define COURSE_MIXES "variables|all|product|outer|passado"
typedef enum {
    COURSE_MIX_VARIABLES, // every variable, while the constants stay double
    COURSE_MIX_ALL,       // the constants too
    COURSE_MIX_PRODUCT,   // the variables, and the product with a whole 9821
    COURSE_MIX_OUTER,     // passado and sorteio, around a sine in doubles
    COURSE_MIX_PASSADO,   // passado alone
    COURSE_MIX_COUNT
} CourseMix;

// Zero is the default.
typedef struct {
    bool floats;
    CourseSine sine;
    CourseMix mix; // only with floats
} CourseArithmetic;

typedef struct {
    double passado;
    CourseArithmetic arithmetic;
} CourseGenerator;

// After `tail` draws the generator is on its cycle, so draw tail + length + 1 repeats draw tail
// + 1.
typedef struct {
    uint64_t tail, length;
} CourseCycle;

enum { COURSE_MOST_DIGITS = 30 };

// Starts at the text 0.ID. Leading zeros count.
bool course_open(CourseGenerator *generator, const char *id, Error *error);
bool course_open_as(CourseGenerator *generator, const char *id, CourseArithmetic arithmetic,
                    Error *error);

// The new passado, in [0, 1).
double course_next(CourseGenerator *generator);

// Takes up to about four times tail + length steps: a few million. Ctrl-C gives length 0.
CourseCycle course_cycle(CourseGenerator generator);

// The same, but with length 0 unless so many draws go round the cycle. Quick where they are few.
CourseCycle course_cycle_within(CourseGenerator generator, uint64_t draws);
