"""Who has come to the host's table, and the seats that they make."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import Literal, Protocol

from ...._rules import MAX_SEATS
from ...core.fields import clean_name
from ...core.settings import FACES
from ...table.cast import RIVALS, rival
from ...table.seats import Seat, Seats, plain_table
from . import protocol


class Listener(Protocol):
    @property
    def is_quiet(self) -> bool: ...

    def send(self, message: protocol.FromHost) -> None: ...


@dataclass(eq=False)
class Member:
    key: str
    name: str = ""
    face: str = ""
    seat: int | None = None
    line: Listener | None = None
    has_stand_in: bool = False
    is_ready: bool = False
    stamped_at: int | None = None
    told: protocol.Room | None = None
    """The last that was sent. None if the phone must be told everything afresh."""

    @property
    def is_here(self) -> bool:
        return self.line is not None and not self.line.is_quiet

    def tell(self, message: protocol.FromHost) -> None:
        """Nothing piles up for a phone that sleeps."""
        if self.line and self.is_here:
            self.line.send(message)

    def describe(self) -> protocol.Attendee:
        absence: Literal["away", "cpu"] = "cpu" if self.has_stand_in else "away"
        return {
            "name": self.name,
            "face": self.face,
            "seat": self.seat,
            "state": "here" if self.is_here else absence,
            "is_ready": self.is_ready,
        }


def admit(members: list[Member], hello: protocol.Hello) -> Member | None:
    """The member that this phone is, who may be new. None if the table is full.

    A phone that has lost its key takes the one empty seat that its name does not rule out. The
    host has just scanned it, and so knows who holds it.
    """
    name = clean_name(hello["name"])
    empty = [each for each in members[1:] if each.seat is not None and not each.is_here]
    known = [each for each in members[1:] if each.key == hello["key"]]
    known = known or [each for each in empty if name in ("", each.name)]
    if len(known) == 1:
        known[0].key = hello["key"]
        return known[0]
    if len(members) == MAX_SEATS:
        return None
    members.append(Member(hello["key"]))
    return members[-1]


def introduce(members: list[Member], member: Member, hello: protocol.Hello) -> None:
    """No two have the same name or the same face."""
    others = [each for each in members if each is not member]
    numbers = (members.index(member) + 1, *range(2, MAX_SEATS + 2))
    names = [clean_name(hello["name"]), *(f"{number}P" for number in numbers)]
    faces = [face for face in (hello["face"], *FACES) if face in FACES]
    member.name = next(n for n in names if n and all(n != each.name for each in others))
    member.face = next(face for face in faces if all(face != each.face for each in others))


def seats_for(members: list[Member], setup: protocol.Setup, random: Random) -> Seats:
    host, *guests = members
    cpus = plain_table(setup["seats"] - len(guests), setup["level"])[1:]
    if setup["has_rivals"]:
        cast = sorted(RIVALS, key=lambda _: random.random())
        cpus = tuple(rival(character, setup["level"]) for character in cast[: len(cpus)])
    people = (Seat("guest", each.name, each.face) for each in guests)
    return (Seat("person", host.name, host.face), *people, *cpus)
