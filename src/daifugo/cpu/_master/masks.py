"""Questions about a group of cards, answered with a few operations on its bits.

Training compiles this module, `tells` and the features with numba, so they all keep to ints,
named tuples and plain loops.
"""

from __future__ import annotations

from typing import NamedTuple

from ..._values.cards import (
    ALL_SUITS,
    CLUBS,
    JOKER_SHIFT,
    JOKERS,
    NATURALS,
    count,
    stronger_than,
)

EVERY_CARD = NATURALS | JOKERS


class Trick(NamedTuple):
    """The meld to beat. Its size is 0 on an empty table."""

    size: int
    low: int
    is_run: bool
    lock: int
    """The suits, if all of the meld's are locked."""
    stepwise: bool
    """Whether 数縛り allows only the next rank."""
    reversed: bool


def ranks_with(cards: int, least: int) -> int:
    """How many ranks have at least so many natural cards, and at least one."""
    counts = (cards & CLUBS) + (cards >> 1 & CLUBS) + (cards >> 2 & CLUBS) + (cards >> 3 & CLUBS)
    return _at_least(counts, least).bit_count()


def _at_least(counts: int, least: int) -> int:
    """One bit for each four-bit counter, of at most 7, that has reached `least`."""
    return (counts + (8 - max(least, 1)) * CLUBS) >> 3 & CLUBS


def beating(trick: Trick) -> int:
    """The cards of a rank and a suit that may follow."""
    if not trick.size:
        return EVERY_CARD
    return _next_ranks(trick) & (JOKERS | (trick.lock or ALL_SUITS) * CLUBS)


def _next_ranks(trick: Trick) -> int:
    stronger = stronger_than(trick.low, trick.reversed)
    if trick.stepwise:
        rank = ALL_SUITS << 4 * trick.low
        return stronger & (JOKERS | rank << 4 | rank >> 4)
    return stronger


def answers_in(cards: int, trick: Trick) -> int:
    """How many ways `cards` have to beat the table: cards for a single, else ranks or runs."""
    usable = cards & beating(trick)
    if trick.size == 1:
        return count(usable)
    jokers = usable >> JOKER_SHIFT
    if not trick.is_run:
        return ranks_with(usable, trick.size - jokers) + (jokers >= trick.size)
    length = min(trick.size, 7)
    lows = _next_ranks(trick) & NATURALS >> 4 * (trick.size - 1)
    found = 0
    for suit in range(4):
        if not trick.lock or trick.lock >> suit & 1:
            counts = 0
            for place in range(length):
                counts += (cards & NATURALS) >> 4 * place + suit & CLUBS
            found += (_at_least(counts, length - jokers) & lows).bit_count()
    return found
