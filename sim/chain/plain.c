#include "sim/chain/plain.h"

#include "base/interrupt.h"

enum { BLOCK_TRIALS = 4096, STEPS_BETWEEN_POLLS = 1024 };

static ChainMove choose_move(const ChainState *state, Generator *generator) {
    double left = generator_real(generator);
    size_t at = 0;
    while (at + 1 < state->count && left >= state->moves[at].chance)
        left -= state->moves[at++].chance;
    return state->moves[at];
}

static bool play(const void *game, const Block *block, Tally *tally) {
    const Chain *const chain = game;
    Generator generator = block_generator(block, block->key);
    uint64_t moves = 0;
    for (uint64_t trial = 0; trial < block->trials; trial++) {
        uint32_t state = chain->start;
        uint64_t steps = 0;
        while (!chain_ends_at(chain, state)) {
            const ChainMove move = choose_move(&chain->states[state], &generator);
            steps++;
            block_trace(block, &(ChainEvent){block->first_trial + trial + 1, steps, state, move});
            state = move.to;
            if (++moves % STEPS_BETWEEN_POLLS == 0 && interrupt_requested())
                return false;
        }
        block_record(block, tally, trial, steps);
        tally->extras[state]++;
    }
    return true;
}

Kernel chain_plain_kernel(const Chain *chain, uint64_t seed) {
    const StreamKey key = stream_key_with(stream_key(seed, "chain plain"), chain_digest(chain));
    return (Kernel){play, chain, key, BLOCK_TRIALS, 0};
}

double chain_plain_seconds(const ChainState *state) {
    return 8e-9 + 5e-10 * (double)state->count;
}
