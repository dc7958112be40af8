"""What it costs to see a match's deals, to take a hint or to give up. Each asks before it falls."""

from __future__ import annotations

from ..._game.match import Match
from ..documents.records import forfeit_of
from ..documents.save import Save, day_of, deals_id
from ..frames.phrase import Phrase, say
from ..frames.rank import loss_from
from ..person import PERSON
from .session import Session


def watch(session: Session, match: Match) -> None:
    """Anyone may yet send a challenge on these deals, so all that are unseen hold a try."""
    if session.has_seen(match):
        return
    if day := day_of(match, session.request.now):
        cost = say("confirm.spoil.daily", day=day)
    else:
        cost = say(f"confirm.spoil.{'challenge' if session.table_for(match) else 'other'}")
    session.request.confirm("spoil", cost)
    session.see(deals_id(match))


def take_hint(session: Session) -> None:
    save = session.save
    if save.counted and not save.hinted:
        is_compared = bool(save.day or session.table_for(save.match))
        costs = _rank_cost(session, save)
        if costs or is_compared or save.match.round_scores:
            costs = costs or [say("confirm.hint.unrated")]
            session.request.confirm("hint", *costs, *[say("confirm.hint.unplaced")] * is_compared)
        _forfeit(session, save)
    save.hinted = True
    session.changed.add("match")


def costs_of_restart(session: Session) -> list[Phrase]:
    save = session.save
    if not (stake := save.stake):
        return []
    is_today = stake == "try" and save.day == session.request.today
    return [say(f"confirm.restart.{'daily' if is_today else stake}"), *_rank_cost(session, save)]


def restart(session: Session) -> None:
    """Before a new match takes the place of the one on the table."""
    session.request.confirm("restart", *costs_of_restart(session))
    _forfeit(session, session.save)


def give_up(session: Session, save: Save) -> None:
    which = say("confirm.give_up.text", round=len(save.match.rounds), n=save.match.scores[PERSON])
    session.request.confirm("give_up", which, *_rank_cost(session, save))
    _forfeit(session, save)


def _loss(session: Session, save: Save) -> int:
    return loss_from(session.records, forfeit_of(save, 0)) if save.is_rank_at_stake else 0


def _rank_cost(session: Session, save: Save) -> list[Phrase]:
    return [say("rank.forfeit", n=loss)] if (loss := _loss(session, save)) else []


def _forfeit(session: Session, save: Save) -> None:
    if _loss(session, save):
        session.records.forfeit(save, session.request.now)
        session.changed.add("records")
