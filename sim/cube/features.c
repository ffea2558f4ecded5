#include "sim/cube/features.h"

static LineContents feature_contents(const Four *four, Cells line) {
    LineContents contents = 0;
    for (int along = 0; line; along++, line &= line - 1)
        for (int color = 0; color < 2; color++)
            contents |= (LineContents)((four->beads[color] >> four_first(line) & 1) *
                                       feature_bead(color, along));
    return contents;
}

static int list_cells(int first, Cells cells, uint16_t *on) {
    int count = 0;
    for (; cells; cells &= cells - 1)
        on[count++] = (uint16_t)(first + four_first(cells));
    return count;
}

int feature_list(const FourGeometry *geometry, const Four *four, uint16_t on[FEATURES_MOST_ON]) {
    int count = 0;
    for (int line = 0; line < FOUR_LINES; line++) {
        on[count] = (uint16_t)feature_of_line(line, feature_contents(four, geometry->lines[line]));
        count += on[count] != FEATURE_NONE;
    }
    count += list_cells(FEATURE_FILLED, four_filled(four), on + count);
    for (int color = 0; color < 2; color++)
        count += list_cells(FEATURE_THREAT + color * FOUR_CELLS, feature_threats(four, color),
                            on + count);
    on[count++] = FEATURE_BIAS;
    return count;
}

static void mirror_line(const FourGeometry *geometry, int line, int symmetry,
                        uint16_t mirrors[FEATURES][CUBE_SYMMETRIES]) {
    Cells images[4], cells = geometry->lines[line];
    for (int along = 0; along < 4; along++, cells &= cells - 1)
        images[along] = (Cells)1 << cube_mirror(4, symmetry, four_first(cells));
    int image = 0;
    while (geometry->lines[image] != (images[0] | images[1] | images[2] | images[3]))
        image++;
    const bool is_reversed = images[0] > images[3];
    for (int beads = 0; beads < 15; beads++) {
        const int reversed = (beads & 1) << 3 | (beads & 2) << 1 | (beads & 4) >> 1 | beads >> 3;
        for (int shift = 0; shift <= 4; shift += 4)
            mirrors[feature_of_line(line, (LineContents)(beads << shift))][symmetry] =
                (uint16_t)feature_of_line(
                    image, (LineContents)((is_reversed ? reversed : beads) << shift));
    }
}

void feature_mirrors(const FourGeometry *geometry, uint16_t mirrors[FEATURES][CUBE_SYMMETRIES]) {
    for (int symmetry = 0; symmetry < CUBE_SYMMETRIES; symmetry++) {
        for (int line = 0; line < FOUR_LINES; line++)
            mirror_line(geometry, line, symmetry, mirrors);
        for (int first = FEATURE_FILLED; first < FEATURE_BIAS; first += FOUR_CELLS)
            for (int cell = 0; cell < FOUR_CELLS; cell++)
                mirrors[first + cell][symmetry] =
                    (uint16_t)(first + cube_mirror(4, symmetry, cell));
        mirrors[FEATURE_BIAS][symmetry] = FEATURE_BIAS;
    }
}
