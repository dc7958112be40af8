"""One person's place at the table, the host's included: what the table's messages show them."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from random import Random

from ..._game.record import malformed
from ..._rules import MAX_SEATS, MIN_SEATS
from ..._values.cards import CARDS
from .. import protocol
from ..context import Context
from ..documents.fields import clean_name
from ..documents.save import match_from_data
from ..frames.phrase import say
from ..frames.replay import Replay
from ..seats import Seat

_USUAL_PASSES_MS = (1200, 1800, 2600)
_SLOWEST_PASS_MS = 5000
_PASSES_REMEMBERED = 8


class Chair:
    is_quiet = False
    """The host's own is the line to itself, which never fails."""

    def __init__(
        self, context: Context, key: str, tell: Callable[[protocol.Intention], None]
    ) -> None:
        self._context, self._key, self._tell = context, key, tell
        self.room: protocol.Room | None = None
        self.frame: protocol.Frame | None = None
        self.replay: Replay | None = None
        """The last match, for the review."""
        self.dismissal: protocol.Trouble | None = None
        self._happened: list[protocol.Shown | protocol.Answered | protocol.Stamped] = []
        self._hello: protocol.Hello | None = None
        self._now = self._shown_at = self._hesitation = 0
        self._passes = deque(_USUAL_PASSES_MS, _PASSES_REMEMBERED)
        self._random = Random(int(context.request.entropy, 16))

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
            self._show(_checked(message["frame"]), message["arrival"])
        elif message["kind"] == "record":
            self.replay = self._replay_of(message["match"])
        elif message["kind"] == "answer" or 0 <= message["person"] < len(self.room["people"]):
            self._happened.append(message)

    def intend(self, message: protocol.Intention) -> None:
        if message["kind"] == "play":
            frame = self.frame
            if not frame or not _is_own_turn(frame) or message["moment"] != frame["moment"]:
                return
            if message["moves"] == ["pass"] and not self._passes_itself:
                self._passes.append(min(self._now - self._shown_at, _SLOWEST_PASS_MS))
            # Until the table answers, a second tap must find nothing to act on.
            table: protocol.Table = {**frame["table"], "turn": None}
            self._show({**frame, "phase": "waiting", "options": None, "table": table}, "still")
        self._tell(message)

    def tick(self, now: int) -> int | None:
        """Returns how long until something is due."""
        self._now, settings = now, self._context.store.settings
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

    def take_happened(self) -> list[protocol.Shown | protocol.Answered | protocol.Stamped]:
        happened, self._happened = self._happened, []
        return happened

    @property
    def status(self) -> protocol.Phrase | None:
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
        options, is_on = self.frame["options"], self._context.store.settings.choices["auto_pass"]
        return not options or bool(is_on and options["may_auto_pass"])

    @property
    def _is_ready(self) -> bool:
        return bool(self.room and self.room["people"][self.room["own"]]["is_ready"])

    def _enter(self, room: protocol.Room) -> None:
        if not 0 <= room["own"] < len(room["people"]) <= MAX_SEATS:
            raise malformed("room", "it has no place for this person")
        for person in room["people"]:
            person["name"] = clean_name(person["name"])
        was_ready, self.room = self._is_ready, room
        if self.frame and self.frame["results"] and self._is_ready != was_ready:
            self._show(self.frame, "still")

    def _show(self, frame: protocol.Frame, arrival: protocol.Arrival) -> None:
        """What a frame lets this page do or store is never the sender's to say."""
        sheet = _sheet(frame, self._is_ready) if frame["results"] else None
        activity: protocol.Gathered = {"kind": "gathering", "id": "gathering", "sheet": sheet}
        self.frame = {**frame, "activity": activity, "is_saved": False}
        if arrival == "still":
            self.frame = {**self.frame, "events": [], "cheer": None}
        self._happened.append({"kind": "frame", "frame": self.frame, "arrival": arrival})

    def _replay_of(self, record: object) -> Replay:
        table = self.frame["table"] if self.frame and self.frame["phase"] == "match-over" else None
        match = table and match_from_data(record)
        if not (table and match and match.is_over and match.rules.seats == len(table["seats"])):
            raise malformed("match", "it is not the one that has just ended")
        seats = [seat["who"] for seat in table["seats"]]
        known = (Seat(who["kind"], who["name"], who["character"]) for who in seats)
        return Replay(match, tuple(known), table["viewer"], cpu_seed=0)


def _is_own_turn(frame: protocol.Frame) -> bool:
    return frame["table"]["turn"] == frame["table"]["viewer"]


def _checked(frame: protocol.Frame) -> protocol.Frame:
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


def _sheet(frame: protocol.Frame, is_ready: bool) -> protocol.Sheet:
    def way(name: protocol.ExitId, label: str) -> protocol.Exit:
        return {"id": name, "label": say(label), "argument": None}

    is_final = frame["phase"] == "match-over"
    stage = say("results.round", round=frame["table"]["round"])
    onward = way("again", "results.again") if is_final else way("next", "results.next")
    review, leave = way("review", "review.title"), way("stand_up", "gather.leave")
    return {
        "heading": [say("results.final") if is_final else stage],
        "notes": [[say("gather.waiting")]] * is_ready,
        "rank": None,
        "offers": [review] * (is_final and not is_ready),
        # The wait for the others is a time to look back.
        "exits": [leave, review if is_ready else onward] if is_final else [onward] * (not is_ready),
    }
