"""今日の一戦: its par, and the calendar."""

from __future__ import annotations

from ..documents.fields import Data
from ..documents.save import Save
from ..frames.days import describe_days
from ..person import PERSON
from . import turns
from .session import Session

_MOVES_AT_A_TIME = 4
"""Each of the match's own moves pays for this many, so the par is known long before the end."""


def calendar(session: Session, day: str | None = None) -> Data:
    """With the person's places on one day, by default today, for the line to paste."""
    today = session.request.today
    day = day or today
    days = session.records.days()
    result = days.get(day)
    places = session.entry_of(result).places if result else ()
    return describe_days(days, today, session.begun_days()) | {"day": day, "places": places}


def work_on_par(save: Save) -> None:
    """Let 達人 play a little more of the day's deals, or all the rest if the match is over."""
    if save.day is None or save.par is not None:
        return
    match = save.masters_try = save.masters_try or save.unplayed()
    made = 0
    while not match.is_over and (made < _MOVES_AT_A_TIME or save.match.is_over):
        round_ = match.next_round() if match.round.is_over else match.round
        level = "master" if round_.turn == PERSON else save.level
        for move in turns.cpus_moves(round_, level, save.cpu_seed):
            round_.play(move)
        made += 1
    if match.is_over:
        save.par, save.masters_try = match.scores[PERSON], None
