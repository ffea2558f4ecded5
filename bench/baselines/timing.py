"""Times a Python baseline as timing.h does one in C."""

import time
from collections.abc import Callable

BATCH = 100_000


def time_batches(total_throws: Callable[[int], int]) -> None:
    total_throws(1)  # compiling and loading do not count
    games, throws, start = 0, 0, time.process_time()
    while (seconds := time.process_time() - start) < 0.5:
        throws += total_throws(BATCH)
        games += BATCH
    print(f"games,seconds,mean\n{games},{seconds},{throws / games}")
