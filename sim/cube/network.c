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

static void prepare_ranks(Network *network, const FourGeometry *geometry) {
    uint16_t places[FEATURE_FILLED][4];
    network_places(geometry, places);
    for (int cell = 0; cell < FOUR_CELLS; cell++)
        for (int above = 0; above < 2 && cell + above * FOUR_PEGS < FOUR_CELLS; above++) {
            const FourCrossing *const through = &geometry->through[cell + above * FOUR_PEGS];
            for (int at = 0; at < through->count; at++)
                for (int state = 0; state < LINE_STATES; state++) {
                    const int place =
                        places[through->line[at] * LINE_STATES + state][through->along[at]];
                    for (int color = 0; color < 2; color++)
                        network->ranks[color][cell][above][at][state] =
                            network->weights->ranks[place][color][above];
                }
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
    for (int contents = 0; contents < 256; contents++) {
        const int state = feature_of_line(0, (LineContents)contents);
        network->states[contents] = (uint8_t)(state < LINE_STATES ? state : LINE_STATES);
    }
    prepare_ranks(network, geometry);
}

void network_look(const Network *network, const FourGeometry *geometry, const Four *four,
                  NetworkView *view) {
    *view = (NetworkView){.threats = {feature_threats(four, 0), feature_threats(four, 1)}};
    for (int line = 0; line < FOUR_LINES; line++)
        view->contents[line] = feature_contents(four, geometry->lines[line]);
    uint16_t on[FEATURES_MOST_ON];
    const int count = feature_list(geometry, four, on);
    for (int at = 0; at < count; at++)
        network_swap(network, &view->row, FEATURE_NONE, on[at]);
}
