"""Characters: a level that prefers, among moves nearly as good as its own, those that it likes.

A style is one function, which says how much it likes a move, and a row of what it will pay.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

from .._engine.legality import melds_in
from .._game.view import View
from .._tactics.outlook import after_playing, spends_trump
from .._values.cards import THREE, TWO, contains, count
from .._values.moves import PASS, Move, jokers_in, times_in
from ._hard import SHORT_HAND

EARLY = 9
"""A hand of this many cards or more has a long way to go."""
LATE = 6
"""With this many or fewer, it is time to spend a hoard."""
BIG = 3
"""The size of the smallest big meld."""


class Turn:
    """What the styles ask about one decision."""

    def __init__(self, view: View) -> None:
        self.view, self.state, self.cards = view, view.state, count(view.hand_bits)

    def is_strong(self, move: Move) -> bool:
        """Whether it has a joker, or a card of the two strongest ranks."""
        ranks = (THREE, THREE + 1) if self.view.reversed else (TWO - 1, TWO)
        return jokers_in(move) > 0 or any(times_in(move, rank) for rank in ranks)

    def is_trump(self, move: Move) -> bool:
        return spends_trump(move, self.view.revolution)

    def revolts(self, move: Move) -> bool:
        return move is not PASS and self.state.revolts(move)

    def clears(self, move: Move) -> bool:
        state = self.state
        return move is not PASS and bool(state.effects[move].cleared_by or move in state.counters)

    def seizes(self, move: Move) -> bool:
        """Whether it answers with force, so as to take the lead."""
        return self.state.table is not None and (self.is_strong(move) or self.clears(move))

    def locks(self, move: Move) -> bool:
        if move is PASS:
            return False
        before, after = self.state, after_playing(self.view, move)
        return after.suit_lock > before.suit_lock or after.number_lock > before.number_lock

    def keeps_one(self, move: Move, melds: set[int]) -> bool:
        rest = self.view.hand_bits - move.bits
        return any(contains(rest, meld) for meld in melds)

    @cached_property
    def revolutions(self) -> set[int]:
        """The cards of each one in hand."""
        return {meld.bits for meld in self._melds if self.state.revolts(meld)}

    @cached_property
    def big_melds(self) -> set[int]:
        return {meld.bits for meld in self._melds if meld.size == BIG}

    @cached_property
    def faces_the_leader(self) -> bool:
        """Whether the meld to beat is that of a rival with the fewest cards."""
        owner = self.view.table_seat
        return owner in self.rivals and self.rivals[owner] == min(self.rivals.values())

    @cached_property
    def rivals(self) -> dict[int, int]:
        """The other seats in the round, each with the size of its hand."""
        seats = self.state.after(self.view.seat, self.state.active)
        return {seat: self.view.counts[seat] for seat in seats}

    @cached_property
    def _melds(self) -> list[Move]:
        return melds_in(self.state, self.view.hand_bits)


def _revolutionary(turn: Turn, move: Move) -> float:
    if turn.revolts(move):
        return 1
    if not turn.keeps_one(move, turn.revolutions):
        return 0
    # Its strong cards are about to be weak, so they go to win the lead that it needs.
    return 0.5 if turn.seizes(move) else 0.35


def _hoarder(turn: Turn, move: Move) -> float:
    if turn.cards <= LATE or min(turn.rivals.values()) <= SHORT_HAND:
        return 0
    return -1 if turn.is_trump(move) else -0.7 * turn.is_strong(move)


def _striker(turn: Turn, move: Move) -> float:
    if turn.cards < EARLY or not turn.is_strong(move):
        return 0
    return 1 if turn.seizes(move) and not jokers_in(move) else 0.3


def _locksmith(turn: Turn, move: Move) -> float:
    if turn.state.table is None:  # An 8 that is led cuts nobody off.
        return -0.3 * turn.clears(move)
    return turn.clears(move) or turn.locks(move)


def _hunter(turn: Turn, move: Move) -> float:
    if turn.faces_the_leader:
        return 1 if turn.seizes(move) else 0.3 * (move is not PASS)
    return -0.3 * turn.is_strong(move)


def _builder(turn: Turn, move: Move) -> float:
    return move.size - BIG + 1 if move.size >= BIG else 0.5 * turn.keeps_one(move, turn.big_melds)


class Style(NamedTuple):
    liking: Callable[[Turn, Move], float]
    normal: float
    """What `normal` gives up for a liking of 1, in the unit of its `costs`."""
    hard: float
    master: float


ROWS = {
    "revolutionary": Style(_revolutionary, normal=40, hard=600, master=1.2),
    "hoarder": Style(_hoarder, normal=20, hard=105, master=0.2),
    "striker": Style(_striker, normal=15, hard=80, master=0.2),
    "locksmith": Style(_locksmith, normal=10, hard=100, master=0.27),
    "hunter": Style(_hunter, normal=25, hard=100, master=0.22),
    "builder": Style(_builder, normal=25, hard=120, master=0.25),
}


class Level(Protocol):
    def choose(self, view: View) -> Move: ...

    def costs(self, view: View) -> dict[Move, float]:
        """The level's own move first. It comes alone if it goes out, is sure to, or is a choice."""


@dataclass(frozen=True)
class Styled:
    level: Level
    liking: Callable[[Turn, Move], float]
    price: float

    def choose(self, view: View) -> Move:
        costs = self.level.costs(view)
        own, *others = costs
        if not others:
            return own
        turn, least = Turn(view), costs[own]
        # No move counts as cheaper than the level's own, which so stands unless another is liked.
        return min(costs, key=lambda m: max(costs[m], least) - self.price * self.liking(turn, m))
