"""Sitting down at a table of the journey, and what it adds to the match."""

from __future__ import annotations

from ...._values.errors import RecordError
from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.registry import command
from ...core.session import Session
from ...table.cast import rivals_at
from ...table.protocol import Shown
from ...table.stage import own_table
from ..feats import Feats
from ..match import (
    OCCASION,
    OPENED,
    ROOMS,
    ROUND_ENDED,
    SHEET,
    TAKEN_UP,
    VENUES,
    Matches,
    Save,
    Sheet,
    set_aside_for,
    way,
)
from ..menu import MENU, Item
from ..options import IMPORTING, Backup
from . import protocol
from .map import describe_journey, describe_outcome, feat_note, goal_at, reached
from .progress import Journey
from .tables import TABLES

VENUES.update({name: say(f"journey.table.{name}.name") for name in TABLES})
ROOMS.update({name: name for name in TABLES})


@MENU.listen
def _items(session: Session) -> list[Item]:
    stars = len(session[Journey].stars)
    badge = say("journey.badge", n=stars) if stars else None
    return [Item(40, "journey", [say("menu.journey.about")], badge)]


@IMPORTING.listen
def _take_in(session: Session, backup: Backup) -> list[Phrase]:
    lines = session[Journey].take_in(backup[Journey])
    _credit_feats(session)
    return lines


@OPENED.listen
def _opened(session: Session, is_new: bool) -> None:
    _credit_feats(session)


def _credit_feats(session: Session) -> None:
    """A third star may be from before feats were stored by themselves."""
    earners = session[Journey].earners
    session[Feats].earn(table.feat for name, table in TABLES.items() if earners(name)[2])


@TAKEN_UP.listen
def _meet(session: Session, save: Save) -> None:
    if save.venue:
        session[Journey].meet(rivals_at(save.seats))


@ROUND_ENDED.listen
def _earn(session: Session, save: Save) -> None:
    """A feat's star is stored with the round that shows it."""
    if save.venue in TABLES:
        session[Journey].earn(save, TABLES[save.venue].stars(save.match, save.owner))


@OCCASION.listen
def _goal(session: Session, save: Save) -> list[Phrase]:
    return [goal_at(save.venue)] if save.venue in TABLES else []


@SHEET.listen
def _add_to_sheet(session: Session, save: Save, sheet: Sheet) -> None:
    if (name := save.venue) is None or name not in TABLES:
        return
    if not save.match.is_over:
        note = feat_note(session[Journey], save, name)
        sheet["notes"] += [note] * bool(note)
        return
    outcome = describe_outcome(session[Journey], save, name)
    is_cleared = sheet["is_won"] = outcome["is_cleared"]
    other, main = way("journey", "journey.to_map"), way("rematch", "journey.rematch", name)
    if is_cleared:
        onward, ending = way("journey", "journey.onward"), way("ending", "journey.ending.open")
        other, main = main, ending if name == [*TABLES][-1] else onward
    sheet["headline"] = say(f"journey.{'cleared' if is_cleared else 'failed'}", table=VENUES[name])
    sheet["parts"].append(outcome)
    sheet["offers"].append(other)
    sheet["exits"] = [main]


@command()
def journey(session: Session) -> protocol.Journey:
    return describe_journey(session[Journey], {save.venue for save in session[Matches].unfinished})


@command(own_table)
def start_table(session: Session, table: str, is_anew: bool = False) -> Shown:
    """One that is begun goes on from where it was left, unless it is to be dealt anew."""
    entropy = session.request.entropy
    begun = next((save for save in session[Matches].unfinished if save.venue == table), None)
    if begun and not is_anew:
        return set_aside_for(session, begun)
    if not begun and table not in [*TABLES][: reached(session[Journey]) + 1]:
        raise RecordError("table_closed", "the table before it is not cleared")
    if begun and begun.is_under_way:
        session.request.confirm("redeal")
    match, seats = TABLES[table].deal(int(entropy, 16)), TABLES[table].seats
    return set_aside_for(session, Save.at(table, match, seats, entropy), dropped=begun)
