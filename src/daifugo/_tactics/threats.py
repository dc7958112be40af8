"""Counting cards: what the unseen ones can do against a meld."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import comb

from .._engine.legality import answers, objection
from .._engine.state import State
from .._values.cards import CLUBS, JOKER_SHIFT, THREE, TWO, contains
from .._values.moves import Move, make_run


def can_answer(state: State, cards: int, hand_size: int) -> bool:
    """Whether some hand of `hand_size` out of `cards` beats the table."""
    table = state.table
    assert table is not None
    if any(meld.size <= hand_size and contains(cards, meld.bits) for meld in state.counters):
        return True
    if hand_size < table.size:
        return False
    if table.kind == "set":
        return any(meld.size <= hand_size for meld in answers(state, table, cards))
    # Listing every run in forty cards is slow, and one for each place is enough.
    return any(not objection(state, run) for run in _run_at_each_place(cards, table.size))


def _run_at_each_place(cards: int, size: int) -> Iterator[Move]:
    jokers = cards >> JOKER_SHIFT
    window = CLUBS & (1 << 4 * size) - 1
    for suit in range(4):
        held = (cards >> suit & CLUBS) << 4  # One rank up, to make room for a joker below the 3.
        for low in range(THREE - 1, TWO + 3 - size):
            if (window & ~held).bit_count() <= jokers:
                gaps = sum(1 << place for place in range(size) if not held >> 4 * place & 1)
                yield make_run(suit, low, size, gaps)
            held >>= 4


@lru_cache(maxsize=8192)
def chance_of_holding(wanted: int, among: int, hand_size: int, unseen: int) -> float:
    """The chance that a hand from the `unseen` cards has `wanted` or more of `among` of them."""
    hand_size = min(hand_size, unseen)
    ways = sum(
        comb(among, held) * comb(unseen - among, hand_size - held)
        for held in range(wanted, min(among, hand_size) + 1)
    )
    return ways / comb(unseen, hand_size)
