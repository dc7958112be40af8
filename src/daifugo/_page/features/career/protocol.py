"""身代 and its stations. Fortunes are in 両."""

from typing import TypedDict

from ...table.protocol import Title
from ..match import SheetPart


class Station(TypedDict):
    name: str
    step: int
    """From 0."""
    fortune: int
    """The least that it takes."""
    room: str
    dress: Title


class Wealth(TypedDict):
    fortune: int
    station: Station
    next: Station | None


class Career(Wealth):
    stations: list[Station]
    matches: int
    rounds_won: int
    revolutions: int


class Takings(Wealth, SheetPart):
    earned: int
    has_risen: bool
    """Whether that reached the station."""
