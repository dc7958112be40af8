"""Who sits where at one table, so that no player gains by its seat or by its neighbours."""

from __future__ import annotations

from collections import Counter
from functools import cache
from itertools import permutations

from .._engine.dealing import generator

Seating = tuple[int, ...]
"""The number of the player in each seat."""


def balanced_seatings(seats: int, turn: int, seed: int) -> list[Seating]:
    """A table's seatings for its `turn`th deal: one order round the table, from every seat.

    Successive turns take every order once before any comes again.
    """
    circles = _circles(seats)
    # A run may stop partway through the orders. The seed decides whom that favours, not the list.
    rng = generator("seatings", seed)
    players = [0, *sorted(range(1, seats), key=lambda _: rng.random())]
    return rotations(tuple(players[each] for each in circles[turn % len(circles)]))


def rotations(seating: Seating) -> list[Seating]:
    """The players moved on by no seat, by one seat, and so on."""
    return [seating[-shift:] + seating[:-shift] for shift in range(len(seating))]


@cache
def _circles(seats: int) -> list[Seating]:
    """Every order round the table. The next is always the one whose neighbours have met least."""
    left = {(0, *rest): _meetings((0, *rest)) for rest in permutations(range(1, seats))}
    met: Counter[tuple[int, int, int]] = Counter()
    circles = []
    while left:
        circles.append(min(left, key=lambda circle: sum(map(met.__getitem__, left[circle]))))
        met.update(left.pop(circles[-1]))
    return circles


def _meetings(circle: Seating) -> list[tuple[int, int, int]]:
    """Each player, each other player, and how many seats later that one sits."""
    places = permutations(range(len(circle)), 2)
    return [(circle[one], circle[other], (other - one) % len(circle)) for one, other in places]
