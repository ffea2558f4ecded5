// Draws from a generator in order to judge it.
#pragma once

#include "sim/engine/run.h"

// The tally holds three tables in a row: of the ten cards, their pairs and their triples. Each
// table uses all the draws, in groups that do not overlap.
enum { SURVEY_CARDS = 10, SURVEY_TESTS = 3, SURVEY_BINS = 10 + 100 + 1000 };

// A trial is one draw.
Kernel survey_kernel(uint64_t seed);

// The generator's own bits, first draw first and lowest bit first. Start with the generator alone.
typedef struct {
    Generator generator;
    Wide bits; // drawn, but not yet written
    uint32_t count;
} RawStream;

void survey_bytes(RawStream *raw, uint8_t *bytes, size_t count);
