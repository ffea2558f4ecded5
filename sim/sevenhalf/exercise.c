#include "sim/sevenhalf/exercise.h"

#include "base/interrupt.h"

// The exercise's floor(passado * 10 + 1), less one.
static uint32_t course_card(void *generator, uint32_t bound) {
    return (uint32_t)(course_next(generator) * bound);
}

bool exercise_play(const Exercise *exercise, ExerciseResult *result, Error *error) {
    const ExerciseReading *const reading = &exercise->reading;
    const SevenhalfRules rules = {.bank_stops = reading->bank_stops, .mistake = reading->mistake};
    CourseGenerator generator;
    if (!course_open_as(&generator, exercise->id, reading->arithmetic, error))
        return false;
    const SevenhalfDealer dealer = {course_card, &generator};
    *result = (ExerciseResult){0};
    for (uint32_t teto = 0; teto < SEVENHALF_TETOS; teto++) {
        const SevenhalfStrategy strategy = {.teto = teto};
        for (uint64_t trial = 0; trial < exercise->trials; trial++) {
            if (interrupt_requested())
                return (teto > 0 && !exercise->expected) || INTERRUPTED(error);
            SevenhalfGame game;
            result->wins[teto] += sevenhalf_play(&rules, strategy, dealer, &game);
            result->draws += game.bettor.cards + game.bank.cards;
            if (exercise->trace)
                exercise->trace(&game);
        }
        result->tetos++;
        if (exercise->expected && result->wins[teto] != exercise->expected[teto])
            break;
        progress_report(exercise->progress, (teto + 1.0) / SEVENHALF_TETOS);
    }
    return true;
}
