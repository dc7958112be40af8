"""The records, and the calendar of 今日の一戦."""

from __future__ import annotations

from .. import protocol
from ..frames.days import describe_day, notes_on_day, streaks
from ..frames.figures import describe_history, figures_by_table
from ..frames.phrase import say
from ..frames.rank import describe_rank
from .session import Session
from .study import ungraded


def records(session: Session) -> protocol.Summary:
    kept, today = session.store.records, session.request.today
    seats = len(session.activity.seats)
    return {
        "tables": figures_by_table(kept, seats, today),
        "history": describe_history(kept, today),
        "rank": describe_rank(kept),
        "level": session.store.save.level,
        "seats": seats,
        "ungraded": len(ungraded(session)),
    }


def reset_records(session: Session) -> protocol.Summary:
    session.request.confirm("reset", say("confirm.reset.text"))
    session.store.records.clear()
    return records(session)


def calendar(session: Session, day: str | None = None) -> protocol.Calendar:
    """With the line to paste for one day, by default today."""
    store, today = session.store, session.request.today
    day, days = day or today, store.records.days()
    streak, longest = streaks(days, today, store.begun_days())
    line: protocol.DayLine | None = None
    if result := days.get(day):
        places, notes = store.entry_of(result).places, notes_on_day(result, streak * (day == today))
        line = {"day": day, "places": places, "total": result.total, "notes": notes}
    described = {each: describe_day(result, today) for each, result in days.items()}
    return {"today": today, "days": described, "streak": streak, "longest": longest, "line": line}
