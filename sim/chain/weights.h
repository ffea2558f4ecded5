// A state's chances as whole weights, which the dealer can throw for without bias.
#pragma once

#include "rules/chain.h"

// Sets bounds[m] to the total weight of moves 0 to m. Chances that are simple fractions get their
// common denominator, so that a throw needs few bits. Others are rounded to multiples of 2^-61.
void chain_weigh(const ChainState *state, uint64_t *bounds);
