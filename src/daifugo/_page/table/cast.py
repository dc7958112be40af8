"""The cast. A rival is a row here, a face in web/art/sprite.html, and words in cast.*.js."""

from __future__ import annotations

from typing import NamedTuple

from .seats import Seat, Seats


class Rival(NamedTuple):
    style: str
    """At a plain table the same animal plays without it."""
    letter: str
    """It stands for the rival in stored results, so it never changes."""


RIVALS = {
    "mouse": Rival("revolutionary", "m"),
    "rabbit": Rival("striker", "r"),
    "calico": Rival("locksmith", "c"),
    "tanuki": Rival("hoarder", "t"),
    "panda": Rival("builder", "p"),
    "monkey": Rival("hunter", "k"),
    "fox": Rival("revolutionary", "f"),
    "owl": Rival("locksmith", "o"),
    "tiger": Rival("hunter", "g"),
}


def rival(character: str, level: str) -> Seat:
    """The easy CPU weighs no moves, so it has no style."""
    style = None if level == "easy" else RIVALS[character].style
    return Seat("cpu", character=character, level=level, style=style)


def rivals_at(seats: Seats) -> dict[str, int]:
    """The seat of each."""
    return {seat.character: at for at, seat in enumerate(seats) if seat.level and seat.character}
