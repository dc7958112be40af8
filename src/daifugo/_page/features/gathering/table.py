"""The host's table: what each person's intention does, and what everyone is told."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ...._rules import MAX_SEATS, MIN_SEATS
from ...._values.errors import CodedError
from ....cpu import LEVELS
from ...core.fields import digest
from ...core.session import Session
from ...table.protocol import Arrival
from ...table.resizing import resized
from ...table.rules import describe_rules
from ..match import Save
from . import protocol
from .match import SharedMatch
from .people import Member, introduce, seats_for

COUNTDOWN_MS = 15_000
"""How long the others can keep one who is ready from the next deal."""
STAMP_GAP_MS = 1500


class Table:
    def __init__(self, session: Session, name: int) -> None:
        settings = session.settings
        self.session, self.id, self.members = session, name, [Member("")]
        self.match: SharedMatch | None = None
        self._rules, self._now = settings.rules, 0
        self._setup: protocol.Setup = {
            "kind": "setup",
            "seats": settings.rules.seats,
            "level": settings.level,
            "has_rivals": False,
        }
        self._deadline: int | None = None

    def resume(self, save: Save, keys: Sequence[str]) -> None:
        self.members = [
            Member(key, seat.name, seat.character or "", number)
            for number, (key, seat) in enumerate(zip(keys, save.seats, strict=False))
        ]
        self._rules, self.match = save.match.rules, SharedMatch(self.session, save, "still")
        self._setup["seats"], self._setup["level"] = len(save.seats), save.level
        self._setup["has_rivals"] = any(seat.style for seat in save.seats)

    @property
    def is_playing(self) -> bool:
        return bool(self.match and not (self.match.is_resting and self.match.save.match.is_over))

    @property
    def setup(self) -> protocol.Setup:
        return {**self._setup, "seats": max(self._setup["seats"], len(self.members))}

    def hear(self, member: Member, message: protocol.Intention) -> None:
        """Whatever is out of turn, stale or repeated changes nothing."""
        if message["kind"] == "hello":
            if member.seat is None:
                introduce(self.members, member, message)
        elif message["kind"] == "ready":
            member.is_ready = not self.match or self.match.is_resting
        elif message["kind"] == "stamp":
            self._stamp(member, message["stamp"])
        elif message["kind"] == "bye":
            self.lose(member, has_left=True)
        elif message["kind"] == "setup":
            if MIN_SEATS <= message["seats"] <= MAX_SEATS and message["level"] in LEVELS:
                self._setup = message
        elif message["kind"] == "remove" or message["kind"] == "stand_in":
            self._manage(message)
        elif message["kind"] == "play" and self.match and member.seat is not None:
            self._play(self.match, member, member.seat, message)

    def lose(self, member: Member, has_left: bool = False) -> None:
        """A seat is kept for its person. Nobody waits for one who has chosen to go."""
        member.line, member.has_stand_in = None, member.has_stand_in or has_left
        if member.seat is None or (has_left and not self.is_playing):
            self.members.remove(member)

    def tick(self, now: int) -> int | None:
        """Do what is due, and tell of it. Returns how long until something more is."""
        self._now = now
        for member in self.members:
            member.has_stand_in &= not member.is_here
            member.told = member.told if member.is_here else None
        self._deal_when_ready()
        if match := self.match:
            match.stand_ins = {m.seat for m in self.members if m.has_stand_in and m.seat}
            if arrival := match.release(now):
                for member in self.members:
                    self._show(match, member, arrival)
            else:  # Never both, or the thinking would hold the beat back.
                match.schedule.think()
        for member in self.members:
            self._brief(member)
        return match.wait(now) if match else None

    def _play(self, match: SharedMatch, member: Member, seat: int, move: protocol.Playing) -> None:
        is_current = match.schedule.is_settled and move["moment"] == match.shown[seat]["moment"]
        try:
            if is_current and move["moves"]:
                match.schedule.add(match.play(seat, move["moves"]))
        except CodedError:
            member.told = None  # The phone gets its turn back.

    def _manage(self, message: protocol.Managing) -> None:
        if not 0 < message["person"] < len(self.members):
            return
        guest = self.members[message["person"]]
        if message["kind"] == "stand_in":
            guest.has_stand_in = True
        else:
            guest.tell({"kind": "bye", "reason": "removed"})
            self.lose(guest, has_left=True)

    def _stamp(self, member: Member, stamp: protocol.Stamp) -> None:
        if member.stamped_at is None or self._now - member.stamped_at >= STAMP_GAP_MS:
            member.stamped_at = self._now
            for each in self.members:
                each.tell({"kind": "stamp", "person": self.members.index(member), "stamp": stamp})

    def _deal_when_ready(self) -> None:
        """Anyone may call for the next round, but only the host for a match."""
        seated = [each for each in self.members if each.is_here and each.seat is not None]
        if not any(each.is_ready for each in (seated if self.is_playing else self.members[:1])):
            self._deadline = None
            return
        self._deadline = self._deadline or self._now + COUNTDOWN_MS
        if self._now < self._deadline and not all(each.is_ready for each in seated):
            return
        self._deadline = None
        for member in self.members:
            member.is_ready = False
        if self.match and self.is_playing:
            self.match.deal()
        else:
            self._begin()

    def _begin(self) -> None:
        """The request's entropy makes the deals, so nothing that guests see may come from it."""
        self.members = [each for each in self.members if each.line]
        for seat, member in enumerate(self.members):
            member.seat = seat
        name = digest(self.id, self.match and self.match.id)
        setup, entropy = self.setup, self.session.request.entropy
        save = Save.shuffled(resized(self._rules, setup["seats"]), setup["level"], entropy)
        seats = seats_for(self.members, setup, Random(int(name, 16)))
        self.match = SharedMatch(self.session, replace(save, id=name, seats=seats), "dealt")

    def _show(self, match: SharedMatch, member: Member, arrival: Arrival) -> None:
        if member.told and member.seat is not None and member.seat in match.shown:
            member.tell(match.message_for(member.seat, arrival))

    def _brief(self, member: Member) -> None:
        """Tell of any change in the room. One who has just come, or come back, sees the table."""
        left = self._deadline and self._deadline - self._now
        room: protocol.Room = {
            "kind": "room",
            "people": [each.describe() for each in self.members],
            "own": self.members.index(member),
            "setup": self.setup,
            "rules": describe_rules(resized(self._rules, self.setup["seats"])),
            "is_playing": self.is_playing,
            "countdown": None if left is None else -(-left // 1000),
        }
        if member.is_here and room != member.told:
            before, member.told = member.told, room
            member.tell(room)
            if self.match and not before:
                self._show(self.match, member, "still")
