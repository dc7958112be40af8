"""The calendar of 今日の一戦."""

from collections.abc import Sequence
from typing import TypedDict

from ...core.protocol import Phrase


class DayResult(TypedDict):
    total: int
    is_par: bool
    """Whether it counts, and is as good as 達人's."""
    versus: Phrase | None
    """How it compares with 達人's."""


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
