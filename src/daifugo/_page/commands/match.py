"""Opening, starting and dealing the match in progress, and taking up one that waits."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from ..._game.record import load_json
from ..._rules import Rules
from ..._values.errors import RecordError
from ..documents.backup import MAX_DOCUMENT_BYTES, read_table_settings
from ..documents.fields import Data, read, read_level
from ..documents.friends import Entry, Friends
from ..documents.links import Challenge, read_link
from ..documents.progress import Progress
from ..documents.records import Records
from ..documents.save import Save, day_at, deals_id, deals_of_the_day, match_id
from ..documents.seen import Seen
from ..frames.days import streaks
from ..frames.match import describe_waiting
from ..frames.rank import describe_rank
from ..frames.rules import catalogue
from .session import Session

T = TypeVar("T")
MOST_WAITING = 10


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
        session.damaged = session.records.damaged
    session.seen = load("seen", Seen.from_data) or Seen()
    session.progress = load("puzzles", Progress.from_data) or Progress()
    chosen = attempt("settings", lambda: read_table_settings(settings)) or (Rules(), "normal")
    session.friends = load("friends", Friends.from_data) or Friends()
    if not load("match", lambda data: _read_matches(session, data)):
        _begin(session, Save.shuffled(*chosen, entropy))
    return {"catalogue": catalogue(), "unreadable": unreadable} | session.show_table()


def lobby(session: Session, now: int) -> Data:
    """What the menu says. Asked afresh, since a move that is not yet shown may have changed it."""
    today, days, save = day_at(now), session.records.days(), session.save
    daily = "done" if today in days else "new"
    for each in (save, *session.waiting):
        if each.day == today and not each.match.is_over:
            daily = "playing" if each is save else "waiting"
    return {
        "stake": save.stake,
        "today": today,
        "daily": daily,
        "streak": streaks(days, today)["streak"],
        "rank": describe_rank(session.records)["rank"],
        "waiting": [describe_waiting(each) for each in session.waiting],
    }


def show(session: Session) -> Data:
    """The round on screen again, after something has changed around it."""
    return session.show_round()


def start(session: Session, settings: Data, entropy: str) -> Data:
    return _begin(session, Save.shuffled(*read_table_settings(settings), entropy))


def start_daily(session: Session, settings: Data, entropy: str, now: int) -> Data:
    return _switch(session, Save.of_the_day(read_level(settings), entropy, now))


def start_challenge(session: Session, fragment: str, entropy: str, now: int) -> Data:
    challenge = read_link(fragment)
    assert isinstance(challenge, Challenge)
    match, level, cpu_seed, people = challenge
    save = Save(id=match_id(entropy), match=match, level=level, cpu_seed=cpu_seed)
    save.target = people[0].total
    session.friends.add(match, people)
    session.changed.add("friends")
    # Taking a friend's link to today's deals must not cost the day.
    if deals_id(match) == deals_of_the_day(today := day_at(now)) and match.rules == Rules():
        save.day = today
    return _switch(session, save)


def take_up(session: Session, match_id: str) -> Data:
    """Go back to a match that waits."""
    save = next((save for save in session.waiting if save.id == match_id), session.save)
    return _switch(session, save)


def next_round(session: Session) -> Data:
    session.save.match.next_round()
    session.changed.add("match")
    return session.show_table(since=0)


def _read_matches(session: Session, data: object) -> Save:
    """A damaged match among those that wait costs only itself."""
    session.save, session.waiting = Save.from_data(data), []
    assert isinstance(data, dict)
    for each in (read(data, "waiting", list) if "waiting" in data else [])[-MOST_WAITING:]:
        try:
            session.waiting.append(Save.from_data(each))
        except RecordError:
            session.damaged.append(each)
            session.changed.add("match")
    for save in (session.save, *session.waiting):
        if save.target is not None and not session.friends.table_for(save.match):
            session.friends.add(save.match, [Entry.of_total(save.level, save.target)])
    return session.save


def _switch(session: Session, wanted: Save) -> Data:
    """Bring these deals to the table, from where they were left if they were. The match waits."""
    current, begun = session.save, session.open_on(wanted.match)
    if begun is current or wanted is current:
        return session.show_table() | {"is_resumed": True}
    # Of the matches that the person has not moved in, one is enough to go back to.
    waiting = [each for each in session.waiting if each is not begun]
    if not current.match.is_over:
        waiting = [*(each for each in waiting if each.stake or current.stake), current]
    if len(waiting) > MOST_WAITING:
        raise RecordError("too_many_waiting", "too many matches are waiting", n=MOST_WAITING)
    session.waiting = waiting
    if not begun:
        return _begin(session, wanted)
    session.save = begun
    session.changed.add("match")
    return session.show_table() | {"is_resumed": True}


def _begin(session: Session, save: Save) -> Data:
    save.counted = not session.has_seen(save.match)
    session.see(deals_id(save.match))
    session.save = save
    session.changed.add("match")
    return session.show_table()
