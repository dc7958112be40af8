"""Matches that wait while the person plays the day's match or a challenge."""

from __future__ import annotations

from ..._values.errors import RecordError
from ..documents.fields import Data
from ..documents.save import MOST_WAITING, Save
from . import fairness
from .session import Session


def take_up(session: Session, match_id: str) -> Data:
    save = next((save for save in session.waiting if save.id == match_id), session.save)
    return switch(session, save)


def give_up(session: Session, match_id: str) -> Data:
    if save := next((save for save in session.waiting if save.id == match_id), None):
        fairness.give_up(session, save)
        session.waiting.remove(save)
        session.changed.add("match")
    return {}


def switch(session: Session, wanted: Save) -> Data:
    """Bring these deals to the table, from where they were left if they were. The match waits."""
    current = session.save
    begun = current if wanted is current else session.open_on(wanted.match)
    waiting = [each for each in session.waiting if each is not begun]
    if begun is not current:
        waiting = _with(waiting, current, keeps_unplayed=wanted.day is not None)
    if len(waiting) > MOST_WAITING:
        raise RecordError("too_many_waiting", "too many matches are waiting", n=MOST_WAITING)
    session.waiting = waiting
    if not begun:
        return session.begin(wanted)
    return session.put_on_table(begun) | {"is_resumed": True}


def _with(waiting: list[Save], left: Save, *, keeps_unplayed: bool) -> list[Save]:
    if left.stake:
        return [*waiting, left]
    # The person may like the look of a hand that they have yet to play. One is enough.
    begun = [each for each in waiting if each.stake]
    if keeps_unplayed and not left.match.is_over and len(begun) < MOST_WAITING:
        return [*begun, left]
    return waiting


def read_waiting(session: Session, save: Data) -> None:
    """A damaged one costs only itself."""
    session.waiting = []
    entries = save.get("waiting", [])
    for each in entries[-MOST_WAITING:] if isinstance(entries, list) else [entries]:
        try:
            session.waiting.append(Save.from_data(each))
        except RecordError:
            session.damaged.append(each)
            session.changed.add("match")
