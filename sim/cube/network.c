#include "sim/cube/network.h"

#include <string.h>

const CubeWeights *cube_tuned_weights(void) {
    static const union {
        int16_t numbers[sizeof(CubeWeights) / sizeof(int16_t)];
        CubeWeights weights;
    } TUNED = {{
#include "sim/cube/weights.inc"
    }};
    return &TUNED.weights;
}

void network_places(const FourGeometry *geometry, uint16_t places[FEATURE_FILLED][4]) {
    uint16_t mirrors[FEATURES][CUBE_SYMMETRIES], count = 0;
    feature_mirrors(geometry, mirrors);
    memset(places, 0xff, FEATURE_FILLED * sizeof *places);
    for (int feature = 0; feature < FEATURE_FILLED; feature++) {
        Cells cells = geometry->lines[feature / LINE_STATES];
        for (int along = 0; along < 4; along++, cells &= cells - 1) {
            if (places[feature][along] != UINT16_MAX)
                continue;
            for (int symmetry = 0; symmetry < CUBE_SYMMETRIES; symmetry++) {
                const int image = mirrors[feature][symmetry];
                const Cells before = ((Cells)1 << cube_mirror(4, symmetry, four_first(cells))) - 1;
                places[image][four_count(geometry->lines[image / LINE_STATES] & before)] = count;
            }
            count++;
        }
    }
}

// The peg's own line passes both cells, and so gets one term with two weights.
static void prepare_terms(Network *network, const FourGeometry *geometry,
                          uint16_t places[FEATURE_FILLED][4], int cell) {
    NetworkTerms *const terms = &network->terms[cell];
    int count = 0;
    for (int above = 0; above < 2 && cell + above * FOUR_PEGS < FOUR_CELLS; above++) {
        const FourCrossing *const through = &geometry->through[cell + above * FOUR_PEGS];
        for (int at = 0; at < through->count; at++) {
            int term = 0;
            while (term < count && terms->lines[term] != through->line[at])
                term++;
            count += term == count;
            terms->lines[term] = through->line[at];
            for (int state = 0; state < LINE_STATES; state++) {
                const int place =
                    places[through->line[at] * LINE_STATES + state][through->along[at]];
                for (int color = 0; color < 2; color++)
                    terms->ranks[color][term][state] +=
                        network->weights->ranks[place][color][above];
            }
        }
    }
    network->with_more_terms |= (Cells)(count > NETWORK_USUAL_TERMS) << cell;
}

// A line that is complete ends the game, so its state does not matter.
static void prepare_states(Network *network) {
    memset(network->next, NETWORK_CLOSED, sizeof network->next);
    for (int beads = 0; beads < 15; beads++)
        for (int color = 0; color < 2; color++)
            for (int along = 0; along < 4; along++) {
                const LineContents before = (LineContents)(beads << 4 * color);
                if ((beads | 1 << along) != 15)
                    network->next[color][feature_of_line(0, before)][along] =
                        (uint8_t)feature_of_line(0, before | feature_bead(color, along));
            }
}

void network_prepare(Network *network, const FourGeometry *geometry, const CubeWeights *weights) {
    memset(network, 0, sizeof *network);
    network->weights = weights;
    uint16_t mirrors[FEATURES][CUBE_SYMMETRIES];
    feature_mirrors(geometry, mirrors);
    for (int feature = 0; feature < FEATURES; feature++)
        for (int symmetry = 0; symmetry < CUBE_SYMMETRIES; symmetry++)
            memcpy(network->rows[feature].sums[symmetry],
                   weights->filters[mirrors[feature][symmetry]], sizeof *weights->filters);
    uint16_t places[FEATURE_FILLED][4];
    network_places(geometry, places);
    for (int cell = 0; cell < FOUR_CELLS; cell++)
        prepare_terms(network, geometry, places, cell);
    prepare_states(network);
}

void network_start(const Network *network, NetworkView *view) {
    *view = (NetworkView){.row = network->rows[FEATURE_BIAS]};
    for (int line = 0; line < FOUR_LINES; line++)
        network_swap(network, &view->row, FEATURE_NONE, feature_of_line(line, 0));
}
