"""Matches that wait while the person plays another, such as the day's."""

from __future__ import annotations

from ..._values.errors import RecordError
from .. import fairness, protocol
from ..documents.save import MOST_WAITING, Save
from .session import Session


def take_up(session: Session, match_id: str) -> protocol.Frames:
    return switch(session, session.store.waiting_as(match_id) or session.store.save)


def give_up(session: Session, match_id: str) -> None:
    if save := session.store.waiting_as(match_id):
        fairness.give_up(session, save)
        session.store.waiting.remove(save)


def switch(session: Session, wanted: Save, dropped: Save | None = None) -> protocol.Frames:
    """Bring these deals to the table, from where they were left if they were. The match waits."""
    current = session.store.save
    begun = current if wanted is current else session.store.open_on(wanted.match)
    waiting = [each for each in session.store.waiting if each not in (begun, dropped)]
    if current not in (begun, dropped):
        keeps_unplayed = bool(wanted.day or wanted.venue) and not current.venue
        waiting = _with(waiting, current, keeps_unplayed=keeps_unplayed)
    if len(waiting) > MOST_WAITING:
        raise RecordError("too_many_waiting", "too many matches are waiting", n=MOST_WAITING)
    session.store.waiting = waiting
    return session.put_on_table(begun) if begun else session.begin(wanted)


def set_aside_for(session: Session, wanted: Save, dropped: Save | None = None) -> protocol.Frames:
    """Switch, and say where the match has gone."""
    left = session.store.save
    frames = switch(session, wanted, dropped)
    if left.stake and left in session.store.waiting:
        session.notice = "waiting"
    return frames


def _with(waiting: list[Save], left: Save, *, keeps_unplayed: bool) -> list[Save]:
    if left.stake:
        return [*waiting, left]
    # The person may like the look of a hand that they have yet to play. One is enough.
    begun = [each for each in waiting if each.stake]
    if keeps_unplayed and not left.match.is_over and len(begun) < MOST_WAITING:
        return [*begun, left]
    return waiting
