// A pass-line bet in craps, played ten million times and tested against its exact chances.
// Build it with: cc craps.c $(pkg-config --cflags --libs azar) -o craps
#include <azar.h>
#include <stdio.h>

// 7 or 11 wins at once; 2, 3 or 12 loses. Any other throw must come again before a 7 does.
static int64_t play_craps(azar_stream *stream, const void *context) {
    (void)context;
    const int point = azar_roll(stream, 6) + azar_roll(stream, 6);
    if (point == 7 || point == 11)
        return 1;
    if (point == 2 || point == 3 || point == 12)
        return -1;
    for (;;) {
        const int sum = azar_roll(stream, 6) + azar_roll(stream, 6);
        if (sum == point || sum == 7)
            return sum == point ? 1 : -1;
    }
}

int main(void) {
    const uint64_t trials = 10000000, seed = 1;
    const int all_cores = 0;
    azar_tally *const tally = azar_tally_alloc();
    azar_verdict verdict = AZAR_TOO_FEW;
    const int failed =
        azar_simulate(tally, play_craps, NULL, trials, seed, all_cores) ||
        azar_tally_expect(tally, 1, 244.0 / 495) || azar_tally_expect(tally, -1, 251.0 / 495) ||
        azar_tally_test(tally, 0.01, &verdict) || azar_tally_write_csv(tally, "craps.csv");
    if (failed)
        fprintf(stderr, "craps: %s\n", azar_tally_error(tally));
    else
        printf("A bet of 1 gains %.5f (95%%: %.5f to %.5f); exactly %.5f. Verdict: %s\n",
               azar_tally_statistic(tally, AZAR_MEAN), azar_tally_statistic(tally, AZAR_MEAN_LOW),
               azar_tally_statistic(tally, AZAR_MEAN_HIGH),
               azar_tally_statistic(tally, AZAR_EXACT_MEAN), azar_verdict_name(verdict));
    azar_tally_free(tally);
    return failed;
}
