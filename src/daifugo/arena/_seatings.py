"""Who sits where, so that no player gains by its seat, its opponents or its neighbours."""

from __future__ import annotations

from collections import Counter
from functools import cache
from itertools import count, permutations

from .._engine.dealing import generator
from .._rules import MAX_SEATS

Seating = tuple[int, ...]
"""The number of the player in each seat."""


def balanced_seatings(players: int, turn: int, seed: int) -> list[Seating]:
    """The players in a circle for the `turn`th deal, beginning with each of them.

    A table takes as many as it has seats from the front, so that everyone has each seat once.
    """
    circle = _next_order if players <= MAX_SEATS else _next_stride
    return rotations(circle(players, turn, seed))


def rotations(seating: Seating) -> list[Seating]:
    """The players moved on by no seat, by one seat, and so on."""
    return [seating[-shift:] + seating[:-shift] for shift in range(len(seating))]


def _next_order(size: int, turn: int, seed: int) -> Seating:
    """Successive turns take every order once before any comes again."""
    circles = _circles(size)
    # A run may stop partway through the orders. The seed decides whom that favours, not the list.
    rng = generator("seatings", seed)
    players = [0, *sorted(range(1, size), key=lambda _: rng.random())]
    return tuple(players[each] for each in circles[turn % len(circles)])


def _next_stride(size: int, turn: int, seed: int) -> Seating:
    """For more players than could take every order: count round a ring in ones, in twos, and so on.

    On a ring of a prime size, these strides put each pair at each distance once. The places that
    are left over stay empty, and the ring is shuffled when the strides run out.
    """
    prime = next(n for n in count(size) if all(n % factor for factor in range(2, n)))
    lap, stride = divmod(turn, prime - 1)
    rng = generator("seatings", seed, lap)
    ring = sorted(range(prime), key=lambda _: rng.random())
    visited = (ring[step * (stride + 1) % prime] for step in range(prime))
    return tuple(player for player in visited if player < size)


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
