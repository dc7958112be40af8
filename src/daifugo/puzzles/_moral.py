"""What a solution teaches: the first row of a table that is true of one of its moves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from .._engine.legality import cannot_finish
from .._engine.state import State
from .._game.view import View
from .._tactics.outlook import after_playing, is_open
from .._tactics.threats import can_answer
from .._values.cards import NATURALS, count, full_deck, of_rank
from .._values.moves import PASS, Move
from .._values.ranks import strength_of
from ._puzzle import Puzzle


class Moral(NamedTuple):
    code: str
    move: Move
    """The move that it is about."""
    then: Move
    """The one after it, where the moral names that."""
    last: Move


class _Step:
    """A meld that is not the last, and what follows it."""

    def __init__(self, view: View, meld: Move, later: Sequence[Move], next_view: View) -> None:
        self.view, self.meld, self.later, self.next_view = view, meld, later, next_view
        self.cleared_by = view.state.effects[meld].cleared_by

    @cached_property
    def after(self) -> State:
        return after_playing(self.view, self.meld)

    @cached_property
    def stands(self) -> bool:
        """Whether the others get a turn, and none can beat it."""
        return bool(self.after.table) and not is_open(self.view, self.after, self.view.unseen_bits)

    @cached_property
    def largest_hand(self) -> int:
        return max(self.view.counts[seat] for seat in self.after.waiting)

    def is_beaten_by(self, cards: int, hand_size: int | None = None) -> bool:
        """Were there no lock."""
        unlocked = self.after.copy()
        unlocked.suit_lock, unlocked.number_lock = 0, False
        return can_answer(unlocked, cards, hand_size or count(cards))


def _retakes(step: _Step) -> object:
    return (
        step.next_view.table and step.next_view.table is not step.meld and _is_meld(step.later[0])
    )


def _revolts(step: _Step) -> object:
    then, is_reversed = step.later[0], step.after.revolution
    # The last meld needs no strength.
    if is_reversed == step.view.revolution or then.kind != "set" or len(step.later) == 1:
        return False
    return strength_of(then.low, is_reversed) > strength_of(then.low, not is_reversed)


def _outnumbers(step: _Step) -> object:
    is_larger = step.stands and step.largest_hand < step.meld.size
    return is_larger and step.is_beaten_by(step.view.unseen_bits)


def _locks(step: _Step) -> object:
    return step.stands and step.is_beaten_by(step.view.unseen_bits, step.largest_hand)


def _splits(step: _Step) -> object:
    rest = sum(move.bits for move in step.later if _is_meld(move))
    return step.meld.kind == "set" and of_rank(rest & NATURALS, step.meld.low)


def _counts(step: _Step) -> object:
    deck = full_deck(0) & ~step.view.hand_bits
    return step.stands and step.is_beaten_by(deck) and not step.is_beaten_by(step.view.unseen_bits)


_ROWS: dict[str, Callable[[_Step], object]] = {
    "retake": _retakes,
    "revolution": _revolts,
    "foul": lambda step: cannot_finish(step.view.state, step.meld),
    "lock": _locks,
    "split": _splits,
    "size": _outnumbers,
    "eight_cut": lambda step: step.cleared_by == "eight_cut" and not step.after.table,
    "clear": lambda step: not step.after.table,
    "count": _counts,
    "sure_first": lambda step: step.stands,
}
"""The most surprising first."""
MORALS = (*_ROWS, "wait", "start", "at_once")


def moral_of(puzzle: Puzzle, moves: Sequence[Move]) -> Moral:
    """Of any moves that solve the puzzle."""
    views, last = [puzzle.check(moves[:at]).view for at in range(len(moves))], moves[-1]
    if _is_meld(last) and last.bits == puzzle.view.hand_bits and len(moves) == 1:
        return Moral("at_once", last, last, last)
    for view, move, then in zip(views, moves, moves[1:], strict=False):
        if move is PASS and not view.choices and len(view.legal_moves()) > 1 and _is_meld(then):
            return Moral("wait", move, then, last)
    # What a choice such as 7渡し does to the hands is more than one sentence can tell.
    is_plain = not any(view.choices for view in views) and _is_meld(last)
    steps = [
        _Step(views[at], move, moves[at + 1 :], views[at + 1])
        for at, move in enumerate(moves[:-1])
        if is_plain and _is_meld(move)
    ]
    for code, is_true in _ROWS.items():
        if step := next(filter(is_true, steps), None):
            return Moral(code, step.meld, step.later[0], last)
    return Moral("start", moves[0], last, last)


def _is_meld(move: Move) -> bool:
    return move.kind in ("set", "run")
