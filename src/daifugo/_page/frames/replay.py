"""A match to step through, picture by picture."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..._game.match import Match
from ..._game.round import Round
from ..documents.fields import Data
from ..person import PERSON
from .frame import make_moves
from .moves import describe_events, texts
from .table import Scoreboard, describe_table


class Step(NamedTuple):
    """One picture of a replay. A move that clears the table makes two."""

    moves: int
    turns: int
    """How many of those moves were the person's."""
    since: int
    """The first of the round's events that it tells of."""
    is_held: bool = False
    """Whether the clear is yet to come."""


class Replay:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._steps = [list(_steps(round_)) for round_ in match.rounds]

    def outline(self) -> Data:
        rounds = zip(self.match.rounds, self._steps, strict=True)
        return {
            "rounds": [
                {"finished": round_.is_over, "moves": [step.moves for step in steps]}
                for round_, steps in rounds
            ]
        }

    def turns(self, index: int) -> int:
        """How many moves the person made in a round."""
        return self._steps[index][-1].turns

    def frame(self, index: int, position: int, reveal: bool) -> Data:
        whole, step = self.match.rounds[index], self._steps[index][position]
        round_ = whole.rewound(step.moves - step.is_held)
        if step.is_held:
            round_ = make_moves(round_, [whole.moves[step.moves - 1]]).held or round_
        scores = self.match.round_scores[: index + round_.is_over]
        scoreboard = Scoreboard(index + 1, whole.rules.total_rounds, scores)
        shown = reveal and whole.is_over
        return {
            "table": describe_table(round_, scoreboard),
            "events": describe_events(round_, step.since),
            "hands": [texts(round_.hand(seat)) for seat in round_.state.seats] if shown else None,
        }


def _steps(whole: Round) -> Iterator[Step]:
    round_ = whole.rewound()
    turns = since = 0
    yield Step(0, turns, since)
    for moves, move in enumerate(whole.moves, 1):
        turns += round_.turn == PERSON
        known = len(round_.events)
        events = round_.play(move)
        if describe_events(round_, known):
            since = known
        if events and events[-1].kind == "clear":
            yield Step(moves, turns, known, is_held=True)
            since = known + len(events) - 1
        yield Step(moves, turns, since)
