"""The host's table: what each person's intention does, and what everyone is told."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

from ...._game.record import read_rules
from ...._rules import MAX_SEATS, MIN_SEATS, Rules
from ...._values.errors import CodedError
from ....cpu import LEVELS
from ...core.fields import digest
from ...core.session import Session
from ...table.protocol import Arrival
from ...table.resizing import resized
from ...table.rules import describe_rules
from ..match import Save
from . import protocol
from .evening import Evening
from .kept import RETURN_MS, Kept
from .match import SharedMatch
from .people import Member, has_room, introduce, seats_for

COUNTDOWN_MS = 15_000
"""How long the others can keep one who is ready from the next deal."""
STAMP_GAP_MS = 1500


class Table:
    def __init__(self, session: Session, name: int) -> None:
        """With the match that this phone has stored, if there is one."""
        settings, kept = session.settings, session[Kept]
        self.session, self.id, self.members = session, name, [Member(0, "")]
        self.match: SharedMatch | None = None
        self._evening = Evening(settings.rules, settings.level)
        self._now = 0
        self._deadline: int | None = None
        self._stored: object = None
        if kept.save:
            self._resume(kept, kept.save)
        self._ids = count(self.members[-1].id + 1)

    @property
    def is_playing(self) -> bool:
        return bool(self.match and not (self.match.is_resting and self.match.save.match.is_over))

    def admit(self, hello: protocol.Hello) -> Member | None:
        """The member that this phone is, who may be new. None if the table is full.

        Only its own key wins a seat back. Anyone can type a name, and a seat shows its cards.
        """
        for guest in self.members[1:]:
            if guest.key == hello["key"]:
                return guest
        if not has_room(self.members):
            return None
        self.members.append(Member(next(self._ids), hello["key"]))
        return self.members[-1]

    def hear(self, member: Member, message: protocol.Intention) -> None:
        """Whatever is out of turn, stale or repeated changes nothing."""
        if message["kind"] == "hello":
            member.hello = message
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
                self._evening.set_up(message)
        elif message["kind"] == "rules":
            with suppress(CodedError):
                self._evening.rules = read_rules(message["rules"])
        elif message["kind"] == "give_seat":
            self._give_seat(message)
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
                if not self.is_playing:
                    self._evening.count(match.save, self._keys)
                for member in self.members:
                    if member.told:  # The room comes first, as a last sheet shows its tally.
                        self._brief(member)
                        self._show(match, member, arrival)
            else:  # Never both, or the thinking would hold the beat back.
                match.schedule.think()
        for member in self.members:
            self._brief(member)
        return match.wait(now) if match else None

    def store(self) -> None:
        """All that a reload of the host needs."""
        if not (match := self.match):
            return
        people = sum(seat.kind != "cpu" for seat in match.seats)
        keys = [self._keys.get(seat, "") for seat in range(people)]
        stand_ins = sorted(match.stand_ins)
        stamp = (match.save.stamp, keys, stand_ins, self._evening.to_data())
        if stamp != self._stored:
            self._stored, kept = stamp, self.session[Kept]
            kept.keep(self.session.request.now + RETURN_MS)
            kept.table, kept.save, kept.evening = self.id, match.save, self._evening
            kept.keys, kept.stand_ins = keys, stand_ins

    @property
    def _keys(self) -> dict[int, str]:
        return {each.seat: each.key for each in self.members if each.seat is not None}

    @property
    def _setup(self) -> protocol.Setup:
        """With a seat for everyone, as far as a table can have."""
        evening = self._evening
        return {
            "kind": "setup",
            "seats": min(max(evening.rules.seats, len(self.members)), MAX_SEATS),
            "level": evening.level,
            "has_rivals": evening.has_rivals,
        }

    @property
    def _next_rules(self) -> Rules:
        return resized(self._evening.rules, self._setup["seats"])

    def _resume(self, kept: Kept, save: Save) -> None:
        """A guest's seat without a key was given up after the match."""
        self.members = [
            Member(at, key, seat.name, seat.character or "", seat=at)
            for at, (key, seat) in enumerate(zip(kept.keys, save.seats, strict=False))
            if key or not at
        ]
        for member in self.members:
            member.has_stand_in = member.seat in kept.stand_ins
        self._evening = kept.evening or Evening.like(save)
        self.match = SharedMatch(self.session, save, "still")

    def _guest(self, person: int) -> Member | None:
        return next((each for each in self.members[1:] if each.id == person), None)

    def _play(self, match: SharedMatch, member: Member, seat: int, move: protocol.Playing) -> None:
        is_current = match.schedule.is_settled and move["moment"] == match.shown[seat]["moment"]
        try:
            if is_current and move["moves"]:
                match.schedule.add(match.play(seat, move["moves"]))
        except CodedError:
            member.told = None  # The phone gets its turn back.

    def _manage(self, message: protocol.Managing) -> None:
        if not (guest := self._guest(message["person"])):
            return
        if message["kind"] == "stand_in":
            guest.has_stand_in = True
        else:
            guest.tell({"kind": "bye", "reason": "removed"})
            self.lose(guest, has_left=True)

    def _give_seat(self, message: protocol.GivingSeat) -> None:
        """The seat's tally goes with it, unless the new phone has one of its own."""
        absent, taker = self._guest(message["person"]), self._guest(message["to"])
        if not (absent and taker) or absent.is_here or absent.seat is None:
            return
        if taker.seat is None and self.is_playing:
            scores = self._evening.scores
            if absent.key in scores and taker.key not in scores:
                scores[taker.key] = scores.pop(absent.key)
            absent.key, absent.hello = taker.key, taker.hello
            absent.line, absent.told = taker.line, None
            self.members.remove(taker)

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
        linked = [each for each in self.members if each.line]
        for latecomer in linked[MAX_SEATS:]:
            latecomer.tell({"kind": "bye", "reason": "full"})
        self.members = linked[:MAX_SEATS]
        for seat, member in enumerate(self.members):
            member.seat = seat
            if hello := member.hello:
                introduce(self.members, member, {**hello, "name": hello["name"] or member.name})
        name = digest(self.id, self.match and self.match.id)
        setup, entropy = self._setup, self.session.request.entropy
        save = Save.shuffled(self._next_rules, setup["level"], entropy)
        seats = seats_for(self.members, setup, Random(int(name, 16)))
        self.match = SharedMatch(self.session, replace(save, id=name, seats=seats), "dealt")

    def _show(self, match: SharedMatch, member: Member, arrival: Arrival) -> None:
        if member.told and member.seat is not None and member.seat in match.shown:
            member.tell(match.message_for(member.seat, arrival))

    def _brief(self, member: Member) -> None:
        """Tell of any change in the room. One who has just come, or come back, sees the table."""
        left = self._deadline and self._deadline - self._now
        keys = [each.key for each in self.members]
        room: protocol.Room = {
            "kind": "room",
            "people": [each.describe(self._evening.tally(each.key, keys)) for each in self.members],
            "own": self.members.index(member),
            "setup": self._setup,
            "rules": describe_rules(self._next_rules),
            "is_playing": self.is_playing,
            "countdown": None if left is None else -(-left // 1000),
        }
        if member.is_here and room != member.told:
            before, member.told = member.told, room
            member.tell(room)
            if self.match and not before:
                self._show(self.match, member, "still")
