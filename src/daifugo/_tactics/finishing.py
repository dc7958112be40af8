"""Going out within one turn: on a meld, or on the choices that it sets off."""

from __future__ import annotations

from collections.abc import Sequence

from .._engine.legality import is_foul
from .._engine.resolution import stepped
from .._engine.state import Choice, State
from .._game.view import View
from .._values.cards import THREE, TWO, count, of_rank
from .._values.moves import ChoiceKind, Move


def finishing_move(view: View) -> Move | None:
    """The best of `finishing_moves`, if there is one."""
    return next(iter(finishing_moves(view)), None)


def finishing_moves(view: View) -> list[Move]:
    """The moves that go out cleanly this turn, those that leave the fewest cards first."""
    state, hand = view.state, view.hand_bits
    moves = [move for move in view.legal_moves() if hand and finishes(state, move)]
    return sorted(moves, key=lambda move: count(_left_after(hand, move)))


def finishes(state: State, move: Move) -> bool:
    """Whether `move` and the best choices after it leave the hand empty, without a foul."""
    seat = state.turn
    hand = state.hands[seat]
    if not state.choices:
        choices = state.effects[move].choices
        return _can_shed(hand - move.bits, choices) and not is_foul(state, move)
    if state.exchanging or not _can_shed(hand, state.choices):
        return False
    after = stepped(state, move)
    return _can_shed(after.hands[seat], after.choices)


def _can_shed(hand: int, choices: Sequence[Choice | tuple[ChoiceKind, str]]) -> bool:
    """A name takes a whole rank, so the largest go that way. Any other choice takes one card."""
    if not choices:
        return not hand
    names = sum(choice[0] == "name" for choice in choices)
    cards = count(hand) - (len(choices) - names)
    if cards > 4 * names:
        return False
    sizes = sorted((count(of_rank(hand, rank)) for rank in range(THREE, TWO + 1)), reverse=True)
    return cards <= sum(sizes[:names])


def _left_after(hand: int, move: Move) -> int:
    return hand - (of_rank(hand, move.low) if move.kind == "name" else move.bits)
