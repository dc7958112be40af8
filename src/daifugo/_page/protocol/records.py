"""The records, the rank and the calendar."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from .envelope import Phrase
from .rules import Scoring, Title


class Placing(TypedDict):
    place: int
    title: Title


class Result(Placing):
    id: str
    at: int
    level: str
    seats: int
    total: int
    hinted: bool
    counted: bool
    accuracy: int | None
    day: str | None
    day_name: Phrase | None
    par: int | None
    venue: NotRequired[Phrase]
    """Set unless it was at a plain table. It can then be watched, but not sent."""


class FormatFigures(TypedDict):
    scoring: Scoring
    played: int
    best: int
    average: float


class Figures(TypedDict):
    played: int
    titles: list[Title]
    places: list[int]
    """How often each was taken."""
    formats: list[FormatFigures]
    recent: list[Result]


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


HeldBy = Literal["forfeit", "seen", "hinted", "ceiling", "unrated", "last"]


class RankChange(Standing):
    change: int
    """In points."""
    steps: int
    """In ranks."""
    expected: float | None
    """The total that would have left it as it was."""
    held_by: HeldBy | None


class Summary(TypedDict):
    tables: dict[str, dict[str, Figures]]
    """By the number of seats, and then by level."""
    history: list[Result]
    rank: Rank
    level: str
    """With `seats`, the figures to open on."""
    seats: int
    ungraded: int
    """How many matches the coach has yet to go over."""


class Grading(TypedDict):
    left: int


class DayResult(Result):
    is_par: bool
    """Whether it counts, and is as good as 達人's."""


class DayLine(TypedDict):
    """A day's result to tell friends of, which names no card."""

    day: str
    places: Sequence[int]
    total: int
    notes: list[Phrase]


class Calendar(TypedDict):
    today: str
    days: dict[str, DayResult]
    streak: int
    longest: int
    line: DayLine | None
    """Of the day that was asked about, if it was played."""


class Exported(TypedDict):
    text: str


class Imported(TypedDict):
    lines: list[Phrase]
    """What was added, what was not, and what became of the rank."""
