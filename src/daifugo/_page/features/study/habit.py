"""The habit that has cost the person the most in their recent matches."""

from __future__ import annotations

from ....review._habits import Count, Tally, costliest
from ...core.phrase import say
from ..records import Records
from . import protocol

RECENT = 10
_EXAMPLES = 3


def describe_habit(records: Records) -> protocol.Habit | None:
    """Of those of the recent matches that the coach has gone over."""
    tallies = {
        result.id: Tally(result.scoring.rounds, {k: Count(*n) for k, n in kept.habits.items()})
        for result, kept in list(records.replays().values())[-RECENT:]
        if kept.habits is not None
    }
    if not (habit := costliest(list(tallies.values()))):
        return None
    times = sum(each.times(habit) for each in tallies.values())
    examples: list[protocol.Moment] = [
        {"result_id": key, "round": count.round, "index": count.move}
        for key, each in reversed(tallies.items())
        if (count := each.habits.get(habit))
    ]
    note = say("habit.times", n=times, matches=len(tallies))
    return {"code": habit, "note": note, "examples": examples[:_EXAMPLES]}
