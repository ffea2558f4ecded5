// Prints how many random bits the fast kernels' generator gives in a second of processor time.
#include "sim/engine/deal.h"

#include <stdio.h>
#include <time.h>

enum { PLANES = 8, GAMES = 1 << 22, RUNS = 3 };

// With no limits to compare the numbers with, the dealer only draws them.
static double bits_per_second(Dealer *dealer) {
    const clock_t start = clock();
    double bits = 0, seconds;
    do {
        dealer->draw(&dealer->lanes, PLANES, GAMES, NULL, 0, NULL);
        bits += PLANES * (double)GAMES;
        seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    } while (seconds < 0.5);
    return bits / seconds;
}

int main(void) {
    Dealer dealer;
    dealer_open(&dealer, stream_key(1, "bench"), 0);
    double best = 0;
    for (int run = 0; run < RUNS; run++) {
        const double rate = bits_per_second(&dealer);
        best = rate > best ? rate : best;
    }
    return printf("%.0f\n", best) < 0;
}
