"""Opening, starting and dealing the match in progress."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from ..._game.record import load_json
from ..._rules import Rules
from ..._values.errors import RecordError
from ..documents.backup import MAX_DOCUMENT_BYTES, read_table_settings
from ..documents.fields import Data, read_level
from ..documents.links import Challenge, read_link
from ..documents.progress import Progress
from ..documents.records import Records
from ..documents.save import Save, day_at, deals_id, match_id
from ..documents.seen import Seen
from ..frames.rules import catalogue
from .session import Session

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
        session.damaged = session.records.damaged
    session.seen = load("seen", Seen.from_data) or Seen()
    session.progress = load("puzzles", Progress.from_data) or Progress()
    chosen = attempt("settings", lambda: read_table_settings(settings)) or (Rules(), "normal")
    save = load("match", Save.from_data)
    if save:
        session.save = save
    else:
        _begin(session, Save.shuffled(*chosen, entropy))
    return {"catalogue": catalogue(), "unreadable": unreadable} | session.show_table()


def stake(session: Session, now: int) -> Data:
    """Asked afresh, since the match may have ended in a move that is not yet shown."""
    save = session.save
    return {"stake": save.stake, "is_today": save.day == day_at(now) and not save.match.is_over}


def start(session: Session, settings: Data, entropy: str) -> Data:
    return _begin(session, Save.shuffled(*read_table_settings(settings), entropy))


def start_daily(session: Session, settings: Data, entropy: str, now: int) -> Data:
    return _begin(session, Save.of_the_day(read_level(settings), entropy, now))


def start_challenge(session: Session, fragment: str, entropy: str) -> Data:
    challenge = read_link(fragment)
    assert isinstance(challenge, Challenge)
    return _begin(session, Save(id=match_id(entropy), **challenge._asdict()))


def next_round(session: Session) -> Data:
    session.save.match.next_round()
    session.changed.add("match")
    return session.show_table(since=0)


def _begin(session: Session, save: Save) -> Data:
    save.counted = not session.has_seen(save.match)
    session.see(deals_id(save.match))
    session.save = save
    session.changed.add("match")
    return session.show_table()
