"""Starting the day's match, its calendar, and what it adds to the match."""

from __future__ import annotations

from contextlib import suppress

from ...._values.errors import RecordError
from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.registry import command
from ...core.session import Session
from ...table.protocol import Shown
from ...table.stage import Stage, own_table
from ..match import (
    MATCH_ENDED,
    OCCASION,
    SHEET,
    TAKEN_UP,
    Matches,
    Save,
    Seen,
    Sheet,
    deals_of_the_day,
    set_aside_for,
    way,
)
from ..menu import MENU, Item
from ..records import Records, day_name, places_in, versus
from . import protocol
from .days import Streaks, describe_day, in_a_row, notes_on_day, streaks
from .par import Par


@MENU.listen
def _items(session: Session) -> list[Item]:
    today, matches = session.request.today, session[Matches]
    is_spent = deals_of_the_day(today) in session[Seen].deals
    state = "done" if today in session[Records].days() else "spent" if is_spent else "new"
    for save in matches.unfinished:
        if save.day == today:
            state = "playing" if save is matches.save else "waiting"
    badge = next(iter(in_a_row(_streaks(session).current)), None)
    action = "calendar" if state == "done" else None
    return [Item(10, "daily", [say(f"menu.daily.{state}", day=today)], badge, action)]


@TAKEN_UP.listen
def _work_on_par(session: Session, save: Save) -> None:
    if save.day and not save.match.is_over:
        session[Par].aim_at(save)
        session.take_on(session[Par].work)


@MATCH_ENDED.listen
def _note_par(session: Session, save: Save) -> None:
    if save.day:
        session[Records].amend(session[Records].result_of(save)._replace(par=session[Par].of(save)))


@OCCASION.listen
def _name(session: Session, save: Save) -> list[Phrase]:
    return [day_name(save.day, session.request.today)] if save.day else []


@SHEET.listen
def _add_to_sheet(session: Session, save: Save, sheet: Sheet) -> None:
    sheet["heading"][:0] = _name(session, save)
    if not (save.match.is_over and save.is_plain):
        return
    if save.day:
        result = session[Records].result_of(save)
        against = [] if result.par is None else [versus("daily", result.total, result.par)]
        notes = against + in_a_row(_streaks(session).current)
        sheet["notes"] += [notes] * bool(notes)
        sheet["exits"].insert(0, way("calendar", "daily.calendar", save.day))
    begun = (each.day for each in session[Matches].saves)
    if session.request.today not in (*begun, *session[Records].days()):
        sheet["offers"].append(way("daily", "daily.play"))


@command(own_table)
def start_daily(session: Session) -> Shown:
    left, request = session[Matches].save, session.request
    is_on_table = session[Stage].activity.id == left.id
    if left.day == request.today and not left.match.is_over and is_on_table:
        session.notice = "daily_in_play"
        return session[Stage].show()
    save = Save.of_the_day(session.settings.level, request.entropy, request.today)
    return set_aside_for(session, save)


@command()
def calendar(session: Session, day: str | None = None) -> protocol.Calendar:
    """With the line to paste for one day, by default today."""
    today, days = session.request.today, session[Records].days()
    day, (streak, longest) = day or today, _streaks(session)
    line: protocol.DayLine | None = None
    if result := days.get(day):
        notes = notes_on_day(result, streak * (day == today))
        line = {"day": day, "places": (), "total": result.total, "notes": notes}
        with suppress(RecordError):  # Its rounds are no longer kept.
            line["places"] = places_in(session[Records].replay(result.id)[1])
    described = {each: describe_day(result) for each, result in days.items()}
    return {"today": today, "days": described, "streak": streak, "longest": longest, "line": line}


def _streaks(session: Session) -> Streaks:
    begun = {save.day for save in session[Matches].unfinished}
    return streaks(session[Records].days(), session.request.today, begun)
