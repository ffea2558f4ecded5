// Seven & Half at all sixteen tetos as a plain loop on GSL. -DDECKS=1 deals without replacement.
// Scores are in half points.
#include "bench/baselines/timing.h"

#include <stdbool.h>

#ifndef DECKS
#define DECKS 0
#endif

enum { BATCH = 10000, RANKS = 10, BEST = 15, CARDS = DECKS ? 40 * DECKS : RANKS };

typedef struct {
    int cards[CARDS];
    size_t dealt;
} Deck;

// Shuffles only as far as it deals.
static int draw(gsl_rng *rng, Deck *deck) {
    if (DECKS == 0)
        return deck->cards[gsl_rng_uniform_int(rng, RANKS)];
    const size_t chosen = deck->dealt + gsl_rng_uniform_int(rng, CARDS - deck->dealt);
    const int card = deck->cards[chosen];
    deck->cards[chosen] = deck->cards[deck->dealt];
    deck->cards[deck->dealt++] = card;
    return card;
}

static bool bank_loses(int bank, int bank_cards, int bettor, int bettor_cards) {
    return bank < bettor || (bank == bettor && bank_cards > bettor_cards);
}

static void play(gsl_rng *rng, Deck *deck, int teto, Totals *totals) {
    int bettor = 0, bettor_cards = 0, bank = 0, bank_cards = 0;
    deck->dealt = 0;
    for (; bettor < teto; bettor_cards++)
        bettor += draw(rng, deck);
    if (bettor <= BEST) {
        for (; bank < BEST && bank_loses(bank, bank_cards, bettor, bettor_cards); bank_cards++)
            bank += draw(rng, deck);
        totals->outcomes += bank > BEST || bank_loses(bank, bank_cards, bettor, bettor_cards);
    }
    totals->draws += (uint64_t)(bettor_cards + bank_cards);
    totals->games++;
}

static void play_batch(gsl_rng *rng, Totals *totals) {
    Deck deck;
    for (int card = 0; card < CARDS; card++)
        deck.cards[card] = card % RANKS < 7 ? 2 * (card % RANKS + 1) : 1;
    for (int teto = 0; teto <= BEST; teto++)
        for (int game = 0; game < BATCH; game++)
            play(rng, &deck, teto, totals);
}

int main(void) {
    return time_batches(play_batch);
}
