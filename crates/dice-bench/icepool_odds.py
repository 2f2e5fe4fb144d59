"""Prints the seconds that icepool takes over one expression's odds, and their mean."""

import sys
import time
from collections.abc import Callable

from icepool import Die, d

ODDS: dict[str, Callable[[], Die]] = {
    "100d6": lambda: 100 @ d(6),
    "50d20kh10": lambda: d(20).highest(50, 10),
    "10d6!": lambda: 10 @ d(6).explode(),
}

start = time.perf_counter()
die = ODDS[sys.argv[1]]()
die.probabilities()
print(time.perf_counter() - start, float(die.mean()))
