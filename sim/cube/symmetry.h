// The eight ways to turn or mirror the board. Number 0 leaves it as it is.
#pragma once

enum { CUBE_SYMMETRIES = 8 };

// Where a cell goes. A peg goes where its lowest cell does.
static inline int cube_mirror(int size, int symmetry, int cell) {
    const int x = cell % size, y = cell / size % size;
    const int across = symmetry & 1 ? size - 1 - x : x, down = symmetry & 2 ? size - 1 - y : y;
    return cell - y * size - x + (symmetry & 4 ? across * size + down : down * size + across);
}
