"""The arena's players as the opponents of an agent or a person."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from .._values.errors import excerpt
from ._entrants import Choose, Entrant, PlayerSpec, name_of

Opponents = PlayerSpec | Sequence[PlayerSpec] | Mapping[int, PlayerSpec] | Mapping[str, PlayerSpec]
"""One for all seats but 0, a list for the seats from 1 on, or a dict by seat."""


def by_seat(opponents: Opponents | None, size: int) -> dict[int, PlayerSpec]:
    seats = range(size)
    if opponents is None:
        return {}
    if isinstance(opponents, str) or not isinstance(opponents, Sequence | Mapping):
        seated = _in_a_row([opponents], seats[1:])
    elif isinstance(opponents, Sequence):
        seated = _in_a_row(opponents, seats[1:])
    elif opponents and all(isinstance(name, str) for name in opponents):
        seated = _in_a_row([*opponents.values()], seats[1:])  # The arena's dicts are by name.
    else:
        seated = {_checked(seat, seats): opponent for seat, opponent in opponents.items()}
    for opponent in seated.values():
        chooser(opponent, seed=0)  # For its error.
    if len(seated) == size:
        raise ValueError("the opponents must leave a seat for an agent")
    return seated


def chooser(opponent: PlayerSpec, seed: int) -> Choose:
    """Unlike the arena's, an object is not copied: in self-play it goes on learning."""
    if isinstance(opponent, str | type):
        return Entrant(name_of(opponent), opponent).build(seed)
    choose = getattr(opponent, "choose", opponent)
    if not callable(choose):
        raise ValueError(
            "an opponent is a CPU level, a function of the view, or an object or a class with "
            f"choose(view), not {excerpt(opponent)}"
        )
    return choose


def _in_a_row(opponents: Sequence[PlayerSpec], seats: range) -> dict[int, PlayerSpec]:
    if len(opponents) not in (1, len(seats)):
        raise ValueError(f"list one opponent or {len(seats)}, not {len(opponents)}")
    return {seat: opponents[at % len(opponents)] for at, seat in enumerate(seats)}


def _checked(seat: Any, seats: range) -> int:
    if seat not in seats:
        raise ValueError(f"opponents sit in seats 0 to {seats[-1]}, not {excerpt(seat)}")
    return seats.index(seat)
