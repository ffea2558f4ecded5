#include "sim/chain/grouped.h"

#include "base/interrupt.h"
#include "base/memory.h"
#include "sim/chain/weights.h"
#include "sim/engine/deal.h"

// These are part of the stream.
enum { BLOCK_TRIALS = 1 << 19, FEWEST_FOR_DEALER = 48 };

typedef struct {
    size_t faces;     // 0 in a state that ends the game
    uint64_t *bounds; // as the dealer takes them
    uint16_t *targets;
    uint16_t *guide; // for a number's high bits, the first face that it can be
    uint32_t shift;
} Die;

struct ChainDice {
    const Chain *chain;
    Die of_state[];
};

// Where a block's games are. Between blocks it is empty.
typedef struct {
    uint32_t games[CHAIN_MOST_STATES];
    uint16_t occupied[CHAIN_MOST_STATES + 1];
    size_t count;
} Crowd;

static bool make_die(const ChainState *state, Die *die, Error *error) {
    die->faces = state->count;
    if (!(die->bounds = allocate(die->faces, sizeof(uint64_t), error)) ||
        !(die->targets = allocate(die->faces, sizeof(uint16_t), error)))
        return false;
    chain_weigh(state, die->bounds);
    for (size_t face = 0; face < die->faces; face++)
        die->targets[face] = (uint16_t)state->moves[face].to;
    const uint64_t highest = die->bounds[die->faces - 1] - 1;
    while (highest >> die->shift >= 2 * die->faces + 32)
        die->shift++;
    const size_t entries = (highest >> die->shift) + 1;
    if (!(die->guide = allocate(entries, sizeof(uint16_t), error)))
        return false;
    for (size_t entry = 0, face = 0; entry < entries; entry++) {
        while (entry << die->shift >= die->bounds[face])
            face++;
        die->guide[entry] = (uint16_t)face;
    }
    return true;
}

ChainDice *chain_dice_alloc(const Chain *chain, Error *error) {
    ChainDice *const dice = allocate(1, sizeof *dice + chain->count * sizeof(Die), error);
    if (!dice)
        return NULL;
    dice->chain = chain;
    for (size_t at = 0; at < chain->count; at++)
        if (!chain_ends_at(chain, at) &&
            !make_die(&chain->states[at], &dice->of_state[at], error)) {
            chain_dice_free(dice);
            return NULL;
        }
    return dice;
}

void chain_dice_free(ChainDice *dice) {
    for (size_t at = 0; dice && at < dice->chain->count; at++) {
        free(dice->of_state[at].bounds);
        free(dice->of_state[at].targets);
        free(dice->of_state[at].guide);
    }
    free(dice);
}

static inline void arrive(Crowd *crowd, uint16_t state, uint32_t games) {
    crowd->occupied[crowd->count] = state;
    crowd->count += games && !crowd->games[state];
    crowd->games[state] += games;
}

static void move_singly(const Die *die, uint32_t games, Dealer *dealer, Crowd *next) {
    const uint64_t total = die->bounds[die->faces - 1];
    Stream stream = dealer->single;
    for (; games; games--) {
        const uint64_t number = stream_below(&stream, total);
        size_t face = die->guide[number >> die->shift];
        while (number >= die->bounds[face])
            face++;
        arrive(next, die->targets[face], 1);
    }
    dealer->single = stream;
}

static void move_group(const Die *die, uint32_t games, Dealer *dealer, Crowd *next) {
    if (die->faces == 1) {
        arrive(next, die->targets[0], games);
    } else if (games < FEWEST_FOR_DEALER || die->faces > DEAL_MOST_VECTOR_CLASSES) {
        move_singly(die, games, dealer, next);
    } else {
        uint64_t counts[DEAL_MOST_VECTOR_CLASSES];
        deal(dealer, die->bounds, die->faces, games, counts);
        for (size_t face = 0; face < die->faces; face++)
            arrive(next, die->targets[face], (uint32_t)counts[face]);
    }
}

static bool play(const void *game, const Block *block, Tally *tally) {
    const ChainDice *const dice = game;
    Crowd *const crowds = block->scratch;
    Dealer dealer;
    dealer_open(&dealer, block->key, block->number);
    arrive(&crowds[0], (uint16_t)dice->chain->start, (uint32_t)block->trials);
    for (uint64_t steps = 0; crowds[steps % 2].count; steps++) {
        Crowd *const now = &crowds[steps % 2], *const next = &crowds[1 - steps % 2];
        for (size_t at = 0; at < now->count; at++) {
            const uint16_t state = now->occupied[at];
            if (dice->of_state[state].faces) {
                move_group(&dice->of_state[state], now->games[state], &dealer, next);
            } else {
                tally_add(tally, steps, now->games[state]);
                tally->extras[state] += now->games[state];
            }
            now->games[state] = 0;
        }
        now->count = 0;
        if (interrupt_requested())
            return false;
    }
    return true;
}

Kernel chain_grouped_kernel(const ChainDice *dice, uint64_t seed) {
    const StreamKey key = stream_key(seed, "chain fast");
    return (Kernel){play, dice, stream_key_with(key, chain_digest(dice->chain)), BLOCK_TRIALS,
                    2 * sizeof(Crowd)};
}

// The more states, the smaller the groups.
double chain_grouped_seconds(const ChainState *state, size_t states) {
    if (state->count > DEAL_MOST_VECTOR_CLASSES)
        return 6e-9;
    return (2e-11 + 3e-13 * (double)states) * (double)state->count;
}
