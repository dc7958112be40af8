"""The day's matches that the person has finished, for the calendar."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date

from ..documents.fields import Data
from ..documents.results import Result
from .figures import describe_result


def describe_days(results: dict[str, Result], today: str) -> Data:
    days = {day: describe_result(result) for day, result in results.items()}
    return {"today": today, "days": days, **streaks(days, today)}


def streaks(days: Iterable[str], today: str) -> Data:
    """Days in a row. Yesterday's streak stands until today is over."""
    lengths: dict[int, int] = {}
    for number in sorted(date.fromisoformat(day).toordinal() for day in days):
        lengths[number] = lengths.get(number - 1, 0) + 1
    now = date.fromisoformat(today).toordinal()
    streak = lengths.get(now) or lengths.get(now - 1, 0)
    return {"streak": streak, "longest": max(lengths.values(), default=0)}
