"""Matches that wait while the person plays the day's match or a challenge."""

from __future__ import annotations

from ..._values.errors import RecordError
from ..documents.fields import Data, read
from ..documents.save import Save
from .session import Session

MOST_WAITING = 10


def take_up(session: Session, match_id: str) -> Data:
    save = next((save for save in session.waiting if save.id == match_id), session.save)
    return switch(session, save)


def give_up(session: Session, match_id: str) -> Data:
    session.waiting = [save for save in session.waiting if save.id != match_id]
    session.changed.add("match")
    return {}


def switch(session: Session, wanted: Save) -> Data:
    """Bring these deals to the table, from where they were left if they were. The match waits."""
    current = session.save
    begun = current if wanted is current else session.open_on(wanted.match)
    waiting = [each for each in session.waiting if each is not begun]
    if begun is not current and current.stake:
        waiting.append(current)
    elif begun is not current and wanted.day and not current.match.is_over:
        # The person may have liked the look of a hand that they have yet to play. One is enough.
        waiting = [*(each for each in waiting if each.stake), current]
    if len(waiting) > MOST_WAITING:
        raise RecordError("too_many_waiting", "too many matches are waiting", n=MOST_WAITING)
    session.waiting = waiting
    return session.put_on_table(begun) | {"is_resumed": True} if begun else session.begin(wanted)


def read_waiting(session: Session, save: Data) -> None:
    """A damaged one costs only itself."""
    session.waiting = []
    for each in (read(save, "waiting", list) if "waiting" in save else [])[-MOST_WAITING:]:
        try:
            session.waiting.append(Save.from_data(each))
        except RecordError:
            session.damaged.append(each)
            session.changed.add("match")
