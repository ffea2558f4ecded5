// What a plain kernel draws from: a stream of the default generator, or a foreign generator.
#pragma once

#include "base/error.h"
#include "sim/engine/stream.h"

// The course generator or one of GSL's. It is one sequence, so it serves one thread.
typedef struct Foreign Foreign;

// Refuses a name that is not default, course or GSL's, and an id without course or the reverse.
bool generator_check(const char *name, const char *id, Error *error);

// The names of GSL's generators, then NULL.
const char *generator_gsl_name(size_t index);

// For any name but "default". The course generator starts from `id`, the others from the key.
Foreign *foreign_open(const char *name, const char *id, StreamKey key, Error *error);
void foreign_close(Foreign *foreign);

uint64_t foreign_below(Foreign *foreign, uint64_t bound);
double foreign_real(Foreign *foreign);

// One draw as it is, and its width: 8 to 32 bits. A range far from a power of two gives a byte.
uint64_t foreign_bits(Foreign *foreign, uint32_t *width);

// The draws after which the course generator repeats itself, if it has drawn more. Else 0.
uint64_t foreign_overrun(const Foreign *foreign);

typedef struct {
    Stream stream;
    Foreign *foreign; // takes the stream's place, unless NULL
} Generator;

// Uniform on 0 to bound - 1. The bound is at least 1.
static inline uint64_t generator_below(Generator *generator, uint64_t bound) {
    return generator->foreign ? foreign_below(generator->foreign, bound)
                              : stream_below(&generator->stream, bound);
}

// Uniform on [0, 1).
static inline double generator_real(Generator *generator) {
    return generator->foreign ? foreign_real(generator->foreign) : stream_real(&generator->stream);
}
