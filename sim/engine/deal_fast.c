// Game g's number has its bit p at bit g of plane p. A step of the lanes gives a plane eight words,
// whatever the width of a vector, so that every instruction set draws the same numbers.
#include "sim/engine/deal.h"

#include <string.h>

#ifdef __AVX2__
enum { WORDS = 4 };
#else
enum { WORDS = 2 };
#endif
typedef uint64_t Vector __attribute__((vector_size(8 * WORDS), may_alias));

enum { STEP_GAMES = 64 * DEALER_LANES, STEP_VECTORS = DEALER_LANES / WORDS };
enum { BATCH_STEPS = 16, BATCH_GAMES = BATCH_STEPS * STEP_GAMES, MOST_PLANES = 63 };
enum { GROUP = 8 }; // vectors that are compared and counted together, in registers

typedef struct {
    const Vector *vectors;
    uint32_t count;
    size_t length; // in vectors
} Planes;

static inline Vector next_bits(Vector s[4]) {
    const Vector sum = s[0] + s[3], result = (sum << 23 | sum >> 41) + s[0], shifted = s[1] << 17;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = s[3] << 45 | s[3] >> 19;
    return result;
}

// Two vectors of lanes at a time hide each other's latency, and still fit the registers.
static void fill(Lanes *lanes, Vector *bits, size_t steps) {
    for (size_t pair = 0; pair < STEP_VECTORS; pair += 2) {
        Vector left[4], right[4];
        for (size_t word = 0; word < 4; word++) {
            left[word] = ((Vector *)lanes->words[word])[pair];
            right[word] = ((Vector *)lanes->words[word])[pair + 1];
        }
        for (size_t step = 0; step < steps; step++) {
            bits[step * STEP_VECTORS + pair] = next_bits(left);
            bits[step * STEP_VECTORS + pair + 1] = next_bits(right);
        }
        for (size_t word = 0; word < 4; word++) {
            ((Vector *)lanes->words[word])[pair] = left[word];
            ((Vector *)lanes->words[word])[pair + 1] = right[word];
        }
    }
}

// The places past the last game get the number 0, which reaches no limit.
static void clear_unused(Vector *bits, Planes planes, uint64_t games) {
    uint64_t mask[DEALER_LANES] = {0};
    const size_t used = games % STEP_GAMES;
    for (size_t word = 0; word < used / 64; word++)
        mask[word] = UINT64_MAX;
    mask[used / 64] = (UINT64_C(1) << used % 64) - 1;
    for (size_t at = 0; at < STEP_VECTORS; at++) {
        Vector keep;
        memcpy(&keep, mask + at * WORDS, sizeof keep);
        for (size_t plane = 1; plane <= planes.count; plane++)
            bits[plane * planes.length - STEP_VECTORS + at] &= keep;
    }
}

// Marks the numbers that are at least the limit, in `count` vectors from `first`.
static inline void compare(Planes planes, uint64_t limit, size_t first, size_t count,
                           Vector *marks) {
    uint32_t plane = (uint32_t)__builtin_ctzll(limit);
    const Vector *bits = planes.vectors + plane * planes.length + first;
    for (size_t at = 0; at < count; at++)
        marks[at] = bits[at];
    while (++plane < planes.count) {
        bits += planes.length;
        if (limit >> plane & 1)
            for (size_t at = 0; at < count; at++)
                marks[at] &= bits[at];
        else
            for (size_t at = 0; at < count; at++)
                marks[at] |= bits[at];
    }
}

// Adds two bits to each bit of `sum`, and returns the carries.
static inline Vector add_bits(Vector *sum, Vector a, Vector b) {
    const Vector odd = a ^ b, carries = (a & b) | (odd & *sum);
    *sum ^= odd;
    return carries;
}

static inline Vector count_by_byte(Vector bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
}

static inline Vector add_byte_pairs(Vector bytes) {
    return (bytes & 0x00ff00ff00ff00ff) + (bytes >> 8 & 0x00ff00ff00ff00ff);
}

// Harley and Seal's count. A batch is small enough for no byte to overflow.
static uint64_t count_reached(Planes planes, uint64_t limit) {
    Vector ones = {0}, twos = {0}, fours = {0}, eights_by_byte = {0}, rest_by_byte = {0};
    size_t at = 0;
    for (; at + GROUP <= planes.length; at += GROUP) {
        Vector marks[GROUP], carries[GROUP / 2];
        compare(planes, limit, at, GROUP, marks);
        for (size_t pair = 0; pair < GROUP / 2; pair++)
            carries[pair] = add_bits(&ones, marks[2 * pair], marks[2 * pair + 1]);
        const Vector low = add_bits(&twos, carries[0], carries[1]);
        const Vector high = add_bits(&twos, carries[2], carries[3]);
        eights_by_byte += count_by_byte(add_bits(&fours, low, high));
    }
    if (at)
        rest_by_byte = count_by_byte(ones) + 2 * count_by_byte(twos) + 4 * count_by_byte(fours);
    for (Vector marks; at < planes.length; at++) {
        compare(planes, limit, at, 1, &marks);
        rest_by_byte += count_by_byte(marks);
    }
    const Vector quarters = 8 * add_byte_pairs(eights_by_byte) + add_byte_pairs(rest_by_byte);
    uint64_t sum = 0;
    for (size_t word = 0; word < WORDS; word++)
        sum += quarters[word];
    return sum * 0x0001000100010001 >> 48;
}

void ISA_NAME(draw_planes)(Lanes *lanes, uint32_t planes, uint64_t games, const uint64_t *limits,
                           size_t count, uint64_t *reached) {
    Vector bits[MOST_PLANES * BATCH_STEPS * STEP_VECTORS];
    while (games) {
        const uint64_t batch = games < BATCH_GAMES ? games : BATCH_GAMES;
        const size_t steps = (batch + STEP_GAMES - 1) / STEP_GAMES;
        const Planes drawn = {bits, planes, steps * STEP_VECTORS};
        fill(lanes, bits, planes * steps);
        if (batch % STEP_GAMES)
            clear_unused(bits, drawn, batch);
        for (size_t at = 0; at < count; at++)
            reached[at] += count_reached(drawn, limits[at]);
        games -= batch;
    }
}
