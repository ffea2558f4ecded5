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
    NETWORK_PLACES = 3120,     // a cell of an open line, with the line's state, up to symmetry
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

enum { NETWORK_USUAL_LINES = 7, NETWORK_MOST_LINES = 13 };

// The lines that a move changes: those through its cell, and through the cell above.
typedef struct {
    int count;
    uint8_t lines[NETWORK_MOST_LINES];
    LineContents marks[2][NETWORK_MOST_LINES];             // by the mover
    int16_t ranks[2][NETWORK_MOST_LINES][LINE_STATES + 1]; // and by the line's state before
} NetworkMove;

// The weights, laid out for speed.
typedef struct {
    _Alignas(64) NetworkRow rows[FEATURES + 1];
    NetworkMove moves[FOUR_CELLS];
    Cells with_more_lines; // than usual
    uint8_t states[LINE_CONTENTS];
    const CubeWeights *weights;
} Network;

typedef struct {
    LineContents contents[FOUR_LINES];
    uint8_t states[FOUR_LINES];
} NetworkLines;

// What is carried from position to position.
typedef struct {
    _Alignas(64) NetworkRow row;
    NetworkLines lines;
    Cells threats[2];
} NetworkView;

// The features that some moves have turned off and on.
typedef struct {
    int count;
    struct {
        uint16_t off, on;
    } items[FOUR_CELLS * (NETWORK_MOST_LINES + 3)];
} NetworkChanges;

void network_prepare(Network *network, const FourGeometry *geometry, const CubeWeights *weights);

// The view of the empty board.
void network_start(const Network *network, const FourGeometry *geometry, NetworkView *view);

// Numbers each cell of each line's states, with one number for all that mirror each other.
void network_places(const FourGeometry *geometry, uint16_t places[FEATURE_FILLED][4]);

static inline void network_swap(const Network *network, NetworkRow *row, int off, int on) {
#pragma GCC unroll 16
    for (int at = 0; at < NETWORK_VECTORS; at++)
        row->vectors[at] += network->rows[on].vectors[at] - network->rows[off].vectors[at];
}

static inline void network_note(NetworkChanges *changes, int off, int on) {
    changes->items[changes->count].off = (uint16_t)off;
    changes->items[changes->count].on = (uint16_t)on;
    changes->count += off != on;
}

static inline void network_note_move(const Network *network, int color, int cell,
                                     NetworkLines *lines, NetworkChanges *changes) {
    const NetworkMove *const move = &network->moves[cell];
    network_note(changes, FEATURE_NONE, FEATURE_FILLED + cell);
    for (int at = 0, count = move->count; at < count; at++) {
        const int line = move->lines[at], before = lines->states[line];
        const int after = network->states[lines->contents[line] |= move->marks[color][at]];
        lines->states[line] = (uint8_t)after;
        network_note(changes, feature_of_line(line, before), feature_of_line(line, after));
    }
}

static inline void network_note_threats(int color, Cells before, Cells after,
                                        NetworkChanges *changes) {
    for (Cells rest = before ^ after; rest; rest &= rest - 1) {
        const int feature = FEATURE_THREAT + color * FOUR_CELLS + four_first(rest);
        const bool is_new = after & rest & -rest;
        network_note(changes, is_new ? FEATURE_NONE : feature, is_new ? feature : FEATURE_NONE);
    }
}

// Carries a view over the moves from number `first` to before `end`, which have led to `four`.
static inline void network_follow(const Network *network, const NetworkView *from,
                                  const uint8_t *cells, int first, int end, const Four *four,
                                  NetworkView *to) {
    NetworkChanges changes;
    changes.count = 0;
    to->lines = from->lines;
    for (int at = first; at < end; at++)
        network_note_move(network, at & 1, cells[at], &to->lines, &changes);
    for (int color = 0; color < 2; color++) {
        to->threats[color] = feature_threats(four, color);
        network_note_threats(color, from->threats[color], to->threats[color], &changes);
    }
    // Copied vector by vector, so that the sums stay in registers.
    NetworkRow row;
#pragma GCC unroll 16
    for (int at = 0; at < NETWORK_VECTORS; at++)
        row.vectors[at] = from->row.vectors[at];
    for (int at = 0; at < changes.count; at++)
        network_swap(network, &row, changes.items[at].off, changes.items[at].on);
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

static inline int network_terms(const NetworkMove *move, const NetworkView *view, int color,
                                int first, int end) {
    int rank = 0;
#pragma GCC unroll 8
    for (int at = first; at < end; at++)
        rank += move->ranks[color][at][view->lines.states[move->lines[at]]];
    return rank;
}

// Gives the peg of each of the moves a rank: how promising it looks.
static inline void network_rank(const Network *network, const NetworkView *view, int color,
                                Cells moves, int ranks[FOUR_PEGS]) {
    for (Cells rest = moves; rest; rest &= rest - 1)
        ranks[four_first(rest) % FOUR_PEGS] =
            network_terms(&network->moves[four_first(rest)], view, color, 0, NETWORK_USUAL_LINES);
    for (Cells rest = moves & network->with_more_lines; rest; rest &= rest - 1)
        ranks[four_first(rest) % FOUR_PEGS] +=
            network_terms(&network->moves[four_first(rest)], view, color, NETWORK_USUAL_LINES,
                          NETWORK_MOST_LINES);
}
