// The exercise with a power and a factorial, a bank that goes on until it wins or is bust, and
// chatty output. Usage as for flat.c.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef REAL
#define REAL double
#endif

typedef struct {
    float points;
    int cards;
} Player;

static REAL power(REAL base, int exponent) {
    REAL result = 1;
    while (exponent-- > 0)
        result *= base;
    return result;
}

static REAL factorial(int n) {
    REAL result = 1;
    for (int factor = 2; factor <= n; factor++)
        result *= (REAL)factor;
    return result;
}

static REAL sine(REAL x) {
    REAL total = 0, sign = 1;
    for (int n = 1; power(x, n) / factorial(n) >= 1e-8; n += 2) {
        total += sign * power(x, n) / factorial(n);
        sign = -sign;
    }
    return total;
}

static void hit(Player *player, REAL *last) {
    const REAL drawn = (REAL)(9821.0 * fabs((double)sine(*last)) + 0.211327);
    *last = drawn - (REAL)(int)drawn;
    const int card = (int)(*last * 10) + 1;
    player->points += card >= 8 ? 0.5F : (float)card;
    player->cards++;
}

static int beats(Player bettor, Player bank) {
    return bettor.points == bank.points ? bettor.cards < bank.cards : bettor.points > bank.points;
}

static int play(float ceiling, const char *bug, REAL *last) {
    Player bettor = {0, 0}, bank = {0, 0};
    while (strcmp(bug, "teto") == 0 ? bettor.points <= ceiling : bettor.points < ceiling)
        hit(&bettor, last);
    if (bettor.points > 7.5)
        return 0;
    while (strcmp(bug, "stops") == 0   ? bank.points < bettor.points
           : strcmp(bug, "draws") == 0 ? bank.points <= bettor.points
                                       : beats(bettor, bank))
        hit(&bank, last);
    return bank.points > 7.5 || beats(bettor, bank);
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    REAL last = (REAL)(strtod(argv[1], NULL) / pow(10, (double)strlen(argv[1])));
    printf("Type your number: %s\r\n\r\n", argv[1]);
    for (int step = 0; step < 16; step++) {
        int won = 0;
        for (int game = 0; game < 100; game++)
            won += play((float)step / 2, argv[2], &last);
        printf("teto = %.2f: %d wins\r\n", step * 0.5, strcmp(argv[2], "bank") ? won : 100 - won);
    }
    printf("Done.\r\n");
    return 0;
}
