// The traits of an open line: its beads, whatever can be played; and each of its empty cells, with
// the line's colour, its number of beads and, for a pair, which of the two cells can be played.
#include "bench/cube/lab.h"

static Traits traits_of(int line, Cells cells, int color, int beads, int playable) {
    const int count = four_count((Cells)beads);
    Traits traits = {0};
    if (count == 2)
        traits.items[traits.count++] =
            (uint16_t)feature_of_line(line, line_state((LineContents)(beads << 4 * color)));
    for (int along = 0; along < 4; along++, cells &= cells - 1) {
        if (beads >> along & 1)
            continue;
        const int pair = (playable >> along & 1) + 2 * !!(playable & ~(1 << along));
        const int kind = count == 2 ? pair : count == 1 ? 4 : 5;
        traits.items[traits.count++] =
            (uint16_t)(FEATURE_FILLED + (color * 6 + kind) * FOUR_CELLS + four_first(cells));
    }
    return traits;
}

void traits_find(const FourGeometry *geometry, Traits traits[FEATURES]) {
    for (int feature = 0; feature < FEATURES; feature++)
        traits[feature].count = 0;
    for (int line = 0; line < FOUR_LINES; line++)
        for (int contents = 0; contents < LINE_CONTENTS; contents++) {
            const int state = line_state((LineContents)contents);
            const int blue = contents >> 4 & 15, beads = (contents & 15) | blue;
            if (state != LINE_CLOSED && beads)
                traits[feature_of_line(line, state)] = traits_of(
                    line, geometry->lines[line], blue != 0, beads, contents >> 8 & ~beads);
        }
}
