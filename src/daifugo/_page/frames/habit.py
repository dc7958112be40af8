"""The habit that has cost the person the most in their recent matches."""

from __future__ import annotations

from ...review._habits import Count, Tally, costliest, trend
from .. import protocol
from ..documents.records import Records
from .phrase import say

RECENT = 10
_EXAMPLES = 3


def describe_habit(records: Records) -> protocol.Habit | None:
    """Of those of the recent matches that the coach has gone over."""
    tallies, unhinted = {}, []
    for result, kept in list(records.replays().values())[-RECENT:]:
        if kept.habits is not None:
            counts = {habit: Count(*count) for habit, count in kept.habits.items()}
            tallies[result.id] = Tally(result.scoring.rounds_per_set * result.scoring.sets, counts)
            if not result.hinted:  # Hints would pass for progress.
                unhinted.append(tallies[result.id])
    if not (habit := costliest(list(tallies.values()))):
        return None
    times = sum(each.times(habit) for each in tallies.values())
    notes = [say("habit.times", n=times, matches=len(tallies))]
    if moved := trend(habit, unhinted):
        change, before, now = moved
        notes.append(say(f"habit.{change}", before=f"{before:.1f}", now=f"{now:.1f}"))
    examples: list[protocol.Moment] = [
        {"result_id": key, "round": count.round, "index": count.move}
        for key, each in reversed(tallies.items())
        if (count := each.habits.get(habit))
    ]
    return {"code": habit, "notes": notes, "examples": examples[:_EXAMPLES]}
