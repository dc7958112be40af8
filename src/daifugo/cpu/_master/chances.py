"""A seat's prospects: its chances of finishing first, in the top two, and in the top three."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ..._engine.state import State
from .network import UNIT

Chances = tuple[int, ...]
SURE = 10_000


def certainly(place: int) -> Chances:
    return tuple(SURE * (place <= top) for top in range(3))


def best_place(state: State) -> int:
    """The place of the next seat to go out."""
    return len(state.finished)


def worst_place(state: State) -> int:
    """The place of the seat left last, or of the next to foul."""
    return 3 - len(state.sunk)


def from_logits(logits: Sequence[int], state: State) -> Chances:
    """The network's estimate, held to the places that are still free."""
    offenders = len(state.sunk) - state.has_fallen
    chances = [0] * best_place(state)
    for top in range(best_place(state), worst_place(state)):
        chance = round(SURE * (1 + math.tanh(logits[top + offenders] / UNIT / 2)) / 2)
        chances.append(max([chance, *chances]))
    return (*chances, *[SURE] * (3 - len(chances)))


def in_duel(state: State, wins: int, games: int) -> Chances:
    """With two seats left."""
    first = best_place(state)
    return tuple(SURE * wins // games if top == first else SURE * (top > first) for top in range(3))


def expected_points(chances: Chances, points: Sequence[int]) -> float:
    gains = (chance * (points[top] - points[top + 1]) for top, chance in enumerate(chances))
    return points[3] + sum(gains) / SURE
