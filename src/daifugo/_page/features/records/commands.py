"""戦績, and what the records add to the match."""

from __future__ import annotations

from ...._game.match import Match
from ...core.phrase import say
from ...core.registry import Hook, command
from ...core.session import Session
from ...table.stage import Stage
from ..match import (
    ENDED,
    MATCH_ENDED,
    OPENED,
    SHEET,
    TAKEN_UP,
    VENUES,
    Matches,
    Save,
    Seen,
    Sheet,
    deals_id,
)
from ..menu import MENU, Item
from . import protocol
from .figures import describe_result, figures_by_table
from .importing import void_if_played
from .rank import describe_change, describe_rank, rank_at, rating_of
from .records import Records
from .results import ELSEWHERE

RESET = Hook[[Session], None]()
"""The person has cleared their records."""

VENUES[ELSEWHERE] = say("history.other_table")


@MENU.listen
def _items(session: Session) -> list[Item]:
    rank = say("rank.name", standing=rank_at(rating_of(session[Records])))
    return [Item(100, "records", badge=rank)]


@OPENED.listen
def _recall(session: Session, is_new: bool) -> None:
    if any(each.rounds_won is None for each, _ in session[Records].replays().values()):
        steps = session[Records].recall()
        session.take_on(lambda: next(steps, False))


@TAKEN_UP.listen
def _check_deals(session: Session, save: Save) -> None:
    """The records remember deals for longer than the list of those seen."""
    void_if_played(session, save)


@MATCH_ENDED.listen
def _record(session: Session, save: Save) -> None:
    session[Records].add(save, session.request.now)


@ENDED.listen
def _is_recorded(session: Session, save: Save) -> bool:
    return session[Records].has(save)


@SHEET.listen
def _add_rank(session: Session, save: Save, sheet: Sheet) -> None:
    if save.match.is_over and save.is_plain:
        change, details = describe_change(session[Records], session[Records].result_of(save))
        sheet["parts"].append(change)
        sheet["details"] += details


@command()
def records(session: Session) -> protocol.Summary:
    kept, today = session[Records], session.request.today
    seats = len(session[Stage].activity.seats)
    return {
        "tables": figures_by_table(kept, seats),
        "history": [describe_result(each, today) for each, _ in reversed(kept.replays().values())],
        "rank": describe_rank(kept),
        "level": session[Matches].save.level,
        "seats": seats,
    }


@command()
def reset_records(session: Session) -> None:
    session.request.confirm("reset")
    session[Records].clear()
    RESET(session)


def has_seen(session: Session, match: Match) -> bool:
    return deals_id(match) in session[Seen].deals or bool(session[Records].first_on(match))
