#include "sim/dice/kernel.h"

#include "sim/engine/roll.h"

static bool play_plain(const void *die, const Block *block, Tally *tally) {
    Generator generator = block_generator(block, block->key);
    for (uint64_t trial = 0; trial < block->trials; trial++) {
        const DiceRoll rolled = {block->first_trial + trial, roll(die, &generator)};
        block_trace(block, &rolled);
        block_record(block, tally, trial, rolled.face + 1);
    }
    return true;
}

static bool play_fast(const void *game, const Block *block, Tally *tally) {
    const Die *const die = game;
    Dealer dealer;
    uint64_t counts[DIE_MOST_SIDES];
    dealer_open(&dealer, block->key, block->number);
    deal(&dealer, die->bounds, die->sides, block->trials, counts);
    for (uint32_t face = 0; face < die->sides; face++)
        tally_add(tally, face + 1, counts[face]);
    return true;
}

Kernel dice_kernel(const Die *die, uint64_t seed, bool plain) {
    return (Kernel){.play = plain ? play_plain : play_fast,
                    .game = die,
                    .key = key_with_die(stream_key(seed, plain ? "dice plain" : "dice fast"), die),
                    .block_trials = plain ? 1 << 16 : 1 << 23};
}
