"""Opening, starting and dealing the match in progress."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from ..._game.record import load_json
from ..._rules import Rules
from ..._values.errors import RecordError
from ..documents.backup import MAX_DOCUMENT_BYTES, read_table_settings
from ..documents.fields import Data, read_level
from ..documents.friends import Entry, Friends
from ..documents.links import Challenge, read_link
from ..documents.progress import Progress
from ..documents.records import Records
from ..documents.save import SAVE, Save, day_at, day_of, deals_of_the_day, match_id
from ..documents.seen import Seen
from ..frames.days import streaks
from ..frames.rank import describe_rank
from ..frames.rules import catalogue
from .session import Session
from .waiting import read_waiting, switch

T = TypeVar("T")


def resume(session: Session, stored: dict[str, str | None], settings: Data, entropy: str) -> Data:
    """Resume from storage. Whatever cannot be read is named, for the page to keep aside."""
    unreadable: dict[str, str] = {}

    def attempt(name: str, reader: Callable[[], T]) -> T | None:
        try:
            return reader()
        except RecordError as error:
            unreadable[name] = error.reason
            return None

    def load(name: str, reader: Callable[[object], T]) -> T | None:
        if (text := stored.get(name)) is None:
            return None
        return attempt(name, lambda: reader(load_json(text, MAX_DOCUMENT_BYTES)))

    session.records = load("records", Records.from_data) or Records()
    if session.records.is_migrated or session.records.damaged:
        session.changed.add("records")
        session.damaged += session.records.damaged
    session.seen = load("seen", Seen.from_data) or Seen()
    session.progress = load("puzzles", Progress.from_data) or Progress()
    chosen = attempt("settings", lambda: read_table_settings(settings)) or (Rules(), "normal")
    session.friends = load("friends", Friends.from_data) or Friends()
    if session.friends.damaged:
        session.changed.add("friends")
        session.damaged += session.friends.damaged
    if not load("match", lambda data: _read_matches(session, data)):
        session.begin(Save.shuffled(*chosen, entropy))
    return {"catalogue": catalogue(), "unreadable": unreadable} | session.show_table()


def lobby(session: Session, now: int) -> Data:
    """What the menu says. Asked afresh, since a move that is not yet shown may have changed it."""
    today, days, save = day_at(now), session.records.days(), session.save
    is_spent = deals_of_the_day(today) in session.seen.deals
    daily = "done" if today in days else "spent" if is_spent else "new"
    for each in (save, *session.waiting):
        if each.day == today and not each.match.is_over:
            daily = "playing" if each is save else "waiting"
    return {
        "stake": save.stake,
        "has_moved": save.has_moved,
        "today": today,
        "daily": daily,
        "streak": streaks(days, today)["streak"],
        "rank": describe_rank(session.records)["rank"],
        "waiting": session.describe_waiting(),
    }


def show(session: Session) -> Data:
    """The round on screen again, after something has changed around it."""
    return session.show_round()


def start(session: Session, settings: Data, entropy: str) -> Data:
    return session.begin(Save.shuffled(*read_table_settings(settings), entropy))


def start_daily(session: Session, settings: Data, entropy: str, now: int) -> Data:
    return switch(session, Save.of_the_day(read_level(settings), entropy, now))


def change_level(session: Session, level: str) -> Data:
    """The day's deals again, against other CPUs. Before the first move, it costs no try."""
    save = session.save
    counted = save.counted and not save.has_moved
    level = read_level({"level": level})
    return session.put_on_table(
        replace(save, match=save.unplayed(), level=level, counted=counted, par=None)
    )


def start_challenge(session: Session, fragment: str, entropy: str, now: int) -> Data:
    challenge = read_link(fragment)
    assert isinstance(challenge, Challenge)
    match, level, cpu_seed, people = challenge
    save = Save(id=match_id(entropy), match=match, level=level, cpu_seed=cpu_seed)
    if day_of(match, now):  # Taking a friend's link to today's deals must not cost the day.
        save = Save.of_the_day(level, entropy, now)
    save.target = people[0].total
    session.friends.add(match, people)
    session.changed.add("friends")
    return switch(session, save)


def next_round(session: Session) -> Data:
    session.save.match.next_round()
    session.changed.add("match")
    return session.show_table(since=0)


def _read_matches(session: Session, data: object) -> Save:
    read_waiting(session, SAVE.check(data))  # First, so that they outlast a damaged match.
    session.save = Save.from_data(data)
    for save in (session.save, *session.waiting):
        # Version 1 kept only the total, and a table may have been pushed out since.
        if save.target is not None and not session.friends.table_for(save.match):
            session.friends.add(save.match, [Entry.of_total(save.level, save.target)])
    return session.save
