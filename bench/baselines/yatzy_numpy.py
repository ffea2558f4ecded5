"""Five-dice Yatzy on arrays: all unfinished games throw together."""

import numpy as np
from timing import time_batches

DICE, SIDES = 5, 6
rng = np.random.default_rng(1)


def total_throws(games: int) -> int:
    dice = np.zeros((DICE, games), dtype=np.int8)
    kept = np.zeros((DICE, games), dtype=np.bool_)
    throws = 0
    while playing := dice.shape[1]:
        throws += playing
        dice = np.where(kept, dice, rng.integers(SIDES, size=dice.shape, dtype=np.int8))
        # Ranked by count and then by face, so the highest face wins a tie.
        ranks = [(dice == face).sum(axis=0, dtype=np.int8) * SIDES + face for face in range(SIDES)]
        kept = dice == np.max(ranks, axis=0) % SIDES
        unfinished = ~kept.all(axis=0)
        dice, kept = dice.compress(unfinished, axis=1), kept.compress(unfinished, axis=1)
    return throws


time_batches(total_throws)
