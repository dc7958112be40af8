"""A match to step through, picture by picture."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...._game.round import Round
from ...table.moves import describe_events, texts
from ...table.pictures import make_moves, standings_of
from ...table.table import Scoreboard, Viewpoint, describe_table
from ..match import Save
from . import protocol


class Step(NamedTuple):
    """One picture of a replay. A move that clears the table makes two."""

    moves: int
    since: int
    """The first of the round's events that it tells of."""
    is_held: bool = False
    """Whether the clear is yet to come."""


class Replay:
    def __init__(self, save: Save, result_id: str | None = None, viewer: int | None = None) -> None:
        self.match, self.seats, self.cpu_seed = save.match, save.seats, save.cpu_seed
        self.viewer, self.result_id = save.owner if viewer is None else viewer, result_id
        self.room = save.room
        self._steps = [list(_steps(round_, self.viewer)) for round_ in self.match.rounds]

    def outline(self, may_retry: bool = True) -> protocol.Outline:
        match, seat = self.match, self.seats[self.viewer]
        rounds: list[protocol.RoundOutline] = [
            {"finished": round_.is_over, "moves": [step.moves for step in steps]}
            for round_, steps in zip(match.rounds, self._steps, strict=True)
        ]
        if match.is_over:
            rounds[-1]["final"] = standings_of(match.round, self._seen_with(Scoreboard.of(match)))
        name = seat.name if seat.kind == "guest" else None
        table = self.frame(0, 0, reveal=False)["table"]
        return {"rounds": rounds, "name": name, "table": table, "may_retry": may_retry}

    def scoreboard(self, index: int, *, is_scored: bool) -> Scoreboard:
        scores = self.match.round_scores[: index + is_scored]
        return Scoreboard(index + 1, self.match.rules.total_rounds, scores)

    def frame(self, index: int, position: int, reveal: bool) -> protocol.ReplayStep:
        whole, step = self.match.rounds[index], self._steps[index][position]
        round_ = whole.rewound(step.moves - step.is_held)
        if step.is_held:
            round_ = make_moves(round_, [whole.moves[step.moves - 1]]).held or round_
        scoreboard = self.scoreboard(index, is_scored=round_.is_over)
        shown = reveal and whole.is_over
        return {
            "table": describe_table(round_, self._seen_with(scoreboard)),
            "events": describe_events(round_, self.viewer, step.since),
            "hands": [texts(round_.hand(seat)) for seat in round_.state.seats] if shown else None,
        }

    def _seen_with(self, scoreboard: Scoreboard) -> Viewpoint:
        return Viewpoint(self.viewer, self.seats, scoreboard, room=self.room)


def _steps(whole: Round, viewer: int) -> Iterator[Step]:
    round_ = whole.rewound()
    since = 0
    yield Step(0, since)
    for moves, move in enumerate(whole.moves, 1):
        known = len(round_.events)
        events = round_.play(move)
        if describe_events(round_, viewer, known):
            since = known
        if events and events[-1].kind == "clear":
            yield Step(moves, known, is_held=True)
            since = known + len(events) - 1
        yield Step(moves, since)
