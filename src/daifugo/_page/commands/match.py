"""Opening, starting and dealing the match in progress."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from ..._game.record import load_json, read_rules
from ..._rules import Rules
from ..._values.errors import RecordError
from ..documents.backup import MAX_DOCUMENT_BYTES
from ..documents.fields import Data, read_level
from ..documents.friends import Entry, Friends
from ..documents.links import Challenge, read_link
from ..documents.progress import Progress
from ..documents.records import Records
from ..documents.save import SAVE, Save, day_of, deals_of_the_day, match_id
from ..documents.seen import Seen
from ..frames.days import streaks
from ..frames.rank import describe_rank
from ..frames.rules import catalogue
from . import fairness
from .session import Session
from .waiting import read_waiting, switch

T = TypeVar("T")


def resume(session: Session, stored: dict[str, str | None]) -> Data:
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

    if session.settings.damaged:
        unreadable["settings"] = "malformed"
        session.change_settings(session.settings)
    session.records = load("records", Records.from_data) or Records()
    session.seen = load("seen", Seen.from_data) or Seen()
    session.progress = load("puzzles", Progress.from_data) or Progress()
    session.friends = load("friends", Friends.from_data) or Friends()
    session.waiting = []
    if session.records.is_migrated or session.records.damaged:
        session.changed.add("records")
    if session.progress.damaged:
        session.changed.add("puzzles")
    if session.friends.damaged:
        session.changed.add("friends")
    session.damaged += session.records.damaged + session.progress.damaged + session.friends.damaged
    is_resumed = bool(load("match", lambda data: _read_matches(session, data)))
    if not is_resumed:
        session.begin(_shuffled(session, session.settings.rules))
    opened = {"catalogue": catalogue(), "unreadable": unreadable, "is_resumed": is_resumed}
    return opened | session.show_table()


def lobby(session: Session) -> Data:
    """What the menu says. Asked afresh, since a move that is not yet shown may have changed it."""
    today, days, save = session.request.today, session.records.days(), session.save
    is_spent = deals_of_the_day(today) in session.seen.deals
    daily = "done" if today in days else "spent" if is_spent else "new"
    for each in (save, *session.waiting):
        if each.day == today and not each.match.is_over:
            daily = "playing" if each is save else "waiting"
    return {
        "stake": save.stake,
        "today": today,
        "daily": daily,
        "streak": streaks(days, today, session.begun_days())["streak"],
        "rank": describe_rank(session.records)["rank"],
        "waiting": session.describe_waiting(),
    }


def show(session: Session) -> Data:
    """The round on screen again, after something has changed around it."""
    return session.show_round()


def start(session: Session, rules: Data | None = None, are_usual: bool = False) -> Data:
    """Under the person's usual rules, or under these, which may become the usual ones."""
    chosen = session.settings.rules if rules is None else read_rules(rules)
    fairness.restart(session)
    if are_usual:
        session.change_settings(replace(session.settings, rules=chosen))
    return session.begin(_shuffled(session, chosen))


def start_daily(session: Session) -> Data:
    request = session.request
    return switch(session, Save.of_the_day(session.settings.level, request.entropy, request.today))


def change_level(session: Session, level: str) -> Data:
    """A new match under the same rules. Shared deals go on instead, until the person has moved."""
    save, settings = session.save, replace(session.settings, level=read_level({"level": level}))
    if save.stake == "try" and not save.has_moved:
        # Starting them again would show what other CPUs open with.
        save.cpus = 0 if save.match.round.moves else save.cpus
        save.level, save.par, save.masters_try = level, None, None
        session.change_settings(settings)
        return session.put_on_table(save) | {"is_resumed": True}
    fairness.restart(session)
    session.change_settings(settings)
    return session.begin(_shuffled(session, settings.rules if save.day else save.match.rules))


def start_challenge(session: Session, fragment: str) -> Data:
    challenge, entropy = read_link(fragment), session.request.entropy
    assert isinstance(challenge, Challenge)
    match, level, cpu_seed, people = challenge
    save = Save(id=match_id(entropy), match=match, level=level, cpu_seed=cpu_seed)
    if day := day_of(match, session.request.now):  # A friend's link must not cost that day.
        save = Save.of_the_day(level, entropy, day)
    save.target = people[0].total
    session.friends.add(match, people)
    session.changed.add("friends")
    return switch(session, save)


def next_round(session: Session) -> Data:
    session.save.match.next_round()
    session.changed.add("match")
    return session.show_table(since=0)


def _shuffled(session: Session, rules: Rules) -> Save:
    return Save.shuffled(rules, session.settings.level, session.request.entropy)


def _read_matches(session: Session, data: object) -> Save:
    read_waiting(session, SAVE.check(data))  # First, so that they outlast a damaged match.
    session.save = Save.from_data(data)
    for save in (session.save, *session.waiting):
        # Version 1 kept only the total, and a table may have been pushed out since.
        if save.target is not None and not session.friends.table_for(save.match):
            lost = Friends()
            lost.add(save.match, [Entry.of_total(save.level, save.target)])
            session.friends.take_in(lost)
    return session.save
