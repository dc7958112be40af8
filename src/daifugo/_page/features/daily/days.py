"""The days, and those whose match the person has finished."""

from __future__ import annotations

from collections.abc import Container, Iterable
from datetime import date, timedelta
from typing import NamedTuple

from ...._game.match import Match
from ...._rules import Rules
from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.request import day_at
from ..match import deals_id, deals_of_the_day
from ..records import Result, caveats, versus
from . import protocol

_DAYS_AHEAD = 366
"""How fast a friend's clock may be, for their day's match to be known as one."""


class Streaks(NamedTuple):
    current: int
    longest: int


def day_of(match: Match, now: int) -> str | None:
    """The day whose match this is: yesterday, today, or one that a fast clock has reached."""
    if match.rules != Rules():
        return None
    today, deals = date.fromisoformat(day_at(now)), deals_id(match)
    days = (str(today + timedelta(ahead)) for ahead in range(-1, _DAYS_AHEAD))
    return next((day for day in days if deals_of_the_day(day) == deals), None)


def describe_day(result: Result) -> protocol.DayResult:
    total, par = result.total, result.par
    if par is None:
        return {"total": total, "is_par": False, "versus": None}
    is_par = result.counted and total >= par
    return {"total": total, "is_par": is_par, "versus": versus("daily", total, par)}


def notes_on_day(result: Result, streak: int) -> list[Phrase]:
    """For the line that tells friends of it."""
    par = [] if result.par is None else [say("daily.par", n=result.par)]
    level = say("level.cpu", level=result.level)
    return [*par, level, *caveats(result.hinted, result.counted), *in_a_row(streak)]


def in_a_row(streak: int) -> list[Phrase]:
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
