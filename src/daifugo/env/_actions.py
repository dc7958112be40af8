"""A number for every move, the same under all rules. Trained policies depend on the order."""

from __future__ import annotations

from typing import Any, SupportsIndex

from gymnasium import spaces

from .._values.cards import CARDS, THREE, TWO, full_deck
from .._values.errors import excerpt, whole_number
from .._values.melds import runs_in, sets_in
from .._values.moves import PASS, Move, make_naming, make_parting


def _every_move() -> set[Move]:
    deck = full_deck(jokers=2)
    return {
        *sets_in(deck, largest=6),
        *runs_in(deck, overhang=1),
        *runs_in(deck, overhang=-1),
        *(make_parting("give", card) for card in CARDS),
        *(make_parting("discard", card) for card in CARDS),
        *(make_naming(rank) for rank in range(THREE, TWO + 1)),
        PASS,
    }


MOVES = tuple(sorted(_every_move()))
"""The move of each action."""
_ACTIONS = {move: action for action, move in enumerate(MOVES)}


def action_space() -> spaces.Space[Any]:
    return spaces.Discrete(len(MOVES))


def to_action(move: Move | str) -> int:
    """The number of a move, or of its text."""
    return _ACTIONS[move if isinstance(move, Move) else Move.parse(move)]


def to_move(action: SupportsIndex | None) -> Move:
    """The move of a number, which may be NumPy's."""
    number = whole_number(action)
    if number is None or not 0 <= number < len(MOVES):
        raise ValueError(
            f"an action is a whole number from 0 to {len(MOVES) - 1}, as to_action gives, "
            f"not {excerpt(action)}"
        )
    return MOVES[number]
