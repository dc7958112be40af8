"""One person's place at the table, the host's included: what the table's messages show them.

It is the `Place` that the commands of a turn act on, while that table has the screen.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from random import Random

from ...._game.match import Match
from ...._game.record import malformed
from ...._game.view import View
from ...._rules import MAX_SEATS, MIN_SEATS
from ...._values.cards import CARDS
from ...core.fields import clean_name, digest
from ...core.phrase import say
from ...core.protocol import Phrase, Refusal
from ...core.session import Session
from ...table import protocol as table_protocol
from ...table.objection import objection
from ...table.protocol import Arrival, Frame, GameEvent, Log, Shown
from ...table.seats import Seat
from ...table.stage import Stage, with_medals
from ..match import (
    MATCH_ENDED,
    ROUND_ENDED,
    MatchFacts,
    Save,
    Seen,
    Sheet,
    deals_id,
    match_from_data,
)
from ..records import Records, key_of
from . import protocol
from .commands import VENUE
from .people import MOST_PEOPLE
from .sheet import describe_sheet

_USUAL_PASSES_MS = (1200, 1800, 2600)
_SLOWEST_PASS_MS = 5000
_PASSES_REMEMBERED = 8
_MOST_EVENTS = 5000


class Chair:
    is_quiet = False
    """The host's own is the line to itself, which never fails."""

    def __init__(
        self, session: Session, key: str, tell: Callable[[protocol.Intention], None]
    ) -> None:
        self._session, self._key, self._tell = session, key, tell
        self.room: protocol.Room | None = None
        self.frame: Frame | None = None
        self._position: str | None = None
        self._events: list[GameEvent] = []
        """Of the round so far, for the log."""
        self._result_id: str | None = None
        """Of the last match, for the review."""
        self.dismissal: protocol.Trouble | None = None
        self._happened: list[protocol.Drawn | protocol.Stamped] = []
        self._hello: protocol.Hello | None = None
        self._now = self._shown_at = self._hesitation = 0
        self._passes = deque(_USUAL_PASSES_MS, _PASSES_REMEMBERED)
        self._random = Random(int(session.request.entropy, 16))

    def send(self, message: protocol.FromHost) -> None:
        """From the table. Its shape is sound, and a `RecordError` says that its sense is not."""
        if message["kind"] == "room":
            self._enter(message)
        elif message["kind"] == "bye":
            self.dismissal = message["reason"]
        elif not self.room:
            raise malformed("message", "the room comes first")
        elif message["kind"] == "frame":
            self._shown_at = self._now
            # A pass that nobody taps takes as long as this person's own do, so it tells nothing.
            usual = self._passes[int(self._random.random() * len(self._passes))]
            self._hesitation = int(usual * self._random.uniform(0.85, 1.15))
            frame, arrival = _checked(message["frame"]), message["arrival"]
            earlier = self._events if arrival == "played" else []
            self._events = (earlier + frame["events"])[-_MOST_EVENTS:]
            self._position = message["position"]
            if frame["phase"] == "match-over":
                self._record(frame["table"], match_from_data(message["record"]))
            self._show(frame, arrival)
        elif 0 <= message["person"] < len(self.room["people"]):
            self._happened.append(message)

    def show(self) -> Shown:
        assert self.frame
        frame: Frame = {**self.frame, "events": [], "cheer": None}
        return {"frame": frame, "arrival": "still", "wait": 0, "goes_on": False}

    def play(self, moves: list[str]) -> Shown:
        assert self.frame
        self.intend({"kind": "play", "moment": self.frame["moment"], "moves": moves})
        return self.show()

    def objection(self, cards: list[str]) -> Refusal | None:
        assert self.frame
        with suppress(ValueError):
            return objection(View.from_text(self._position or ""), self.frame["table"], cards)
        return None

    def log(self, moves: int) -> Log:
        assert self.frame
        laid = (event for event in self._events if event["kind"] in ("play", "discard"))
        played = [card for event in laid for card in (event["move"] or event)["cards"]]
        return {"table": self.frame["table"], "events": self._events, "played": played}

    def intend(self, message: protocol.Intention) -> None:
        if message["kind"] == "play":
            frame = self.frame
            if not frame or not _is_own_turn(frame) or message["moment"] != frame["moment"]:
                return
            if message["moves"] == ["pass"] and not self._passes_itself:
                self._passes.append(min(self._now - self._shown_at, _SLOWEST_PASS_MS))
            # Until the table answers, a second tap must find nothing to act on.
            table: table_protocol.Table = {**frame["table"], "turn": None}
            self._show({**frame, "phase": "waiting", "options": None, "table": table}, "still")
        self._tell(message)

    def tick(self, now: int) -> int | None:
        """Returns how long until something is due."""
        self._now, settings = now, self._session.settings
        face = str(settings.choices["face"])
        hello: protocol.Hello = {
            "kind": "hello",
            "key": self._key,
            "name": settings.name,
            "face": face,
        }
        if hello != self._hello:
            self._hello = hello
            self._tell(hello)
        if not (self.frame and self._passes_itself):
            return None
        if (left := self._shown_at + self._hesitation - now) <= 0:
            self.intend({"kind": "play", "moment": self.frame["moment"], "moves": ["pass"]})
        return max(0, left)

    def take_happened(self) -> list[protocol.Drawn | protocol.Stamped]:
        happened, self._happened = self._happened, []
        return happened

    @property
    def is_resting(self) -> bool:
        return bool(self.frame and self.frame["results"])

    @property
    def status(self) -> Phrase | None:
        """What the table is waiting for."""
        if not self.room:
            return None
        if (seconds := self.room["countdown"]) is not None:
            return say("gather.status.countdown", n=seconds)
        people, is_host = self.room["people"], self.room["own"] == 0
        if not self.room["is_playing"]:
            eager = ", ".join(each["name"] for each in people if each["is_ready"])
            return say("gather.status.again", names=eager) if eager and is_host else None
        if not (names := ", ".join(each["name"] for each in people if each["state"] == "away")):
            return None
        if is_host:
            return say("gather.status.stuck", names=names)
        return say("gather.status.away", names=names)

    @property
    def _passes_itself(self) -> bool:
        if not (self.frame and _is_own_turn(self.frame)):
            return False
        options, is_on = self.frame["options"], self._session.settings.choices["auto_pass"]
        return not options or bool(is_on and options["may_auto_pass"])

    @property
    def _sheet(self) -> Sheet | None:
        if not (self.frame and self.room and self.is_resting):
            return None
        return describe_sheet(self.frame, self.room, self._result_id)

    def _enter(self, room: protocol.Room) -> None:
        if not 0 <= room["own"] < len(room["people"]) <= MOST_PEOPLE:
            raise malformed("room", "it has no place for this person")
        for person in room["people"]:
            person["name"] = clean_name(person["name"])
        before, self.room = self._sheet, room
        if self.frame and self._sheet != before:
            self._show(self.frame, "still")

    def _show(self, frame: Frame, arrival: Arrival) -> None:
        """What a frame lets this page do or store is never the sender's to say."""
        self.frame = frame
        facts: MatchFacts = {
            "kind": "gathering",
            "id": "gathering",
            "level": None,
            "occasion": [],
            "offers": [],
            "sheet": self._sheet,
        }
        self.frame = {**frame, "activity": facts, "is_saved": False, "medals": []}
        if arrival == "still":
            self.frame = self.show()["frame"]
        stage = self._session[Stage]
        if not self.is_resting:
            stage.step_back()
        if not stage.is_aside:
            shown = with_medals(self._session, self, self.frame, arrival)
            self._happened.append({"kind": "shown", "frame": shown, "arrival": arrival})

    def _record(self, table: table_protocol.Table, match: Match) -> None:
        """Each phone keeps the match as its own result."""
        if not match.is_over:
            raise malformed("match", "it is not the one that has just ended")
        name = digest(deals_id(match), self._key)
        seats = tuple(Seat(**seat["who"]) for seat in table["seats"])
        told = Save(id=name, match=match, seats=seats, cpu_seed=0, venue=VENUE)
        save = Save.from_data(told.to_data())  # Only what can be read again is stored.
        if not self._session[Records].has(save):
            self._session[Seen].add(deals_id(match))
            ROUND_ENDED(self._session, save)
            MATCH_ENDED(self._session, save)
        self._result_id = key_of(name)


def _is_own_turn(frame: Frame) -> bool:
    return frame["table"]["turn"] == frame["table"]["viewer"]


def _checked(frame: Frame) -> Frame:
    """Within what a table can draw, and with names that are one short line."""
    table = frame["table"]
    seats, counts = table["seats"], [len(table["hand"]), len(table["pile"])]
    counts += [seat["count"] for seat in seats]
    is_seated = MIN_SEATS <= len(seats) <= MAX_SEATS and 0 <= table["viewer"] < len(seats)
    if not is_seated or not all(0 <= count <= len(CARDS) for count in counts):
        raise malformed("frame", "no table is like it")
    for seat in seats:
        seat["who"]["name"] = clean_name(seat["who"]["name"])
    return frame
