"""A puzzle, and what comes of a line that is tried on it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from .._engine.state import State
from .._game.round import Round
from .._game.validation import validate
from .._game.view import View
from .._values.cards import Card, count, each_card, unpack
from .._values.drawn import Drawn
from .._values.errors import check_type, excerpt
from .._values.events import Event
from .._values.moves import Move
from ._search import Search
from ._standard import prove

Line = tuple[tuple[int, Move], ...]
"""Moves, each with its seat."""


@dataclass(frozen=True)
class Refutation(Drawn):
    """How a wrong move can lose."""

    move: Move
    hands: tuple[tuple[Card, ...], ...]
    """What each seat might hold in the puzzle's position."""
    line: Line
    """The play on that deal after the wrong move, until the seat has lost."""


@dataclass(frozen=True)
class Attempt(Drawn):
    """The verdict on some moves of the seat's."""

    status: Literal["open", "solved", "refuted"]
    line: Line
    """Those moves, up to the first wrong one, with the replies to the right ones."""
    view: View
    """The position after `line`."""
    right_moves: tuple[Move, ...]
    """Every way to go on, while it is open."""
    refutation: Refutation | None


class Puzzle(Drawn):
    """`Puzzle(view)` makes one of any position, or raises a ValueError that says why it is none."""

    def __init__(
        self,
        view: View,
        *,
        number: int | None = None,
        grade: int | None = None,
        max_nodes: int = 20_000,
    ) -> None:
        check_type("view", view, View)
        self.view, self.number, self.grade = view, number, grade
        self._search = Search(view, max_nodes)
        self.solution = prove(view, self._search)
        """The seat's own moves, which win in this order whatever the others do."""

    def check(self, moves: Iterable[Move | str] | Move | str = ()) -> Attempt:
        """Judge one move of the seat's, or several in order. An illegal one raises IllegalMove."""
        search, line = self._search, list[tuple[int, Move]]()
        state = search.start
        for asked in [moves] if isinstance(moves, Move | str) else moves:
            if search.outcome(state):
                raise ValueError(f"the puzzle is solved before {excerpt(str(asked))}")
            move = validate(state, asked)
            line.append((search.seat, move))
            state = search.after(state, move)
            if not search.wins(state):
                return self._refute(tuple(line), state)
            while search.outcome(state) is None and state.turn != search.seat:
                state = self._play_on(state, line)
        if search.outcome(state):
            return Attempt("solved", tuple(line), self._view_after(line), (), None)
        right = tuple(sorted(search.right_moves(state)))
        return Attempt("open", tuple(line), self._view_after(line), right, None)

    def _refute(self, line: Line, state: State) -> Attempt:
        rest: list[tuple[int, Move]] = []
        while self._search.outcome(state) is None:
            state = self._play_on(state, rest)
        hands = tuple(tuple(unpack(hand)) for hand in _deal(self.view, [*line, *rest]))
        refutation = Refutation(line[-1][1], hands, tuple(rest))
        return Attempt("refuted", line, self._view_after(line), (), refutation)

    def _play_on(self, state: State, line: list[tuple[int, Move]]) -> State:
        move = self._search.best_move(state)
        line.append((state.turn, move))
        return self._search.after(state, move)

    def _view_after(self, line: Sequence[tuple[int, Move]]) -> View:
        return round_for(self.view, line, len(line)).view(self.view.seat)

    def __repr__(self) -> str:
        name = f"{self.number}, grade {self.grade}, " if self.number else ""
        return f"<Puzzle {name}{self.view.to_text().split('; played')[0]}>"


def round_for(view: View, line: Sequence[tuple[int, Move]], made: int) -> Round:
    """A round on which `line` can be played, after `made` of its moves."""
    state, events = view.suppose(_deal(view, line)), []
    # A position has no history, and the page draws the table from one.
    if state.table:
        events.append(Event("play", state.owner, state.table))
    if state.jack_back:
        flips = (n for n, row in state.effects.rules.items() if row.does and row.does[0] == "flip")
        events.append(Event("jack_back", state.owner, rule=next(flips)))
    round_ = Round.from_state(state, events)
    for _, move in line[:made]:
        round_.play(move)
    return round_


def _deal(view: View, line: Sequence[tuple[int, Move]]) -> list[int]:
    """Each rival holds what it plays in `line`, and any other unseen cards besides."""
    hands = [sum(move.bits for by, move in line if by == seat) for seat in view.state.seats]
    hands[view.seat] = view.hand_bits
    spare = each_card(view.unseen_bits + view.hand_bits - sum(hands))
    for seat, size in enumerate(view.counts):
        hands[seat] += sum(spare.pop() for _ in range(size - count(hands[seat])))
    return hands
