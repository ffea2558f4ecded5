#include "cli/command.h"
#include "cli/meter.h"
#include "cli/save.h"
#include "cli/sevenhalf_trace.h"
#include "cli/show.h"
#include "sim/sevenhalf/exercise.h"

#include <inttypes.h>

static const Option OPTIONS[] = {
    {"id", OPTION_TEXT, "DIGITS", "The student's number: the generator starts at 0.ID",
     .fallback = "5262199"},
    {"trials", OPTION_COUNT, "N", "Games for each teto", "100", .least = 1,
     .most = EXERCISE_MOST_TRIALS},
    {"float", OPTION_FLAG, .help = "Keep the generator's variables in floats, not doubles"},
    {"sine", OPTION_CHOICE, COURSE_SINES, "How a term of the sine's series is written",
     .fallback = "default"},
    {"bank-stops", OPTION_CHOICE, SEVENHALF_BANK_STOPS, "When a losing bank gives up",
     .fallback = "7.5"},
    {"trace", OPTION_FLAG, .help = "Show each game's cards first"},
    QUIET_OPTION,
    {0},
};

static void show_lines(const ExerciseResult *result) {
    for (uint32_t teto = 0; teto < SEVENHALF_TETOS; teto++) {
        const uint64_t wins = result->wins[teto];
        printf("%s %3" PRIu64 "%s", sevenhalf_format_score(teto).text, wins, wins ? " " : "");
        for (uint64_t star = 0; star < wins; star++)
            putchar('*');
        putchar('\n');
    }
}

static bool run(const Arguments *arguments, Error *error) {
    Meter meter;
    const Exercise exercise = {
        .id = option_text(arguments, "id"),
        .trials = option_count(arguments, "trials"),
        .reading = {.arithmetic = {option_given(arguments, "float"),
                                   option_choice(arguments, "sine")},
                    .bank_stops = option_choice(arguments, "bank-stops")},
        .trace = option_given(arguments, "trace") ? sevenhalf_trace_game : NULL,
        .progress = &meter.progress};
    ExerciseResult result;
    meter_start(&meter, arguments);
    const bool done = exercise_play(&exercise, &result, error);
    meter_stop(&meter);
    if (done && show_wanted(arguments))
        show_lines(&result);
    return done;
}

const Command SEVENHALF_COURSE_COMMAND = {
    .name = "sevenhalf course",
    .purpose = "Play Seven & Half as the classroom exercise does",
    .details = "It prints each teto, the bettor's wins and a star for each win, for a student to "
               "compare with their own program. The exercise's generator magnifies every rounding "
               "difference, so right programs can differ: --float, --sine and --bank-stops give "
               "the other fair readings.",
    .examples = "azar sevenhalf course --id 5262199\n"
                "azar sevenhalf course --id 5262199 --float --sine ratio\n"
                "azar sevenhalf course --id 5262199 --trials 3 --trace\n",
    .options = OPTIONS,
    .run = run,
};
