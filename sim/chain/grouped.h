// The fast kernel. A block's games take each step together, grouped by the state that they are in.
#pragma once

#include "sim/chain/dice.h"
#include "sim/engine/run.h"

// It tallies as the plain kernel does.
Kernel chain_grouped_kernel(const ChainDice *dice, uint64_t seed);

// Roughly, for one game's move from this state, in a chain with so many states.
double chain_grouped_seconds(const ChainState *state, size_t states);
