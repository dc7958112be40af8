"""This phone's part in a gathering, as its host or as a guest: its links, and its clock."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from ...._values.errors import RecordError
from ...core.fields import digest
from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.session import Session
from . import protocol
from .chair import Chair
from .codes import IDS, Code, Endpoint
from .invitations import Invitations
from .kept import RETURN_MS, Kept, kept_by
from .line import FROM_GUEST, FROM_HOST, Line
from .people import Member
from .table import Table

CONNECTING_MS = 15_000
"""From the host's scan of a reply until the guest must have been heard."""
PATIENCE_MS = 150_000
"""How long a guest waits to be scanned, or for a host who has gone quiet."""
_LONGEST_WAIT_MS = 500
_LONGEST_STEP_MS = 2000

Arrivals = Iterable[tuple[int, str | None]]
"""Texts, each with its link. None says that the link has closed."""


class Stranger(NamedTuple):
    """A guest whose reply has been read, and who has yet to say hello."""

    deadline: int
    failure: protocol.Trouble
    """The network is blamed only if a newer invitation would do no better."""


class Phone(ABC):
    chair: Chair

    def __init__(self, session: Session) -> None:
        self.session, self.now, self._read_at = session, 0, session.request.now
        self.is_over, self._slept = False, 0
        self._sent: list[tuple[int, str]] = []
        self._closed: list[int] = []
        self._trouble: protocol.Trouble | None = None

    def update(
        self, arrivals: Arrivals, intentions: Iterable[protocol.Intention]
    ) -> protocol.Update:
        # Time in which this phone slept, or a change of its clock, is held against nobody.
        clock = self.session.request.now
        self.now += max(0, min(clock - self._read_at, _LONGEST_STEP_MS))
        self._slept = max(0, clock - self._read_at - _LONGEST_STEP_MS)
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
        elif self.chair.room and not self.chair.frame:
            self.session.request.confirm("stand_up", say("confirm.stand_up.waiting"))
        self._line.send({"kind": "bye"})
        self.is_over = True

    def _work(self, arrivals: Arrivals) -> None:
        self._line.tick(self.now, self._slept)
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
        own = self.table.members[0]
        self.chair = own.line = Chair(session, "", lambda message: self.table.hear(own, message))
        self._invitations = Invitations(_id("link", entropy))
        self._lines: dict[int, Line[protocol.FromGuest, protocol.FromHost]] = {}
        self._strangers: dict[int, Stranger] = {}

    @property
    def is_alone(self) -> bool:
        return not (self._lines or self.table.match)

    def invite(self, endpoint: Endpoint) -> int:
        link = self._invitations.add(endpoint)
        self._closed += self._invitations.expire()
        return link

    def accept(self, reply: Code) -> tuple[int, Endpoint | None]:
        """As `Invitations.take`."""
        if reply.table != self.table.id:
            raise RecordError("code_foreign", "the reply is to another table")
        link, reopened = self._invitations.take(reply)
        is_outdated = reopened or self._invitations.has_better_than(link)
        self._lines[link] = Line(FROM_GUEST, self.now)
        self._strangers[link] = Stranger(
            self.now + CONNECTING_MS, "outdated" if is_outdated else "unreachable"
        )
        return link, reopened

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
            line.tick(self.now, self._slept)
        for link, text in arrivals:
            self._receive(link, text)
        for link, stranger in [*self._strangers.items()]:
            if self.now >= stranger.deadline:
                self._hang_up(link)
        wait = self.table.tick(self.now)
        for link in [*self._lines]:
            if link not in self._strangers and not self._member_on(link):
                self._hang_up(link)
        self.table.store()
        return wait

    def _receive(self, link: int, text: str | None) -> None:
        if not (line := self._lines.get(link)):
            return None
        if text is None:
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
        if member := self.table.admit(hello):
            member.line, member.told = self._lines[link], None
        else:
            self._lines[link].send({"kind": "bye", "reason": "full"})

    def _member_on(self, link: int) -> Member | None:
        return next((each for each in self.table.members if each.line is self._lines[link]), None)

    def _hang_up(self, link: int) -> None:
        if member := self._member_on(link):
            self.table.lose(member)
        if stranger := self._strangers.pop(link, None):
            self._trouble = stranger.failure
        self._sent += [(link, text) for text in self._lines.pop(link).flush()]
        self._closed.append(link)

    def _flush(self) -> list[tuple[int, str]]:
        return self._sent + [
            (link, text) for link, line in self._lines.items() for text in line.flush()
        ]


def _id(purpose: str, entropy: str) -> int:
    return int(digest(purpose, entropy), 16) % len(IDS)
