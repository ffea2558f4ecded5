// Plays a chain one game at a time, one move at a time.
#pragma once

#include "rules/chain.h"
#include "sim/engine/run.h"

// What a trace gets for each move. The trial and the step count from 1.
typedef struct {
    uint64_t trial, step;
    uint32_t from;
    ChainMove move;
} ChainEvent;

// The outcome is the number of steps, and extras[s] counts the games that ended in state s.
Kernel chain_plain_kernel(const Chain *chain, uint64_t seed);

// Roughly, for a move from this state.
double chain_plain_seconds(const ChainState *state);
