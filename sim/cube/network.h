// The judgement of 4 x 4 x 4 positions: a small network in integers, tuned by self-play.
//
// A filter adds up a weight for each feature that is on. It looks at the board in all eight
// orientations, so mirrored positions get the same score. Each sum is clipped to 0 to 1 and
// squared, and the score weighs the filters by the situation. A move changes only a few features,
// so the sums are carried from position to position.
//
// Moves are ranked apart from this, by the lines through their cell and through the cell above.
#pragma once

#include "sim/cube/features.h"

#ifndef FILTERS
#define FILTERS 16
#endif
enum {
    NETWORK_FILTERS = FILTERS,
    NETWORK_UNIT = 256,        // a filter's weight of 1
    NETWORK_OUTPUT_UNIT = 512, // an output weight of 1
    NETWORK_LOGIT = 128,       // the score at which the odds of winning are e to 1
    NETWORK_RANK_UNIT = 64,    // the lead in rank that makes a move e times as likely to be best
    NETWORK_PLACES = 1392,     // a cell of an open line, with the line's state, up to symmetry
};

// As the tuner writes them: nothing but 16-bit numbers, in this order.
typedef struct {
    int16_t filters[FEATURES][NETWORK_FILTERS];
    int16_t outputs[FEATURE_SITUATIONS][NETWORK_FILTERS];
    int16_t offsets[FEATURE_SITUATIONS];
    int16_t ranks[NETWORK_PLACES][2][2]; // by the mover, then for the cell taken and the cell above
} CubeWeights;

const CubeWeights *cube_tuned_weights(void);

typedef int16_t NetworkLanes __attribute__((vector_size(32)));
enum { NETWORK_VECTORS = CUBE_SYMMETRIES * NETWORK_FILTERS / 16 };

typedef union {
    NetworkLanes vectors[NETWORK_VECTORS];
    int16_t sums[CUBE_SYMMETRIES][NETWORK_FILTERS];
} NetworkRow;

// The weights, laid out for speed.
typedef struct {
    _Alignas(64) NetworkRow rows[FEATURES + 1];
    int16_t ranks[2][FOUR_CELLS][2][FOUR_MOST_THROUGH][LINE_STATES + 1];
    uint8_t states[256]; // of each LineContents; LINE_STATES for a closed line
    const CubeWeights *weights;
} Network;

// What is carried from position to position.
typedef struct {
    _Alignas(64) NetworkRow row;
    LineContents contents[96];
    Cells threats[2];
} NetworkView;

void network_prepare(Network *network, const FourGeometry *geometry, const CubeWeights *weights);
void network_look(const Network *network, const FourGeometry *geometry, const Four *four,
                  NetworkView *view);

// Numbers each cell of each line's states, with one number for all that mirror each other.
void network_places(const FourGeometry *geometry, uint16_t places[FEATURE_FILLED][4]);

static inline void network_swap(const Network *network, NetworkRow *row, int off, int on) {
#pragma GCC unroll 16
    for (int at = 0; at < NETWORK_VECTORS; at++)
        row->vectors[at] += network->rows[on].vectors[at] - network->rows[off].vectors[at];
}

// Updates the view for a bead of `color` on `cell`, which has led to `four`.
static inline void network_follow(const Network *network, const FourCrossing *through,
                                  const Four *four, int color, int cell, const NetworkView *from,
                                  NetworkView *to) {
    int off[FOUR_MOST_THROUGH + 2 * FOUR_CELLS], on[LENGTH(off)], changes = 0;
    __builtin_memcpy(to->contents, from->contents, sizeof to->contents);
    for (int at = 0; at < through->count; at++) {
        const int line = through->line[at];
        const LineContents contents = from->contents[line];
        to->contents[line] = contents | feature_bead(color, through->along[at]);
        const int before = network->states[contents], after = network->states[to->contents[line]];
        off[changes] = line * LINE_STATES + before;
        on[changes] = after == LINE_STATES ? FEATURE_NONE : line * LINE_STATES + after;
        changes += before != LINE_STATES;
    }
    for (int side = 0; side < 2; side++) {
        to->threats[side] = feature_threats(four, side);
        for (Cells rest = to->threats[side] ^ from->threats[side]; rest; rest &= rest - 1) {
            const int feature = FEATURE_THREAT + side * FOUR_CELLS + four_first(rest);
            const bool is_new = to->threats[side] & rest & -rest;
            off[changes] = is_new ? FEATURE_NONE : feature;
            on[changes++] = is_new ? feature : FEATURE_NONE;
        }
    }
    NetworkRow row;
#pragma GCC unroll 16
    for (int at = 0; at < NETWORK_VECTORS; at++)
        row.vectors[at] = from->row.vectors[at] + network->rows[FEATURE_FILLED + cell].vectors[at];
    for (int at = 0; at < changes; at++)
        network_swap(network, &row, off[at], on[at]);
#pragma GCC unroll 16
    for (int at = 0; at < NETWORK_VECTORS; at++)
        to->row.vectors[at] = row.vectors[at];
}

// The score for the side to move.
static inline int network_score(const Network *network, const NetworkView *view, int beads) {
    const int situation = feature_situation(beads, view->threats[0], view->threats[1]);
    const int16_t *const outputs = network->weights->outputs[situation];
    int32_t total = 0;
#pragma GCC unroll 1
    for (int filter = 0; filter < NETWORK_FILTERS; filter++) {
        int16_t pooled = 0; // in units of 1/4096
#pragma GCC unroll 8
        for (int symmetry = 0; symmetry < CUBE_SYMMETRIES; symmetry++) {
            int16_t sum = view->row.sums[symmetry][filter];
            sum = (int16_t)(sum < 0 ? 0 : sum);
            sum = (int16_t)(sum > NETWORK_UNIT - 1 ? NETWORK_UNIT - 1 : sum);
            pooled = (int16_t)(pooled + ((uint16_t)(sum * sum) >> 4));
        }
        total += pooled * outputs[filter];
    }
    return total / (4096 * NETWORK_OUTPUT_UNIT / NETWORK_LOGIT) +
           network->weights->offsets[situation];
}

// How promising a move on this cell looks.
static inline int network_rank(const Network *network, const FourGeometry *geometry,
                               const NetworkView *view, int color, int cell) {
    int rank = 0;
    for (int above = 0; above < 2; above++) {
        // Lines that are not there have ranks of 0, so the loop needs no branch.
        const uint8_t *const lines =
            geometry->through[(cell + above * FOUR_PEGS) % FOUR_CELLS].line;
#pragma GCC unroll 7
        for (int at = 0; at < FOUR_MOST_THROUGH; at++)
            rank +=
                network->ranks[color][cell][above][at][network->states[view->contents[lines[at]]]];
    }
    return rank;
}
