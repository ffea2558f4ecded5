#include "sim/chain/grouped.h"

#include "base/interrupt.h"
#include "sim/engine/deal.h"

// These are part of the stream.
enum { BLOCK_TRIALS = 1 << 19, FEWEST_FOR_DEALER = 48, FEWEST_TO_GROUP = 24 };

// Where a block's games are. Between blocks it is empty.
typedef struct {
    uint32_t games[CHAIN_MOST_STATES];
    uint16_t occupied[CHAIN_MOST_STATES + 1];
    size_t count;
} Crowd;

typedef struct {
    Crowd crowds[2];
    uint16_t stragglers[CHAIN_MOST_STATES * FEWEST_TO_GROUP]; // the state of each game
} Scratch;

static inline void arrive(Crowd *crowd, uint16_t state, uint32_t games) {
    crowd->occupied[crowd->count] = state;
    crowd->count += games && !crowd->games[state];
    crowd->games[state] += games;
}

static void move_group(const Die *die, uint32_t games, Dealer *dealer, Crowd *next) {
    if (die->faces == 1) {
        arrive(next, die->targets[0], games);
    } else if (games < FEWEST_FOR_DEALER || die->faces > DEAL_MOST_VECTOR_CLASSES) {
        Stream stream = dealer->single;
        for (; games; games--)
            arrive(next, throw_die(die, &stream), 1);
        dealer->single = stream;
    } else {
        uint64_t counts[DEAL_MOST_VECTOR_CLASSES];
        deal(dealer, die->bounds, die->faces, games, counts);
        for (size_t face = 0; face < die->faces; face++)
            arrive(next, die->targets[face], (uint32_t)counts[face]);
    }
}

// Returns how many games were over before this step.
static uint64_t move_crowd(const ChainDice *dice, Crowd *now, Crowd *next, Dealer *dealer,
                           Tally *tally) {
    uint64_t over = 0;
    for (size_t at = 0; at < now->count; at++) {
        const uint16_t state = now->occupied[at];
        if (dice->of_state[state].faces) {
            move_group(&dice->of_state[state], now->games[state], dealer, next);
        } else {
            tally->extras[state] += now->games[state];
            over += now->games[state];
        }
        now->games[state] = 0;
    }
    now->count = 0;
    return over;
}

static size_t disperse(Crowd *crowd, uint16_t *states) {
    size_t games = 0;
    for (size_t at = 0; at < crowd->count; at++)
        for (const uint16_t state = crowd->occupied[at]; crowd->games[state]; crowd->games[state]--)
            states[games++] = state;
    crowd->count = 0;
    return games;
}

// Returns how many games go on.
static size_t move_stragglers(const ChainDice *dice, uint16_t *states, size_t games, Dealer *dealer,
                              Tally *tally) {
    Stream stream = dealer->single;
    size_t kept = 0;
    for (size_t game = 0; game < games; game++) {
        const Die *const die = &dice->of_state[states[game]];
        if (die->faces)
            states[kept++] = throw_die(die, &stream);
        else
            tally->extras[states[game]]++;
    }
    dealer->single = stream;
    return kept;
}

// Once the games are thinly spread, a list of them is quicker than groups.
static bool play(const void *game, const Block *block, Tally *tally) {
    const ChainDice *const dice = game;
    Scratch *const scratch = block->scratch;
    Crowd *const crowds = scratch->crowds;
    Dealer dealer;
    dealer_open(&dealer, block->key, block->number);
    uint64_t steps = 0, games = block->trials;
    arrive(&crowds[0], (uint16_t)dice->chain->start, (uint32_t)games);
    for (; games > crowds[steps % 2].count * FEWEST_TO_GROUP && !interrupt_requested(); steps++) {
        const uint64_t over =
            move_crowd(dice, &crowds[steps % 2], &crowds[1 - steps % 2], &dealer, tally);
        tally_add(tally, steps, over);
        games -= over;
    }
    if (interrupt_requested())
        return false;
    for (games = disperse(&crowds[steps % 2], scratch->stragglers); games && !interrupt_requested();
         steps++) {
        const size_t kept = move_stragglers(dice, scratch->stragglers, games, &dealer, tally);
        tally_add(tally, steps, games - kept);
        games = kept;
    }
    return games == 0;
}

Kernel chain_grouped_kernel(const ChainDice *dice, uint64_t seed) {
    const StreamKey key = stream_key(seed, "chain fast");
    return (Kernel){play, dice, stream_key_with(key, chain_digest(dice->chain)), BLOCK_TRIALS,
                    sizeof(Scratch)};
}

// The more states, the smaller the groups.
double chain_grouped_seconds(const ChainState *state, size_t states) {
    if (state->count > DEAL_MOST_VECTOR_CLASSES)
        return 6e-9;
    return (2e-11 + 3e-13 * (double)states) * (double)state->count;
}
