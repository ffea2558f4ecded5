"""Five-dice Yatzy as a plain loop, compiled by Numba."""

import numba
import numpy as np
from timing import time_batches

DICE, SIDES = 5, 6


@numba.njit
def total_throws(games: int) -> int:
    counts = np.zeros(SIDES, dtype=np.int64)
    throws = 0
    for _ in range(games):
        held, held_face = 0, 0
        while held < DICE:
            throws += 1
            counts[:] = 0
            counts[held_face] = held
            for _ in range(DICE - held):
                counts[np.random.randint(0, SIDES)] += 1
            for face in range(SIDES):
                if counts[face] >= held:
                    held, held_face = counts[face], face
    return throws


time_batches(total_throws)
