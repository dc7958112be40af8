"""A number for every move, the same under all rules. Trained policies depend on the order."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, product
from typing import Any, SupportsIndex

from gymnasium import spaces

from .._values.cards import CARDS, JOKER_RANK, THREE, TWO
from .._values.errors import excerpt, whole_number
from .._values.moves import PASS, Move, make_naming, make_parting, make_run, make_set

_RANKS = range(THREE, TWO + 1)
_JOKERS = (0, 1, 2)


def _numbered() -> Iterator[Move]:
    """This order is frozen, however the engine sorts its moves. A new move goes last."""
    for size in range(1, 7):
        for rank, jokers in product(_RANKS, _JOKERS[:size]):
            yield from (make_set(rank, suits, jokers) for suits in _masks(4, size - jokers))
        if size in _JOKERS:
            yield make_set(JOKER_RANK, 0, size)
    for size in range(3, 15):
        for low in range(THREE - 1, TWO + 3 - size):
            # A place below the 3 or above the 2 is a joker's.
            beyond = sum(1 << place for place in range(size) if low + place not in _RANKS)
            for jokers, suit in product(_JOKERS, range(4)):
                for places in _masks(size, jokers):
                    if places & beyond == beyond:
                        yield make_run(suit, low, size, places)
    yield from (make_parting("give", card) for card in CARDS)
    yield from (make_parting("discard", card) for card in CARDS)
    yield from map(make_naming, _RANKS)
    yield PASS


def _masks(width: int, ones: int) -> list[int]:
    return sorted(sum(1 << bit for bit in bits) for bits in combinations(range(width), ones))


MOVES = tuple(_numbered())
"""The move of each action."""
ACTIONS = {move: action for action, move in enumerate(MOVES)}


def action_space() -> spaces.Space[Any]:
    return spaces.Discrete(len(MOVES))


def to_action(move: Move | str) -> int:
    """The number of a move, or of its text."""
    return ACTIONS[move if isinstance(move, Move) else Move.parse(move)]


def to_move(action: SupportsIndex | None) -> Move:
    """The move of a number, which may be NumPy's."""
    number = whole_number(action)
    if number is None or not 0 <= number < len(MOVES):
        raise ValueError(
            f"an action is a whole number from 0 to {len(MOVES) - 1}, as to_action gives, "
            f"not {excerpt(action)}"
        )
    return MOVES[number]
