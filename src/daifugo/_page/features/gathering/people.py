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

MOST_PEOPLE = 2 * MAX_SEATS - 1
"""The host, five guests who are absent, and five who wait."""


class Listener(Protocol):
    @property
    def is_quiet(self) -> bool: ...

    def send(self, message: protocol.FromHost) -> None: ...


@dataclass(eq=False)
class Member:
    id: int
    """Never used again at this table, so a late answer of the host's cannot hit someone else."""
    key: str
    name: str = ""
    face: str = ""
    hello: protocol.Hello | None = None
    """The latest. A seat keeps its name and its face until the next match."""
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

    def describe(self, tally: protocol.Tally | None) -> protocol.Attendee:
        absence: Literal["away", "cpu"] = "cpu" if self.has_stand_in else "away"
        return {
            "id": self.id,
            "name": self.name,
            "face": self.face,
            "seat": self.seat,
            "state": "here" if self.is_here else absence,
            "is_ready": self.is_ready,
            "tally": tally,
        }


def has_room(members: list[Member]) -> bool:
    """An absent guest's seat counts as free, since the host may give it to one who waits."""
    present = sum(each.is_here or each.seat is None for each in members)
    return present < MAX_SEATS and len(members) < MOST_PEOPLE


def introduce(members: list[Member], member: Member, hello: protocol.Hello) -> None:
    """No two have the same name, nor the same face while there is one to spare."""
    others = [each for each in members if each is not member]
    numbers = (members.index(member) + 1, *range(2, MOST_PEOPLE + 2))
    names = [clean_name(hello["name"]), *(f"{number}P" for number in numbers)]
    faces = [face for face in (hello["face"], *FACES) if face in FACES]
    member.name = next(n for n in names if n and all(n != each.name for each in others))
    member.face = min(faces, key=lambda face: any(face == each.face for each in others))


def seats_for(members: list[Member], setup: protocol.Setup, random: Random) -> Seats:
    host, *guests = members
    cpus = plain_table(setup["seats"] - len(guests), setup["level"])[1:]
    if setup["has_rivals"]:
        cast = sorted(RIVALS, key=lambda _: random.random())
        cpus = tuple(rival(character, setup["level"]) for character in cast[: len(cpus)])
    people = (Seat("guest", each.name, each.face) for each in guests)
    return (Seat("person", host.name, host.face), *people, *cpus)
