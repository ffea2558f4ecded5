// Yatzy for the engine. A trial's outcome is its number of throws.
#pragma once

#include "sim/yatzy/machine.h"

Kernel yatzy_plain_kernel(const YatzyPlayer *player, uint64_t seed);

// Plays all of a block's games at once, die by die. With an empty machine it plays one at a time.
Kernel yatzy_fast_kernel(const YatzyPlayer *player, const YatzyMachine *machine, uint64_t seed);
