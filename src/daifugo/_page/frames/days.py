"""The day's matches that the person has finished, for the calendar."""

from __future__ import annotations

from collections.abc import Container, Iterable
from datetime import date, timedelta

from ..documents.fields import Data
from ..documents.results import Result
from .figures import describe_result


def describe_days(results: dict[str, Result], today: str, begun: Container[str | None]) -> Data:
    days = {day: describe_result(result) for day, result in results.items()}
    return {"today": today, "days": days, **streaks(days, today, begun)}


def streaks(days: Iterable[str], today: str, begun: Container[str | None] = ()) -> Data:
    """Days in a row. Today, and a day whose match is `begun`, can still join the streak."""
    lengths: dict[int, int] = {}
    for number in sorted(date.fromisoformat(day).toordinal() for day in days if day <= today):
        lengths[number] = lengths.get(number - 1, 0) + 1
    streak, day = 0, date.fromisoformat(today)
    while (is_played := day.toordinal() in lengths) or str(day) == today or str(day) in begun:
        streak, day = streak + is_played, day - timedelta(1)
    return {"streak": streak, "longest": max(streak, *lengths.values(), 0)}
