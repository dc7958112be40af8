"""A seat's prospects: its chances of finishing first, in the top two, and so on."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import accumulate

from ..._engine.state import State
from .network import UNIT

Chances = tuple[int, ...]
"""One for each place but the last."""
SURE = 10_000


def certainly(state: State, place: int) -> Chances:
    return tuple(SURE * (place <= top) for top in state.seats[:-1])


def best_place(state: State) -> int:
    """The place of the next seat to go out."""
    return len(state.finished)


def worst_place(state: State) -> int:
    """The place of the seat left last, or of the next to foul."""
    return state.seats[-1] - len(state.sunk)


def from_logits(logits: Sequence[int], state: State) -> Chances:
    """The network's estimate for the places that are still free."""
    best, worst, last = best_place(state), worst_place(state), state.seats[-1]
    free = (logits[last - top - 1] for top in range(best, worst))
    estimates = (round(SURE * (1 + math.tanh(logit / UNIT / 2)) / 2) for logit in free)
    return (*[0] * best, *accumulate(estimates, max), *[SURE] * (last - worst))


def in_duel(state: State, wins: int, games: int) -> Chances:
    """With two seats left."""
    first, tops = best_place(state), state.seats[:-1]
    return tuple(SURE * wins // games if top == first else SURE * (top > first) for top in tops)


def expected_points(chances: Chances, points: Sequence[int]) -> float:
    gains = (chance * (points[top] - points[top + 1]) for top, chance in enumerate(chances))
    return points[-1] + sum(gains) / SURE
