// Dice, for the games that throw them.
#pragma once

#include "rules/die.h"
#include "sim/engine/deal.h"
#include "sim/engine/generator.h"

// One throw: a face from 0.
static inline uint32_t roll(const Die *die, Generator *generator) {
    const uint64_t number = generator_below(generator, die->total);
    return (uint32_t)(die->fair ? number : deal_class(die->bounds, die->sides, number));
}

static inline StreamKey key_with_die(StreamKey key, const Die *die) {
    for (uint32_t face = 0; face < die->sides; face++)
        key = stream_key_with(key, die->weights[face]);
    return key;
}
