// Yatzy as a plain loop on GSL. The game is fixed when compiling, so the compiler can unroll it:
// -DDICE=6, -DSIDES=20, or -DWEIGHTS=1,2,3,4,5,6 for loaded dice.
#include "bench/baselines/timing.h"

#include <gsl/gsl_randist.h>

#ifndef DICE
#define DICE 5
#endif
#ifndef SIDES
#define SIDES 6
#endif

enum { BATCH = 10000 };

static size_t throw_die(gsl_rng *rng, const gsl_ran_discrete_t *loaded) {
    return loaded ? gsl_ran_discrete(rng, loaded) : gsl_rng_uniform_int(rng, SIDES);
}

static void play(gsl_rng *rng, const gsl_ran_discrete_t *loaded, Totals *totals) {
    int held = 0, held_face = 0;
    while (held < DICE) {
        int counts[SIDES] = {0};
        counts[held_face] = held;
        for (int die = held; die < DICE; die++)
            counts[throw_die(rng, loaded)]++;
        totals->draws += (uint64_t)(DICE - held);
        totals->outcomes++;

        for (int face = 0; face < SIDES; face++)
            if (counts[face] >= held) {
                held = counts[face];
                held_face = face;
            }
    }
    totals->games++;
}

static void play_batch(gsl_rng *rng, Totals *totals) {
#ifdef WEIGHTS
    gsl_ran_discrete_t *const loaded = gsl_ran_discrete_preproc(SIDES, (double[SIDES]){WEIGHTS});
#else
    gsl_ran_discrete_t *const loaded = NULL;
#endif
    for (int game = 0; game < BATCH; game++)
        play(rng, loaded, totals);
    gsl_ran_discrete_free(loaded);
}

int main(void) {
    return time_batches(play_batch);
}
