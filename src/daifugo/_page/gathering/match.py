"""The one match, as the host runs it: every move comes to all the screens at the same time."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

from ..._values.moves import Move
from .. import protocol
from ..activities import turns
from ..activities.activity import Activity
from ..context import Context
from ..documents.save import Save
from ..frames.news import opening_of
from ..frames.pacing import PAUSES_MS
from ..frames.table import Scoreboard, Viewpoint
from ..seats import people_at, reseated

Beat = dict[int, "protocol.Frame"]
"""One moment of the round, as each person's seat sees it."""

_AHEAD = 3
"""Beats made before they are due, so that the time of a CPU's thinking tells nothing."""


class SharedMatch(Activity):
    def __init__(self, context: Context, save: Save) -> None:
        super().__init__(context, save.id, save.match.round, save.seats, save.cpu_seed)
        self.save, self.scoreboard = save, Scoreboard.of(save.match)
        self.stand_ins: set[int] = set()
        """The people's seats that a CPU plays for now."""
        self.shown: Beat = {}
        self._shown_at = 0
        self._coming: deque[tuple[Beat, protocol.Arrival]] = deque()

    def describe(self, picture: protocol.Picture) -> protocol.Gathered:
        return {"kind": "gathering", "id": self.id, "sheet": None}

    def viewpoint(self, viewer: int) -> Viewpoint:
        """To each person, all the others are guests."""
        seats = reseated(
            self.seats, self.save.owner, self.seats[self.save.owner]._replace(kind="guest")
        )
        seats = reseated(seats, viewer, seats[viewer]._replace(kind="person"))
        return Viewpoint(viewer, seats, self.scoreboard)

    def next_moves(self) -> Iterable[Move] | None:
        if self.round.turn in self.stand_ins:
            return turns.cpus_moves(self.round, self.save.level, self.cpu_seed)
        return super().next_moves()

    def on_moved(self) -> None:
        self.scoreboard = Scoreboard.of(self.save.match)

    def opening(self, picture: protocol.Picture, is_dealt: bool) -> list[protocol.Phrase]:
        return opening_of(picture, is_dealt)

    @property
    def is_settled(self) -> bool:
        """Whether the screens show all that has happened."""
        return not self._coming

    @property
    def is_resting(self) -> bool:
        return self.is_settled and self.round.is_over

    def open(self, arrival: protocol.Arrival) -> None:
        since = 0 if arrival == "dealt" else None
        self._queue(self.save.owner, self.enter(self.save.owner, arrival, since))

    def deal(self) -> None:
        self.round = self.save.match.next_round()
        self.on_moved()
        self.open("dealt")

    def take(self, seat: int, moves: list[str]) -> None:
        self._queue(seat, self.play(seat, moves))

    def think(self) -> None:
        if self._may_think:
            self._queue(self.save.owner, self.advance(self.save.owner))

    def wait(self, now: int) -> int | None:
        """How long until there is something to show or to think about."""
        return 0 if self._may_think else self._until_due(now)

    def release(self, now: int) -> protocol.Arrival | None:
        """Put the next beat in `shown`, if its time has come."""
        if self._until_due(now) != 0:
            return None
        (self.shown, arrival), self._shown_at = self._coming.popleft(), now
        return arrival

    def frame_for(self, seat: int) -> protocol.Frame:
        """Without its pacing, which is the host's, and would tell a tap from a CPU's move."""
        return {**self.shown[seat], "pause": None, "may_hurry": False}

    @property
    def _may_think(self) -> bool:
        if self.round.is_over or len(self._coming) >= _AHEAD:
            return False
        return self.round.turn in self.stand_ins or self.seats[self.round.turn].kind == "cpu"

    def _queue(self, viewer: int, own: protocol.Frames) -> None:
        made = {seat: own if seat == viewer else self.show(seat) for seat in people_at(self.seats)}
        for frames in zip(*(each["frames"] for each in made.values()), strict=True):
            self._coming.append((dict(zip(made, frames, strict=True)), own["arrival"]))

    def _until_due(self, now: int) -> int | None:
        if not self._coming:
            return None
        beat, arrival = self._coming[0]
        pause: str | None = beat[self.save.owner]["pause"]
        if arrival != "played" or not pause:
            return 0
        kinds = {event["kind"] for frame in self.shown.values() for event in frame["events"]}
        if kinds & {"exchange", "upheaval"}:
            pause = "scene"
        elif self.shown[self.save.owner]["may_hurry"]:
            pause = "hurried"
        length = PAUSES_MS[pause][str(self.context.store.settings.choices["speed"])]
        return max(0, self._shown_at + length - now)
