"""Who sits where: a person at this device, a guest from elsewhere, or a CPU."""

from __future__ import annotations

from typing import Literal, NamedTuple

CHARACTERS = ("tanuki", "rabbit", "calico", "fox", "panda")
PLAIN_SEAT = 0
"""The person's at a plain table, and so in every result, link and puzzle."""


class Seat(NamedTuple):
    kind: Literal["person", "guest", "cpu"]
    name: str = ""
    character: str | None = None
    """None for the face in the settings."""
    level: str | None = None
    """Every CPU has one, and nobody else."""
    style: str | None = None


Seats = tuple[Seat, ...]


def plain_table(size: int, level: str, own: int = PLAIN_SEAT) -> Seats:
    """One person, and the usual CPUs at one level."""
    cpus = [Seat("cpu", character=character, level=level) for character in CHARACTERS[: size - 1]]
    return (*cpus[:own], Seat("person"), *cpus[own:])


def people_at(seats: Seats) -> list[int]:
    """All who need frames."""
    return [number for number, seat in enumerate(seats) if seat.kind != "cpu"]


def first_person(seats: Seats) -> int:
    """The seat of the one whose device, settings and records these are."""
    return [seat.kind for seat in seats].index("person")


def reseated(seats: Seats, number: int, seat: Seat) -> Seats:
    return (*seats[:number], seat, *seats[number + 1 :])
