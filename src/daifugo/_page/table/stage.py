"""What is on this phone's screen: an activity of its own, or a table that it is visiting."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Protocol, Self

from ..._values.errors import RecordError
from ..core.fields import Data, Format, read
from ..core.protocol import Refusal
from ..core.registry import Hook
from ..core.session import Session
from ..core.store import Document
from . import protocol
from .activity import Activity, Beat
from .moves import describe_events, texts
from .objection import objection
from .schedule import Schedule
from .table import Viewpoint, describe_table

BOOKMARK = Format("daifugo-bookmark", 1)


class Place(Protocol):
    """What the commands of a turn act on."""

    def show(self) -> protocol.Shown: ...

    def play(self, moves: list[str]) -> protocol.Shown: ...

    def objection(self, cards: list[str]) -> Refusal | None: ...

    def log(self, moves: int) -> protocol.Log: ...


class Visit(Place, Protocol):
    """A table elsewhere."""

    @property
    def is_resting(self) -> bool:
        """Whether it waits for its next deal."""


@dataclass
class Bookmark(Document):
    """Where the person is in an activity beside the match, so that a reload leads back there."""

    key = "bookmark"
    words: list[str] = field(default_factory=list)

    @classmethod
    def from_data(cls, data: object) -> Self:
        return cls([str(word) for word in read(BOOKMARK.check(data), "words", list)])

    def to_data(self) -> Data:
        return BOOKMARK.wrap(words=self.words)


REOPENING = Hook[[Session, list[str]], Activity | None]()
"""Given a bookmark. The feature that made it answers with its activity."""
SHOWING = Hook[[Session, Place, protocol.Frame, protocol.Arrival], list[protocol.Medal]]()
"""A frame is the next on this phone's screen. A feature answers with what it earns."""


def with_medals(
    session: Session, place: Place, frame: protocol.Frame, arrival: protocol.Arrival
) -> protocol.Frame:
    """The frame as it goes to the page."""
    medals = [each for some in SHOWING(session, place, frame, arrival) for each in some]
    return {**frame, "medals": medals}


class Stage:
    """It is also the `Place` of the phone's own activity."""

    schedule: Schedule

    def __init__(self) -> None:
        self.visit: Visit | None = None
        """It has the screen, and the own activity waits, unless the person has stepped aside."""
        self._left_aside: Visit | None = None

    @property
    def activity(self) -> Activity:
        return self.schedule.activity

    @property
    def place(self) -> Place:
        return self if self.is_aside else self.visit or self

    @property
    def is_aside(self) -> bool:
        """Whether an own activity has the screen while the visit rests."""
        return self.visit is not None and self.visit is self._left_aside

    @property
    def may_step_aside(self) -> bool:
        return self.visit is None or self.visit.is_resting

    def step_aside(self, activity: Activity) -> protocol.Shown:
        """Enter an activity that changes no match, and so can be dropped at any moment."""
        if not self.may_step_aside:
            raise _at_table()
        self._left_aside = self.visit
        return self.enter(activity)

    def step_back(self) -> None:
        """The visit has the screen again."""
        self._left_aside = None

    def enter(self, activity: Activity, *beats: Beat) -> protocol.Shown:
        """Show these beats of an activity, by default its deal, in place of any that are due."""
        self.schedule = Schedule(activity, beats or [activity.entrance("dealt")])
        return self.advance()

    def show(self) -> protocol.Shown:
        return self.enter(self.activity, self.activity.still())

    def play(self, moves: list[str]) -> protocol.Shown:
        return self.enter(self.activity, *self.activity.play(self.activity.owner, moves))

    def advance(self, is_watching: bool = False) -> protocol.Shown:
        schedule, session = self.schedule, self.activity.session
        if schedule.is_settled:
            schedule.think()
        if schedule.is_settled:  # Such as when the automatic pass has just been switched off.
            return self.show()
        wait, (frames, arrival) = schedule.wait(is_watching), schedule.release()
        if may_think := schedule.may_think:
            session.take_on(self._think, is_urgent=True)
        bookmark, words = session[Bookmark], self.activity.bookmark or []
        words = [] if self.visit else words  # A reload leads back to the visit.
        if words != bookmark.words:
            bookmark.words, bookmark.is_changed = words, True
        frame = with_medals(session, self, frames[self.activity.owner], arrival)
        goes_on = may_think or not schedule.is_settled
        return {"frame": frame, "arrival": arrival, "wait": wait, "goes_on": goes_on}

    def objection(self, cards: list[str]) -> Refusal | None:
        round_, viewer = self.activity.round, self.activity.owner
        return objection(round_.view(viewer), describe_table(round_, self._viewpoint), cards)

    def log(self, moves: int) -> protocol.Log:
        round_ = self.activity.round.rewound(min(moves, len(self.activity.round.moves)))
        view = round_.view(self.activity.owner)
        return {
            "table": describe_table(round_, self._viewpoint),
            "events": describe_events(round_, view.seat),
            "played": texts(view.played),
        }

    @property
    def _viewpoint(self) -> Viewpoint:
        return self.activity.viewpoint(self.activity.owner)

    def _think(self) -> bool:
        return self.schedule.think()


def own_table(session: Session) -> None:
    """The need of a command that would change the person's own table."""
    if session[Stage].visit:
        raise _at_table()


def own_screen(session: Session) -> None:
    """The need of a command that acts on the own activity, whichever that is."""
    if session[Stage].place is not session[Stage]:
        raise _at_table()


def _at_table() -> RecordError:
    return RecordError("at_table", "the person is at a table with friends")
