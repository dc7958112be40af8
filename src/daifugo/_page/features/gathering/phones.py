"""This phone's part in a gathering, as its host or as a guest: its links, and its clock."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable

from ...._values.errors import RecordError
from ...core.fields import digest
from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.session import Session
from . import protocol
from .chair import Chair
from .codes import IDS, Code
from .kept import RETURN_MS, Kept, kept_by
from .line import FROM_GUEST, FROM_HOST, Line
from .people import Member, admit
from .table import Table

CONNECTING_MS = 15_000
"""From the host's scan of a reply until the guest must have been heard."""
PATIENCE_MS = 150_000
"""How long a guest waits to be scanned, or for a host who has gone quiet."""
OPEN_INVITATIONS = 3
_LONGEST_WAIT_MS = 500
_LONGEST_STEP_MS = 2000

Arrivals = Iterable[tuple[int, str | None]]
"""Texts, each with its link. None says that the link has closed."""


class Phone(ABC):
    chair: Chair

    def __init__(self, session: Session) -> None:
        self.session, self.now, self._read_at = session, 0, session.request.now
        self.is_over = False
        self._sent: list[tuple[int, str]] = []
        self._closed: list[int] = []
        self._trouble: protocol.Trouble | None = None

    def update(
        self, arrivals: Arrivals, intentions: Iterable[protocol.Intention]
    ) -> protocol.Update:
        # Time in which this phone slept, or a change of its clock, is held against nobody.
        clock = self.session.request.now
        self.now += max(0, min(clock - self._read_at, _LONGEST_STEP_MS))
        self._read_at = clock
        waits = [self.chair.tick(self.now), _LONGEST_WAIT_MS]
        for intention in intentions:
            if intention["kind"] == "garbled":
                self._trouble = "garbled"
            else:
                self.chair.intend(intention)
        waits += [self._work(arrivals), self.chair.tick(self.now)]
        update: protocol.Update = {
            "sent": self._flush(),
            "closed": self._closed,
            "room": self.chair.room,
            "happened": self.chair.take_happened(),
            "status": self._status,
            "trouble": self._trouble,
            "wake": None if self.is_over else min(wait for wait in waits if wait is not None),
        }
        self._sent, self._closed, self._trouble = [], [], None
        return update

    @abstractmethod
    def leave(self) -> None:
        """It may ask first. The next update is the last."""

    @abstractmethod
    def _work(self, arrivals: Arrivals) -> int | None:
        """Returns how long until something more is due."""

    @abstractmethod
    def _flush(self) -> list[tuple[int, str]]: ...

    @property
    def _status(self) -> Phrase | None:
        return self.chair.status


class Guest(Phone):
    def __init__(self, session: Session, invitation: Code) -> None:
        super().__init__(session)
        self._link, self._kept, self._is_seated = invitation.link, kept_by(session), False
        self._line: Line[protocol.FromHost, protocol.Intention] = Line(FROM_HOST, self.now)
        self.chair = Chair(session, digest(self._kept.secret, invitation.table), self._line.send)

    def leave(self) -> None:
        if self.chair.frame and self.chair.frame["phase"] != "match-over":
            self.session.request.confirm("stand_up", say("confirm.stand_up.text"))
        self._line.send({"kind": "bye"})
        self.is_over = True

    def _work(self, arrivals: Arrivals) -> None:
        self._line.tick(self.now)
        is_lost = False
        try:
            for text in (text for link, text in arrivals if link == self._link):
                is_lost |= text is None
                for message in self._line.receive(text or ""):
                    self.chair.send(message)
        except RecordError:
            self._trouble = "garbled"
        self._trouble = self._trouble or self.chair.dismissal
        if is_lost or self._line.silence >= PATIENCE_MS:
            self._trouble = self._trouble or ("lost" if self.chair.room else "unreachable")
        self.is_over |= bool(self._trouble)
        self._store()

    def _store(self) -> None:
        """A table that this phone was hosting stays as it is."""
        is_seated = bool(self.chair.frame) and not self.is_over
        if is_seated != self._is_seated and not self._kept.save:
            self._is_seated = is_seated
            self._kept.keep(self.session.request.now + RETURN_MS if is_seated else 0)

    def _flush(self) -> list[tuple[int, str]]:
        """Pulses would only pile up before the channel opens."""
        return [
            (self._link, text) for text in self._line.flush() if self.chair.room or text.strip()
        ]

    @property
    def _status(self) -> Phrase | None:
        is_cut_off = self.chair.room and self._line.is_quiet
        return say("gather.status.reconnecting") if is_cut_off else self.chair.status


class Host(Phone):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        entropy, kept = session.request.entropy, kept_by(session)
        self.table = Table(session, kept.table or _id("table", entropy))
        if kept.save:
            self.table.resume(kept.save, kept.keys)
        own = self.table.members[0]
        self.chair = own.line = Chair(session, "", lambda message: self.table.hear(own, message))
        self._last_link = _id("link", entropy)
        self._invited: list[int] = []
        self._lines: dict[int, Line[protocol.FromGuest, protocol.FromHost]] = {}
        self._strangers: dict[int, int] = {}
        """The links that have yet to say hello, and by when they must."""
        self._stored: object = None

    @property
    def is_alone(self) -> bool:
        return not (self._lines or self.table.match)

    def invite(self) -> int:
        """A new link. The last few stay good, since they may be on their way to someone."""
        self._last_link = (self._last_link + 1) % len(IDS)
        self._invited.append(self._last_link)
        if len(self._invited) > OPEN_INVITATIONS:
            self._closed.append(self._invited.pop(0))
        return self._last_link

    def accept(self, reply: Code) -> None:
        if reply.table != self.table.id:
            raise RecordError("code_foreign", "the reply is to another table")
        if reply.link not in self._invited:
            raise RecordError("code_used", "its invitation has been used, or is too old")
        self._invited.remove(reply.link)
        self._lines[reply.link] = Line(FROM_GUEST, self.now)
        self._strangers[reply.link] = self.now + CONNECTING_MS

    def leave(self) -> None:
        if self._lines or self.table.is_playing:
            cost = "match" if self.table.is_playing else "guests"
            self.session.request.confirm("close_table", say(f"confirm.close_table.{cost}"))
        for line in self._lines.values():
            line.send({"kind": "bye", "reason": "closed"})
        self.is_over = True
        self.session[Kept].keep()

    def _work(self, arrivals: Arrivals) -> int | None:
        if self.is_over:
            return None
        for line in self._lines.values():
            line.tick(self.now)
        for link, text in arrivals:
            self._receive(link, text)
        for link, deadline in [*self._strangers.items()]:
            if self.now >= deadline:
                self._hang_up(link)
                self._trouble = "unreachable"
        wait = self.table.tick(self.now)
        for link in [*self._lines]:
            if link not in self._strangers and not self._member_on(link):
                self._hang_up(link)
        self._store()
        return wait

    def _receive(self, link: int, text: str | None) -> None:
        if not (line := self._lines.get(link)):
            return None
        if text is None:
            self._trouble = "unreachable" if link in self._strangers else self._trouble
            return self._hang_up(link)
        try:
            for message in line.receive(text):
                if link in self._strangers and message["kind"] == "hello":
                    self._let_in(link, message)
                if member := self._member_on(link):
                    self.table.hear(member, message)
        except RecordError:
            self._hang_up(link)
            self._trouble = "garbled"

    def _let_in(self, link: int, hello: protocol.Hello) -> None:
        del self._strangers[link]
        if member := admit(self.table.members, hello):
            member.line, member.told = self._lines[link], None
        else:
            self._lines[link].send({"kind": "bye", "reason": "full"})

    def _member_on(self, link: int) -> Member | None:
        return next((each for each in self.table.members if each.line is self._lines[link]), None)

    def _hang_up(self, link: int) -> None:
        if member := self._member_on(link):
            self.table.lose(member)
        self._strangers.pop(link, None)
        self._sent += [(link, text) for text in self._lines.pop(link).flush()]
        self._closed.append(link)

    def _flush(self) -> list[tuple[int, str]]:
        return self._sent + [
            (link, text) for link, line in self._lines.items() for text in line.flush()
        ]

    def _store(self) -> None:
        if not (match := self.table.match):
            return
        held = {each.seat: each.key for each in self.table.members}
        keys = [held.get(at, "") for at, seat in enumerate(match.seats) if seat.kind != "cpu"]
        if (stamp := (match.save.stamp, keys)) != self._stored:
            self._stored, until = stamp, self.session.request.now + RETURN_MS
            self.session[Kept].keep(until, self.table.id, match.save, keys)


def _id(purpose: str, entropy: str) -> int:
    return int(digest(purpose, entropy), 16) % len(IDS)
