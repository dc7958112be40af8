"""The records and the rank."""

from typing import TypedDict

from ...core.protocol import Phrase
from ...table import protocol as table_protocol
from ...table.protocol import Placing, Title
from ..match import SheetPart


class Result(Placing):
    id: str
    at: int
    level: str
    seats: int
    total: int
    tags: list[Phrase]
    may_be_sent: bool


class FormatFigures(TypedDict):
    scoring: table_protocol.Scoring
    played: int
    best: int
    average: float


class Figures(TypedDict):
    played: int
    titles: list[Title]
    places: list[int]
    """How often each was taken."""
    formats: list[FormatFigures]
    recent: list[Placing]
    accuracies: list[int]
    """Of those of the recent matches that the coach has gone over."""


class Standing(TypedDict):
    """A rank is -10 to -1 for 10級 to 1級, and 1 to 10 for 初段 to 十段."""

    rank: int
    next: int | None
    points: int
    """Towards the next, out of `step`."""
    step: int


class Rating(TypedDict):
    rating: int
    rank: int


class Rank(Standing):
    recent: list[Rating]
    """Where each of the latest matches left it."""
    ceilings: dict[str, int]
    """The best rank that a level can give, where that is not the top."""


class RankChange(Standing, SheetPart):
    change: int | None
    """In points. Null if no total could have moved it."""
    steps: int
    """In ranks."""
    note: Phrase | None
    """Why it did not move, or no further."""


class Summary(TypedDict):
    tables: dict[str, dict[str, Figures]]
    """By the number of seats, and then by level."""
    history: list[Result]
    rank: Rank
    level: str
    """With `seats`, the figures to open on."""
    seats: int
