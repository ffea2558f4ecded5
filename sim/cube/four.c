#include "sim/cube/four.h"

#include "sim/cube/board.h"

#include <string.h>

void four_lay_out(FourGeometry *geometry) {
    memset(geometry, 0, sizeof *geometry);
    for (int cell = 0; cell < FOUR_CELLS; cell++)
        memset(geometry->through[cell].cells, 0xff, sizeof geometry->through[cell].cells);
    CubeLine listed[CUBE_MOST_LINES], lines[FOUR_LINES];
    cube_lines(4, listed);
    for (int at = 0, count = 0; at < FOUR_LINES; at++)
        lines[listed[at].step == FOUR_PEGS ? FOUR_FIRST_UPRIGHT + listed[at].first : count++] =
            listed[at];
    for (int line = 0; line < FOUR_LINES; line++) {
        for (int along = 0; along < 4; along++)
            geometry->lines[line] |= (Cells)1 << (lines[line].first + along * lines[line].step);
        for (int along = 0; along < 4; along++) {
            FourCrossing *const through =
                &geometry->through[lines[line].first + along * lines[line].step];
            through->cells[through->count] = geometry->lines[line];
            through->line[through->count] = (uint8_t)line;
            through->along[through->count++] = (uint8_t)along;
            through->set[line / 64] |= UINT64_C(1) << line % 64;
        }
    }
}
