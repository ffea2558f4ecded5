// Rolls one die. A trial's outcome is its face, from 1.
#pragma once

#include "rules/die.h"
#include "sim/engine/run.h"

// What a trace gets.
typedef struct {
    uint64_t trial;
    uint32_t face; // from 0
} DiceRoll;

// The kernel points to the die.
Kernel dice_kernel(const Die *die, uint64_t seed, bool plain);
