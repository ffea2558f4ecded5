// The fast kernel. A block's games take each step together, grouped by the state that they are in.
#pragma once

#include "rules/chain.h"
#include "sim/engine/run.h"

// The dice of a chain's states. The chain must outlive it.
typedef struct ChainDice ChainDice;

ChainDice *chain_dice_alloc(const Chain *chain, Error *error);
void chain_dice_free(ChainDice *dice);

// It tallies as the plain kernel does.
Kernel chain_grouped_kernel(const ChainDice *dice, uint64_t seed);

// Roughly, for one game's move from this state, in a chain with so many states.
double chain_grouped_seconds(const ChainState *state, size_t states);
