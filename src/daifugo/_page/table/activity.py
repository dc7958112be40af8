"""What every activity has in common: a round, its seats, and frames for each person there."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from ..._game.round import Round
from ..._values.moves import PASS, Move
from ..core.fields import digest, dumps
from ..core.phrase import say
from ..core.protocol import Phrase
from ..core.session import Session
from . import protocol
from .pictures import make_moves, picture_of, pictures_after
from .seats import Seats, first_person, people_at
from .table import Scoreboard, Viewpoint
from .turn import passes_unasked
from .turns import cpus_moves, hint_for, persons_moves


class Beat(NamedTuple):
    """One moment of the round."""

    frames: dict[int, protocol.Frame]
    """As each person's seat sees it."""
    arrival: protocol.Arrival


class Activity(ABC):
    """A subclass must `describe` itself."""

    may_auto_pass = True
    """Whether the person's setting of that name holds here."""

    def __init__(
        self, session: Session, name: str, round_: Round, seats: Seats, cpu_seed: int = 0
    ) -> None:
        self.session, self.id = session, name
        self.round, self.seats, self.cpu_seed = round_, seats, cpu_seed
        self.scoreboard = Scoreboard()
        self.room: str | None = None
        """If it is not the one that the person has chosen."""

    # What a subclass may change.

    @abstractmethod
    def describe(self, picture: protocol.Picture) -> protocol.Activity:
        """The frame's `activity`."""

    @property
    def bookmark(self) -> list[str] | None:
        """What `REOPENING` needs after a reload: nothing for the match, and None if it cannot."""
        return None

    def adjust(self, picture: protocol.Picture) -> protocol.Picture:
        """The picture, with anything that the activity overrules."""
        return picture

    def admit(self, moves: list[Move]) -> list[Move]:
        """Those of a person's legal moves that are to be made."""
        return moves

    def next_moves(self) -> Iterable[Move] | None:
        """What happens next without a tap, or None if it is up to a person."""
        if self.round.is_over or not (level := self.seats[self.round.turn].level):
            return None
        return cpus_moves(self.round, level, self.cpu_seed, self.seats[self.round.turn].style)

    @property
    def goes_on(self) -> bool:
        """Whether the next move needs no tap."""
        if self.next_moves() is not None:
            return True
        round_ = self.round
        return not round_.is_over and passes_unasked(round_.view(round_.turn), self._auto_passes)

    def on_moved(self) -> None:  # noqa: B027
        """Called before anyone is shown the moves."""

    def hint(self) -> protocol.Hint:
        return hint_for(self.round.view(self.owner))

    def opening(self, picture: protocol.Picture, is_dealt: bool) -> list[Phrase]:
        """What the announcer says when the round is dealt, or comes back to the table."""
        return []

    def cheer(self, frame: protocol.Frame) -> protocol.Cheer | None:
        results = frame["results"]
        if not results or results["standings"][0] != frame["table"]["viewer"]:
            return None
        return "match" if frame["phase"] == "match-over" else "round"

    def viewpoint(self, viewer: int) -> Viewpoint:
        room = self.room or self.session.settings.room
        return Viewpoint(viewer, self.seats, self.scoreboard, self._auto_passes, room)

    # What the schedule is given.

    @property
    def owner(self) -> int:
        return first_person(self.seats)

    def still(self) -> Beat:
        """The round as it stands."""
        pictures = {at: picture_of(self.round, self.viewpoint(at)) for at in people_at(self.seats)}
        return self.beat(pictures, "still")

    def entrance(self, arrival: protocol.Arrival, since: int | None = None) -> Beat:
        """The round comes before everyone, telling of its events from number `since` on."""
        people = people_at(self.seats)
        pictures = {at: picture_of(self.round, self.viewpoint(at), since) for at in people}
        return self.beat(pictures, arrival, is_opening=True)

    def play(self, seat: int, written: list[str]) -> list[Beat]:
        beats = self._make(self.admit(persons_moves(self.round, seat, written)))
        for frame in beats[0].frames.values():
            frame["pause"] = None
        return beats

    def advance(self) -> list[Beat]:
        """The move that needs no tap."""
        return self._make(self.next_moves() or self.admit([PASS]))

    def beat(
        self,
        pictures: dict[int, protocol.Picture],
        arrival: protocol.Arrival,
        is_opening: bool = False,
    ) -> Beat:
        frames = {seat: self._frame(picture) for seat, picture in pictures.items()}
        for frame in frames.values():
            if is_opening and frame["news"] is None:
                frame["news"] = self.opening(frame, arrival == "dealt")
            if arrival != "still":
                frame["cheer"] = self.cheer(frame)
        return Beat(frames, arrival)

    @property
    def _auto_passes(self) -> bool:
        return self.may_auto_pass and bool(self.session.settings.choices["auto_pass"])

    def _make(self, moves: Iterable[Move]) -> list[Beat]:
        played, people = make_moves(self.round, moves), people_at(self.seats)
        self.on_moved()
        by_seat = (pictures_after(played, self.round, self.viewpoint(seat)) for seat in people)
        moments = zip(*by_seat, strict=True)
        return [self.beat(dict(zip(people, each, strict=True)), "played") for each in moments]

    def _frame(self, plain: protocol.Picture) -> protocol.Frame:
        activity, picture = self.describe(plain), self.adjust(plain)
        return {
            **picture,
            "activity": activity,
            "moment": digest(picture["moves"], dumps(picture["table"])),
            "is_saved": self.bookmark is not None,
            "news": [say("announce.match_over")] if picture["phase"] == "match-over" else None,
            "cheer": None,
            "medals": [],
        }
