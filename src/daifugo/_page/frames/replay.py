"""A match to step through, picture by picture."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..._game.match import Match
from ..._game.round import Round
from ..documents.fields import Data
from .frame import frame_of, make_moves
from .match import scoreboard_of
from .moves import describe_events, texts
from .table import Scoreboard, describe_table


class Step(NamedTuple):
    """One picture of a replay. A move that clears the table makes two."""

    moves: int
    since: int
    """The first of the round's events that it tells of."""
    is_held: bool = False
    """Whether the clear is yet to come."""


class Cpus(NamedTuple):
    level: str
    seed: int


class Replay:
    def __init__(self, match: Match, cpus: Cpus, result_id: str | None) -> None:
        self.match, self.cpus, self.result_id = match, cpus, result_id
        self._steps = [list(_steps(round_)) for round_ in match.rounds]

    def outline(self) -> Data:
        rounds = zip(self.match.rounds, self._steps, strict=True)
        outlines: list[Data] = [
            {"finished": round_.is_over, "moves": [step.moves for step in steps]}
            for round_, steps in rounds
        ]
        if self.match.is_over:
            outlines[-1]["final"] = frame_of(self.match.round, scoreboard_of(self.match))
        return {"rounds": outlines}

    def scoreboard(self, index: int, *, is_scored: bool) -> Scoreboard:
        scores = self.match.round_scores[: index + is_scored]
        return Scoreboard(index + 1, self.match.rules.total_rounds, scores)

    def frame(self, index: int, position: int, reveal: bool) -> Data:
        whole, step = self.match.rounds[index], self._steps[index][position]
        round_ = whole.rewound(step.moves - step.is_held)
        if step.is_held:
            round_ = make_moves(round_, [whole.moves[step.moves - 1]]).held or round_
        scoreboard = self.scoreboard(index, is_scored=round_.is_over)
        shown = reveal and whole.is_over
        return {
            "table": describe_table(round_, scoreboard),
            "events": describe_events(round_, step.since),
            "hands": [texts(round_.hand(seat)) for seat in round_.state.seats] if shown else None,
        }


def _steps(whole: Round) -> Iterator[Step]:
    round_ = whole.rewound()
    since = 0
    yield Step(0, since)
    for moves, move in enumerate(whole.moves, 1):
        known = len(round_.events)
        events = round_.play(move)
        if describe_events(round_, known):
            since = known
        if events and events[-1].kind == "clear":
            yield Step(moves, known, is_held=True)
            since = known + len(events) - 1
        yield Step(moves, since)
