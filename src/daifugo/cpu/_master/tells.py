"""What a seat's passes and plays suggest about its hand. Any of it may be a bluff."""

from __future__ import annotations

from typing import NamedTuple

from ..._values.cards import NATURALS
from ..._values.ranks import weaker_than
from .masks import Trick, beating


class Tells(NamedTuple):
    refused: int
    """The cards that would have beaten a single on which the seat passed."""
    refused_pairs: int
    """The same for pairs."""
    skipped: int
    """The cards that it could have played in place of a stronger one."""
    held_back: int
    """How often it has gone on to play what it had refused."""
    strayed: int
    """How often it has gone on to play what it had skipped."""


def after_pass(tells: Tells, trick: Trick) -> Tells:
    return Tells(
        tells.refused | (beating(trick) if trick.size == 1 else 0),
        tells.refused_pairs | (beating(trick) if trick.size == 2 and not trick.lock else 0),
        tells.skipped,
        tells.held_back,
        tells.strayed,
    )


def after_meld(tells: Tells, trick: Trick, cards: int, low: int, is_run: bool) -> Tells:
    """`trick` is the table before the meld."""
    had_singles = trick.size <= 1 and not is_run
    was_pair = not is_run and (cards & tells.refused_pairs & NATURALS).bit_count() > 1
    return Tells(
        tells.refused,
        tells.refused_pairs,
        tells.skipped | (beating(trick) & weaker_than(low, trick.reversed) if had_singles else 0),
        tells.held_back + (cards & tells.refused != 0 or was_pair),
        tells.strayed + (cards & tells.skipped != 0),
    )
