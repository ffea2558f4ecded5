// The classroom exercise: every teto in rising order, on one course generator.
#pragma once

#include "base/progress.h"
#include "sim/engine/course.h"
#include "sim/sevenhalf/plain.h"

enum { EXERCISE_USUAL_TRIALS = 100, EXERCISE_MOST_TRIALS = 10000000 };

// With its mistake left out, each value of this is a fair reading of the exercise. Zero is the
// default one.
typedef struct {
    CourseArithmetic arithmetic;
    SevenhalfBankStops bank_stops;
    SevenhalfMistake mistake;
} ExerciseReading;

typedef struct {
    const char *id;
    uint64_t trials; // for each teto
    ExerciseReading reading;
    void (*trace)(const SevenhalfGame *game); // is shown each game as it ends; may be NULL
    const Progress *progress;
    const uint64_t *expected; // wins by teto, or NULL: play ends at the first teto that differs
} Exercise;

typedef struct {
    uint64_t wins[SEVENHALF_TETOS];
    uint64_t draws;
    uint32_t tetos; // that were played to the end
} ExerciseResult;

// After Ctrl-C it succeeds with the tetos that were finished, if any were and none is expected.
bool exercise_play(const Exercise *exercise, ExerciseResult *result, Error *error);
