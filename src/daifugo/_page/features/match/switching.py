"""Bringing a match to the table. The one that was there waits, unless it would not be missed."""

from __future__ import annotations

from ...._values.errors import RecordError
from ...core.session import Session
from ...table.protocol import Arrival, Shown
from ...table.stage import Stage
from .hooks import TAKEN_UP
from .matches import MOST_WAITING, Matches
from .playing import Playing
from .save import Save, deals_id
from .seen import Seen


def put_on_table(session: Session, save: Save, arrival: Arrival = "still") -> Shown:
    session[Matches].save = save
    TAKEN_UP(session, save)
    playing = Playing(session, save)
    return session[Stage].enter(playing, playing.entrance(arrival))


def begin(session: Session, save: Save) -> Shown:
    """Deal a new match, which counts unless its deals have been seen."""
    deals = deals_id(save.match)
    save.counted = deals not in session[Seen].deals
    session[Seen].add(deals)
    return put_on_table(session, save, "dealt")


def switch(session: Session, wanted: Save, dropped: Save | None = None) -> Shown:
    """Bring these deals to the table, from where they were left if they were."""
    matches = session[Matches]
    left = matches.save
    begun = left if wanted is left else matches.open_on(wanted.match)
    waiting = [each for each in matches.waiting if each not in (begun, dropped)]
    if left not in (begun, dropped):
        keeps_unplayed = bool(wanted.day or wanted.venue) and not left.venue
        waiting = _with(waiting, left, keeps_unplayed=keeps_unplayed)
    if len(waiting) > MOST_WAITING:
        raise RecordError("too_many_waiting", "too many matches are waiting", n=MOST_WAITING)
    matches.waiting = waiting
    return put_on_table(session, begun) if begun else begin(session, wanted)


def set_aside_for(session: Session, wanted: Save, dropped: Save | None = None) -> Shown:
    """Switch, and say where the match has gone."""
    left = session[Matches].save
    shown = switch(session, wanted, dropped)
    if left.is_under_way and left in session[Matches].waiting:
        session.notice = "waiting"
    return shown


def _with(waiting: list[Save], left: Save, *, keeps_unplayed: bool) -> list[Save]:
    if left.is_under_way:
        return [*waiting, left]
    # The person may like the look of a hand that they have yet to play. One is enough.
    begun = [each for each in waiting if each.is_under_way]
    if keeps_unplayed and not left.match.is_over and len(begun) < MOST_WAITING:
        return [*begun, left]
    return waiting
