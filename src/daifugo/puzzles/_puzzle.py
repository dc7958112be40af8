"""A puzzle, and what comes of a line that is tried on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from .._engine.state import State
from .._game.round import Round
from .._game.validation import validate
from .._game.view import View
from .._tactics.budget import OutOfNodes
from .._tactics.pool import Pool, Turn
from .._tactics.search import Search, key_of
from .._tactics.ways_out import WaysOut
from .._values.cards import Card, unpack
from .._values.drawn import Drawn
from .._values.errors import check_type, excerpt
from .._values.events import Event
from .._values.moves import Move
from ._standard import prove

Line = tuple[tuple[int, Move], ...]
"""Moves, each with its seat."""
Hands = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class Refutation(Drawn):
    """How a wrong move can lose."""

    move: Move
    hands: Hands
    """What each seat might hold in the puzzle's position."""
    line: Line
    """The play on that deal after the wrong move, until the seat has lost."""
    loses: bool = True
    """Always true: a move is refuted only by a proof."""


@dataclass(frozen=True)
class Attempt(Drawn):
    """The verdict on some moves of the seat's."""

    status: Literal["open", "solved", "refuted"]
    line: Line
    """Those moves, up to the first wrong one, with the replies to the right ones."""
    view: View
    """The position after `line`."""
    right_moves: tuple[Move, ...]
    """Every proved way to go on, while it is open. Without any, the moves still undecided."""
    refutation: Refutation | None
    hands: Hands = ()
    """A deal on which `line` can be played."""


class Puzzle(Drawn):
    """`Puzzle(view)` makes one of any position, or raises a ValueError that says why it is none.

    With `however_easy`, any position with a sure way out is one.
    """

    def __init__(
        self,
        view: View,
        *,
        number: int | None = None,
        grade: int | None = None,
        max_nodes: int = 20_000,
        however_easy: bool = False,
    ) -> None:
        check_type("view", view, View)
        self.view, self.number, self.grade = view, number, grade
        self._pool, self._max_nodes = Pool(view, remembers_gifts=True), max_nodes
        self._search = Search(self._pool, max_nodes)
        self._judged: dict[object, dict[Move, bool]] = {}
        self._tried: dict[object, bool | None] = {}
        fixed = self._fixed_line() if however_easy else prove(view, self._search)
        self.is_fixed = bool(fixed)
        """Whether the solution wins in its order whatever the others do."""
        self.solution = fixed or self._line_against_replies()
        """The seat's own moves."""

    def check(self, moves: Iterable[Move | str] | Move | str = ()) -> Attempt:
        """Judge one move of the seat's, or several in order. An illegal one raises IllegalMove."""
        turns: list[Turn] = []
        asked = iter([moves] if isinstance(moves, Move | str) else moves)
        for text in asked:
            state = self._state_after(turns)
            if self._search.outcome(state):
                raise ValueError(f"the puzzle is solved before {excerpt(str(text))}")
            move = validate(state, text)
            if (verdict := self._verdict(turns, move)) is False:
                made = self._with_whole_choice([*turns, self._worst_turn(state, move)], asked)
                return self._refute(move, made, len(made))
            before = len(turns)
            self._play_on(turns, move)
            if verdict is None and self._is_lost(turns):  # The replies are the proof.
                return self._refute(move, turns, before + 1)
        right = self._right_moves(turns)
        is_solved = self._search.outcome(self._state_after(turns))
        line, view = tuple(self._pool.deal(turns)[1]), self._view_after(turns)
        return Attempt(
            "solved" if is_solved else "open", line, view, right, None, self._hands(turns)
        )

    def _fixed_line(self) -> tuple[Move, ...] | None:
        if line := WaysOut(self.view).unbroken_line:
            return line
        with suppress(OutOfNodes):
            if self._is_playable and self._search.wins(self._pool.start):
                return self._search.fixed_line()
        return None

    @property
    def _is_playable(self) -> bool:
        return bool(self.view.legal_moves()) and not self.view.state.exchanging

    def _line_against_replies(self) -> tuple[Move, ...]:
        turns: list[Turn] = []
        while not self._search.outcome(self._state_after(turns)):
            if not (self._is_playable and any(self._verdicts(turns).values())):
                raise ValueError("no puzzle: the seat has no sure way out")
            self._play_on(turns, self._right_moves(turns)[0])
        return tuple(turn.move for turn in turns if turn.seat == self.view.seat)

    def _right_moves(self, turns: list[Turn]) -> tuple[Move, ...]:
        state = self._state_after(turns)
        if self._search.outcome(state) is not None:
            return ()
        verdicts, moves = self._verdicts(turns), sorted(self._pool.moves(state)[0])
        proved = tuple(move for move in moves if verdicts.get(move))
        return proved or tuple(move for move in moves if move not in verdicts)

    def _is_lost(self, turns: list[Turn]) -> bool:
        return not (self._search.outcome(self._state_after(turns)) or self._right_moves(turns))

    def _verdicts(self, turns: list[Turn]) -> dict[Move, bool]:
        """Those of the seat's moves that one budget decides. Like `_verdict`, it never changes."""
        state = self._state_after(turns)
        if (key := key_of(state)) not in self._judged:
            moves = self._pool.moves(state)[0]
            verdicts = self._search.verdicts(state, moves, self._max_nodes)
            if len(verdicts) < len(moves):
                verdicts |= dict.fromkeys(WaysOut(self._view_after(turns)).moves, True)
            self._judged[key] = verdicts
        return self._judged[key]

    def _verdict(self, turns: list[Turn], move: Move) -> bool | None:
        """Whether a move that is tried is right. If need be, it gets a budget of its own."""
        if (verdict := self._verdicts(turns).get(move)) is not None:
            return verdict
        state = self._state_after(turns)
        if (key := (key_of(state), move)) not in self._tried:
            self._tried[key] = self._search.verdict(state, move, self._max_nodes)
        return self._tried[key]

    def _play_on(self, turns: list[Turn], move: Move) -> None:
        """No reply is known to win, so the rivals make their boldest."""
        while True:
            turns.append(turn := next(self._pool.turns(self._state_after(turns), move)))
            if turn.after.turn == self.view.seat or self._search.outcome(turn.after) is not None:
                return
            move = self._pool.boldest(turn.after)

    def _with_whole_choice(self, turns: list[Turn], asked: Iterator[Move | str]) -> list[Turn]:
        """The other cards of one choice go with a wrong one."""
        choice, has_card = self._state_after(turns[:-1]).choices[:1], turns[-1].move.size
        while has_card and choice and turns[-1].after.choices[:1] == choice:
            if (text := next(asked, None)) is None:
                break
            turns.append(self._worst_turn(turns[-1].after, validate(turns[-1].after, text)))
        return turns

    def _refute(self, wrong: Move, turns: list[Turn], made: int) -> Attempt:
        """The turns lead to a proved loss. The seat answers for the first `made` of them."""
        while self._search.outcome(state := turns[-1].after) is None:
            turns.append(self._best_turn(state))
        line, hands = self._pool.deal(turns)[1], self._hands(turns)
        refutation = Refutation(wrong, hands, tuple(line[made:]))
        view = self._view_after(turns[:made])
        return Attempt("refuted", tuple(line[:made]), view, (), refutation, hands)

    def _best_turn(self, state: State) -> Turn:
        """One that is proved to win for the side in turn, or else its boldest."""
        is_own = state.turn == self.view.seat
        turns = (self._worst_turn(state, move) for move in self._pool.moves(state)[0])
        proved = (turn for turn in turns if self._search.proved(turn.after) == is_own)
        return next(proved, None) or self._worst_turn(state, self._pool.boldest(state))

    def _worst_turn(self, state: State, move: Move) -> Turn:
        """For the seat."""
        order = (False, None, True)
        turns = self._pool.turns(state, move)
        return min(turns, key=lambda turn: order.index(self._search.proved(turn.after)))

    def _state_after(self, turns: Sequence[Turn]) -> State:
        return turns[-1].after if turns else self._pool.start

    def _hands(self, turns: Sequence[Turn]) -> Hands:
        return tuple(tuple(unpack(hand)) for hand in self._pool.deal(turns)[0])

    def _view_after(self, turns: Sequence[Turn]) -> View:
        hands, line = self._pool.deal(turns)
        return round_for(self.view, hands, [move for _, move in line]).view(self.view.seat)

    def __repr__(self) -> str:
        name = f"{self.number}, grade {self.grade}, " if self.number else ""
        return f"<Puzzle {name}{self.view.to_text().split('; played')[0]}>"


def round_for(view: View, hands: Sequence[int], moves: Iterable[Move]) -> Round:
    """The position with these hands, after these moves."""
    state, events = view.suppose(hands), []
    # A position has no history, and the page draws the table from one.
    if state.table:
        events.append(Event("play", state.owner, state.table))
    if state.jack_back:
        flips = (n for n, row in state.effects.rules.items() if row.does and row.does[0] == "flip")
        events.append(Event("jack_back", state.owner, rule=next(flips)))
    round_ = Round.from_state(state, events)
    for move in moves:
        round_.play(move)
    return round_
