"""What every activity has in common: a round, its seats, and frames for each person there."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable

from ..._game.round import Round
from ..._values.moves import PASS, Move
from .. import protocol
from ..context import Context
from ..documents.fields import digest, dumps
from ..frames.moves import describe_events, texts
from ..frames.phrase import say
from ..frames.pictures import make_moves, picture_of, pictures_after
from ..frames.table import Scoreboard, Viewpoint, describe_table
from ..frames.turn import passes_unasked
from ..seats import Seats, people_at
from . import turns

_MOST_UNSEEN = 200
"""Frames kept for a person who does not ask for them."""


class Activity(ABC):
    """The commands of a turn act on the session's. A subclass must `describe` itself."""

    is_saved = False
    """Whether the page opens on it next time."""

    def __init__(
        self, context: Context, name: str, round_: Round, seats: Seats, cpu_seed: int = 0
    ) -> None:
        self.context, self.id = context, name
        self.round, self.seats, self.cpu_seed = round_, seats, cpu_seed
        self.scoreboard = Scoreboard()
        self._unseen: dict[int, protocol.Frames] = {}
        """By seat, what has happened at the command of another."""

    # What a subclass may change.

    @abstractmethod
    def describe(self, picture: protocol.Picture) -> protocol.Activity:
        """The frame's `activity`."""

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
        return turns.cpus_moves(self.round, level, self.cpu_seed, self.seats[self.round.turn].style)

    def on_moved(self) -> None:  # noqa: B027
        """Called before anyone is shown the moves."""

    def hint(self, viewer: int) -> protocol.Hint:
        return turns.hint(self.round, viewer)

    def opening(self, picture: protocol.Picture, is_dealt: bool) -> list[protocol.Phrase]:
        """What the announcer says when the round is dealt, or comes back to the table."""
        return []

    def cheer(self, picture: protocol.Picture) -> protocol.Cheer | None:
        results = picture["results"]
        if not results or results["standings"][0] != picture["table"]["viewer"]:
            return None
        return "match" if picture["phase"] == "match-over" else "round"

    # What the commands call.

    def viewpoint(self, viewer: int) -> Viewpoint:
        return Viewpoint(viewer, self.seats, self.scoreboard)

    def show(self, viewer: int) -> protocol.Frames:
        """What the viewer has yet to see, or else the round as it stands."""
        if viewer in self._unseen:
            return self._unseen.pop(viewer)
        return self.frames([picture_of(self.round, self.viewpoint(viewer))], "still")

    def enter(
        self, viewer: int, arrival: protocol.Arrival, since: int | None = None
    ) -> protocol.Frames:
        """Put the round before everyone, telling of its events from number `since` on."""
        for seat in people_at(self.seats):
            picture = picture_of(self.round, self.viewpoint(seat), since)
            self._send(seat, self.frames([picture], arrival, is_opening=True))
        return self.show(viewer)

    def play(self, viewer: int, written: list[str]) -> protocol.Frames:
        moves = self.admit(turns.persons_moves(self.round, viewer, written))
        return self._make(viewer, moves, is_tapped=True)

    def advance(self, viewer: int) -> protocol.Frames:
        """One move that nobody taps for, once the viewer has seen those before it."""
        if viewer in self._unseen:
            return self.show(viewer)
        moves, round_ = self.next_moves(), self.round
        if moves is None and not round_.is_over and passes_unasked(round_.view(round_.turn)):
            moves = self.admit([PASS])
        return self.show(viewer) if moves is None else self._make(viewer, moves)

    def log(self, viewer: int, moves: int) -> protocol.Log:
        round_ = self.round.rewound(min(moves, len(self.round.moves)))
        view = round_.view(viewer)
        return {
            "table": describe_table(round_, self.viewpoint(viewer)),
            "events": describe_events(round_, viewer),
            "played": texts(view.played),
            "hand": texts(view.hand),
        }

    def frames(
        self, pictures: list[protocol.Picture], arrival: protocol.Arrival, is_opening: bool = False
    ) -> protocol.Frames:
        frames = [self._frame(picture, arrival) for picture in pictures]
        if is_opening and frames[0]["news"] is None:
            frames[0]["news"] = self.opening(frames[0], arrival == "dealt")
        return {"frames": frames, "arrival": arrival}

    def _make(self, viewer: int, moves: Iterable[Move], is_tapped: bool = False) -> protocol.Frames:
        played = make_moves(self.round, moves)
        self.on_moved()
        for seat in people_at(self.seats):
            pictures = pictures_after(played, self.round, self.viewpoint(seat))
            made = self.frames(pictures, "played")
            if is_tapped:
                made["frames"][0]["pause"] = None
            self._send(seat, made)
        return self.show(viewer)

    def _send(self, seat: int, new: protocol.Frames) -> None:
        unseen = self._unseen.setdefault(seat, {"frames": [], "arrival": new["arrival"]})
        unseen["frames"] = (unseen["frames"] + new["frames"])[-_MOST_UNSEEN:]

    def _frame(self, plain: protocol.Picture, arrival: protocol.Arrival) -> protocol.Frame:
        activity, picture = self.describe(plain), self.adjust(plain)
        return {
            **picture,
            "activity": activity,
            "moment": digest(self.id, picture["moves"], dumps(picture["table"])),
            "is_saved": self.is_saved,
            "news": [say("announce.match_over")] if picture["phase"] == "match-over" else None,
            "cheer": None if arrival == "still" else self.cheer(picture),
        }
