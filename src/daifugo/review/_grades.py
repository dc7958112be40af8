"""How good a decision was, from its loss in places."""

from __future__ import annotations

import math
from typing import Literal, get_args

Grade = Literal["forced", "great", "best", "good", "inaccuracy", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = get_args(Grade)
SLIPS = ("inaccuracy", "mistake", "blunder")

ABOUT_EQUAL = 0.02
NOISE = 0.15
"""The largest loss that counts as no mistake."""
CLEARLY_WORSE = 0.3
"""What the obvious move must lose for the best to be a find."""

_MOST_LOST: dict[Grade, float] = {
    "best": 0.005,
    "good": 0.05,
    "inaccuracy": NOISE,
    "mistake": 0.5,
    "blunder": math.inf,
}
_LOSS_THAT_HALVES = 0.15


def grade_of(loss: float) -> Grade:
    return next(grade for grade, most in _MOST_LOST.items() if loss <= most)


def accuracy_of(loss: float) -> float:
    """Steep at first, so that small losses tell, and one blunder costs only its own decision."""
    return 100 * math.pow(0.5, loss / _LOSS_THAT_HALVES)
