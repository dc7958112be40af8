"""A match to step through, picture by picture."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...._game.match import Match
from ...._game.round import Round
from ...._values.errors import RecordError
from ...table.cut_ins import cut_ins
from ...table.moves import describe_events, texts
from ...table.pictures import make_moves, standings_of
from ...table.table import Scoreboard, Viewpoint, describe_table
from ..friends import Played, read_link, write_link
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
    def __init__(
        self, save: Save, usual_room: str, result_id: str | None = None, viewer: int | None = None
    ) -> None:
        self.match, self.seats, self.cpu_seed = save.match, save.seats, save.cpu_seed
        self.viewer, self.result_id = save.owner if viewer is None else viewer, result_id
        self.room = save.room or usual_room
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
        round_ = after = whole.rewound(step.moves - step.is_held)
        if step.is_held:
            round_ = make_moves(after, [whole.moves[step.moves - 1]]).held or after
        scoreboard = self.scoreboard(index, is_scored=round_.is_over)
        table = describe_table(round_, self._seen_with(scoreboard))
        events = describe_events(round_, self.viewer, step.since)
        is_the_end = after.is_over and whole is self.match.round
        ending = Scoreboard.of(self.match) if is_the_end else scoreboard
        shown = reveal and whole.is_over
        return {
            "table": table,
            "events": events,
            "cut_ins": cut_ins(events, table, after, ending),
            "hands": [texts(round_.hand(seat)) for seat in round_.state.seats] if shown else None,
        }

    def link(self, own_name: str) -> str | None:
        """None in mid-match, when it would give away the deals, or if it would not read back."""
        if not self.match.is_over:
            return None
        seat = self.seats[self.viewer]
        name = seat.name if seat.kind == "guest" else own_name
        try:
            fragment = write_link(Played(_seen_from(self.match, self.viewer), name))
            read_link(fragment)
        except (RecordError, ValueError):
            return None
        return fragment

    def _seen_with(self, scoreboard: Scoreboard) -> Viewpoint:
        return Viewpoint(self.viewer, self.seats, scoreboard, room=self.room)


def _seen_from(match: Match, viewer: int) -> Match:
    """The same match with the viewer in the first seat, from which a link is watched."""
    record = match.to_record()
    deals = [deal[viewer:] + deal[:viewer] for deal in record.deals]
    ranking = tuple((seat - viewer) % match.rules.seats for seat in record.ranking)
    return Match.from_record(record._replace(deals=deals, ranking=ranking))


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
