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

enum { NETWORK_CLOSED = LINE_STATES, NETWORK_USUAL_TERMS = 7, NETWORK_TERMS = 13 };

// What ranks a move on one cell. Most cells lie on four lines, and the one above on three more.
typedef struct {
    uint8_t lines[NETWORK_TERMS];
    int16_t ranks[2][NETWORK_TERMS][LINE_STATES + 1]; // by the mover, and the line's state
} NetworkTerms;

// The weights, laid out for speed.
typedef struct {
    _Alignas(64) NetworkRow rows[FEATURES + 1];
    NetworkTerms terms[FOUR_CELLS];
    Cells with_more_terms;
    uint8_t next[2][LINE_STATES + 1][4]; // a line's state after a bead of a colour, so far along
    const CubeWeights *weights;
} Network;

// What is carried from position to position.
typedef struct {
    _Alignas(64) NetworkRow row;
    uint8_t states[96]; // of the lines
    Cells threats[2];
} NetworkView;

void network_prepare(Network *network, const FourGeometry *geometry, const CubeWeights *weights);

// The view of the empty board.
void network_start(const Network *network, NetworkView *view);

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
    __builtin_memcpy(to->states, from->states, sizeof to->states);
    for (int at = 0; at < through->count; at++) {
        const int line = through->line[at], before = from->states[line];
        const int after = to->states[line] = network->next[color][before][through->along[at]];
        off[changes] = line * LINE_STATES + before;
        on[changes] = after == NETWORK_CLOSED ? FEATURE_NONE : line * LINE_STATES + after;
        changes += before != NETWORK_CLOSED;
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

static inline int network_terms(const NetworkTerms *terms, const NetworkView *view, int color,
                                int first, int end) {
    int rank = 0;
#pragma GCC unroll 8
    for (int at = first; at < end; at++)
        rank += terms->ranks[color][at][view->states[terms->lines[at]]];
    return rank;
}

// Gives the peg of each of the moves a rank: how promising it looks.
static inline void network_rank(const Network *network, const NetworkView *view, int color,
                                Cells moves, int ranks[FOUR_PEGS]) {
    for (Cells rest = moves; rest; rest &= rest - 1)
        ranks[four_first(rest) % FOUR_PEGS] =
            network_terms(&network->terms[four_first(rest)], view, color, 0, NETWORK_USUAL_TERMS);
    for (Cells rest = moves & network->with_more_terms; rest; rest &= rest - 1)
        ranks[four_first(rest) % FOUR_PEGS] += network_terms(
            &network->terms[four_first(rest)], view, color, NETWORK_USUAL_TERMS, NETWORK_TERMS);
}
