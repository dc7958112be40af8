"""The one match, as the host runs it: every move comes to all the screens at the same time."""

from __future__ import annotations

from collections.abc import Iterable

from ...._values.moves import Move
from ...core.protocol import Phrase
from ...core.session import Session
from ...table import protocol as table_protocol
from ...table.activity import Activity
from ...table.moves import describe_events
from ...table.news import opening_of
from ...table.protocol import Arrival, Frame, Picture
from ...table.schedule import Schedule
from ...table.seats import reseated
from ...table.table import Scoreboard, Viewpoint
from ...table.turns import cpus_moves
from ..match import Save
from . import protocol


class SharedMatch(Activity):
    # Each phone makes its own automatic passes, which must take as long as its person's do.
    may_auto_pass = False

    def __init__(self, session: Session, save: Save, arrival: Arrival) -> None:
        super().__init__(session, save.id, save.match.round, save.seats, save.cpu_seed)
        self.save, self.scoreboard = save, Scoreboard.of(save.match)
        self.stand_ins: set[int] = set()
        """The people's seats that a CPU plays for now."""
        self.schedule = Schedule(self, [self.entrance(arrival, 0 if arrival == "dealt" else None)])
        self._shown_at = 0

    def describe(self, picture: Picture) -> table_protocol.Activity:
        return {"kind": "gathering", "id": self.id}

    def viewpoint(self, viewer: int) -> Viewpoint:
        """To each person, all the others are guests."""
        seats = reseated(self.seats, self.owner, self.seats[self.owner]._replace(kind="guest"))
        seats = reseated(seats, viewer, seats[viewer]._replace(kind="person"))
        return Viewpoint(viewer, seats, self.scoreboard)

    def next_moves(self) -> Iterable[Move] | None:
        if not self.round.is_over and self.round.turn in self.stand_ins:
            return cpus_moves(self.round, self.save.level, self.cpu_seed)
        return super().next_moves()

    @property
    def goes_on(self) -> bool:
        return self.next_moves() is not None

    def on_moved(self) -> None:
        self.scoreboard = Scoreboard.of(self.save.match)

    def opening(self, picture: Picture, is_dealt: bool) -> list[Phrase]:
        return opening_of(picture, is_dealt)

    @property
    def shown(self) -> dict[int, Frame]:
        return self.schedule.shown.frames

    @property
    def is_resting(self) -> bool:
        return self.schedule.is_settled and self.round.is_over

    def deal(self) -> None:
        self.round = self.save.match.next_round()
        self.on_moved()
        self.schedule.add([self.entrance("dealt", since=0)])

    def wait(self, now: int) -> int | None:
        """How long until there is something to show or to think about."""
        return 0 if self.schedule.may_think else self._until_due(now)

    def release(self, now: int) -> Arrival | None:
        """Put the next beat in `shown`, if its time has come."""
        if self._until_due(now) != 0:
            return None
        self._shown_at = now
        return self.schedule.release().arrival

    def message_for(self, seat: int, arrival: Arrival) -> protocol.Moved:
        """Without its pacing, which is the host's, and would tell a tap from a CPU's move."""
        frame: Frame = {**self.shown[seat], "pause": None, "may_hurry": False}
        if arrival == "still":  # The phone has missed some, and needs all for its log.
            so_far = self.round.rewound(min(frame["moves"], len(self.round.moves)))
            frame["events"] = describe_events(so_far, seat)
            if frame["table"]["turn"] is None and not frame["results"]:
                frame["events"].pop()  # The clearing comes with the next frame.
        is_over = frame["phase"] == "match-over"
        return {
            "kind": "frame",
            "frame": frame,
            "arrival": arrival,
            "position": self.round.view(seat).to_text() if frame["options"] else None,
            "record": self.save.match.to_record().to_data() if is_over else None,
        }

    def _until_due(self, now: int) -> int | None:
        if self.schedule.is_settled:
            return None
        return max(0, self._shown_at + self.schedule.wait() - now)
