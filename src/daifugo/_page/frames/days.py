"""The day's matches that the person has finished, for the calendar."""

from __future__ import annotations

from collections.abc import Container, Iterable
from datetime import date, timedelta
from typing import NamedTuple

from .. import protocol
from ..documents.results import Result
from .figures import describe_result
from .friends import caveats
from .phrase import say


class Streaks(NamedTuple):
    current: int
    longest: int


def describe_day(result: Result, today: str) -> protocol.DayResult:
    is_par = result.counted and result.par is not None and result.total >= result.par
    return {**describe_result(result, today), "is_par": is_par}


def notes_on_day(result: Result, streak: int) -> list[protocol.Phrase]:
    """For the line that tells friends of it."""
    par = [] if result.par is None else [say("daily.par", n=result.par)]
    level = say("level.cpu", level=result.level)
    return [*par, level, *caveats(result.hinted, result.counted), *in_a_row(streak)]


def in_a_row(streak: int) -> list[protocol.Phrase]:
    return [say("daily.in_a_row", n=streak)] if streak > 1 else []


def streaks(days: Iterable[str], today: str, begun: Container[str | None] = ()) -> Streaks:
    """Days in a row. Today, and a day whose match is `begun`, can still join the streak."""
    lengths: dict[int, int] = {}
    for number in sorted(date.fromisoformat(day).toordinal() for day in days if day <= today):
        lengths[number] = lengths.get(number - 1, 0) + 1
    streak, day = 0, date.fromisoformat(today)
    while (is_played := day.toordinal() in lengths) or str(day) == today or str(day) in begun:
        streak, day = streak + is_played, day - timedelta(1)
    return Streaks(streak, max(streak, *lengths.values(), 0))
