// What the network sees of a 4 x 4 x 4 position: a few dozen features that are on, of some
// thousands. The player and the tuner share these definitions.
//
// - Each line that is still open: to whom, and which of its cells are filled.
// - Each filled cell, of either colour.
// - Each lasting threat, by colour.
#pragma once

#include "sim/cube/four.h"
#include "sim/cube/symmetry.h"

enum {
    LINE_STATES = 29, // empty, or one of 14 patterns of either colour
    FEATURE_FILLED = FOUR_LINES * LINE_STATES,
    FEATURE_THREAT = FEATURE_FILLED + FOUR_CELLS,
    FEATURE_BIAS = FEATURE_THREAT + 2 * FOUR_CELLS, // always on
    FEATURES,
    FEATURE_NONE = FEATURES, // stands for a line that both colours have closed
    FEATURES_MOST_ON = FOUR_LINES + 2 * FOUR_CELLS + 1,

    FEATURE_PHASES = 8,
    FEATURE_SITUATIONS = 2 * FEATURE_PHASES * 3 * 3,
};

// A line's contents: bit `along` for a white bead, and bit 4 + `along` for a blue one.
typedef uint8_t LineContents;

static inline LineContents feature_bead(int color, int along) {
    return (LineContents)(1 << (4 * color + along));
}

// The line must not be complete.
static inline int feature_of_line(int line, LineContents contents) {
    const int white = contents & 15, blue = contents >> 4;
    return white && blue ? FEATURE_NONE : line * LINE_STATES + (blue ? 14 + blue : white);
}

// The threats that cannot be played yet, and that no threat of the other colour comes just before.
static inline Cells feature_threats(const Four *four, int color) {
    const Cells shared = four->threats[0] & four->threats[1];
    return four->threats[color] &
           ~(four_playable(four) | four->threats[!color] << FOUR_PEGS | four_above(shared));
}

// The features are weighed by the turn, the phase, and each side's threats on the third layer,
// which decide who runs out of safe moves.
static inline int feature_situation(int beads, Cells white_threats, Cells blue_threats) {
    const Cells white = white_threats & FOUR_THIRD, blue = blue_threats & FOUR_THIRD;
    const int stage = beads * FEATURE_PHASES / FOUR_CELLS * 2 + (beads & 1);
    return (stage * 3 + !!white + !!(white & (white - 1))) * 3 + !!blue + !!(blue & (blue - 1));
}

// Lists the features that are on, and counts them.
int feature_list(const FourGeometry *geometry, const Four *four, uint16_t on[FEATURES_MOST_ON]);

// What each feature becomes when the board is turned or mirrored.
void feature_mirrors(const FourGeometry *geometry, uint16_t mirrors[FEATURES][CUBE_SYMMETRIES]);
