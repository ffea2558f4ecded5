// The exercise in whole half-points, with a bank that gives up when it cannot win, and a Brazilian
// spreadsheet's CSV. Usage as for flat.c.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef REAL
#define REAL double
#endif

static int next_card(REAL *state) {
    const REAL x = *state;
    REAL sum = 0, term = x;
    for (int n = 2; term >= 1e-8 || term <= -1e-8; n += 2) {
        sum += term;
        term *= -x * x / (REAL)(n * (n + 1));
    }
    const REAL big = (REAL)(9821.0 * (sum < 0 ? -sum : sum) + 0.211327);
    *state = (REAL)fmod(big, 1);
    static const int HALVES[] = {2, 4, 6, 8, 10, 12, 14, 1, 1, 1};
    return HALVES[(int)(*state * 10)];
}

// 1 for the bettor and 0 for the bank.
static int winner(int teto, char flaw, REAL *state) {
    int score[2] = {0, 0}, held[2] = {0, 0};
    for (; score[1] < teto + (flaw == 't'); held[1]++)
        score[1] += next_card(state);
    for (; score[1] <= 15 && score[0] <= score[1]; held[0]++) {
        const int level = score[0] == score[1];
        if (score[0] == 15 || (level && flaw == 's'))
            return held[1] < held[0];
        if (level && held[0] <= held[1] && flaw != 'd')
            return 0;
        if (score[1] == 15 && held[0] >= held[1])
            return 1;
        score[0] += next_card(state);
    }
    return score[0] > 15;
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    double start = strtod(argv[1], NULL), scale = 1;
    for (const char *digit = argv[1]; *digit; digit++)
        scale *= 10;
    REAL state = (REAL)(start / scale);
    puts("Teto;Vit\xf3rias");
    for (int teto = 0; teto < 16; teto++) {
        int wins[2] = {0, 0};
        for (int round = 0; round < 100; round++)
            wins[winner(teto, *argv[2], &state)]++;
        printf("%d%s;%d\n", teto / 2, teto % 2 ? ",5" : "", wins[*argv[2] != 'b']);
    }
    return 0;
}
