"""What the menu offers."""

from __future__ import annotations

from .. import protocol
from ..documents.save import Save, deals_of_the_day
from ..documents.store import Store
from ..frames.days import in_a_row, streaks
from ..frames.phrase import say
from ..frames.rank import rank_at, rating_of
from ..frames.sheet import occasion_of
from .session import Session


def menu(session: Session) -> protocol.Menu:
    """Asked afresh, since a move that is not yet shown may have changed it."""
    store, today = session.store, session.request.today
    if session.is_gathered:
        return {"items": [*map(_item, ("gather", "log", "guide", "options", "stand_up"))]}
    waiting = [_waiting(store, save, today) for save in store.waiting[::-1] if save.day != today]
    has_friends = session.activity.id == store.save.id and store.rivals_of(store.save)
    friends = [_item("friends", say("menu.friends.about"))] if has_friends else []
    rank = say("rank.name", standing=rank_at(rating_of(store.records)))
    stars = say("journey.badge", n=len(store.journey.stars)) if store.journey.stars else None
    return {
        "items": [
            _daily(store, today),
            *waiting,
            *friends,
            {**_item("journey", say("menu.journey.about")), "badge": stars},
            *map(_item, ("gather", "rivals", "new_match", "puzzles", "log")),
            {**_item("records"), "badge": rank},
            *map(_item, ("lesson", "guide", "link", "options")),
        ]
    }


def _item(option: str, *about: protocol.Phrase) -> protocol.MenuItem:
    return {"option": option, "action": option, "about": [*about], "badge": None, "match_id": None}


def _daily(store: Store, today: str) -> protocol.MenuItem:
    days, is_spent = store.records.days(), deals_of_the_day(today) in store.seen.deals
    state = "done" if today in days else "spent" if is_spent else "new"
    for save in store.saves:
        if save.day == today and not save.match.is_over:
            state = "playing" if save is store.save else "waiting"
    return {
        **_item("daily", say(f"menu.daily.{state}", day=today)),
        "action": "calendar" if state == "done" else "daily",
        "badge": next(iter(in_a_row(streaks(days, today, store.begun_days()).current)), None),
    }


def _waiting(store: Store, save: Save, today: str) -> protocol.MenuItem:
    match = save.match
    kind, *_ = occasion_of(store, save, today) or [say("menu.resume.usual")]
    stage = say("table.round", round=len(match.rounds), rounds=match.rules.total_rounds)
    total = say("table.points", n=match.scores[save.owner])
    return {**_item("resume", kind, stage, total), "match_id": save.id}
