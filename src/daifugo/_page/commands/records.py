"""The records, and their backup."""

from __future__ import annotations

from ..documents.backup import Backup, settings_in
from ..documents.fields import Data
from ..documents.progress import Progress
from ..documents.records import Records
from ..documents.rule_sets import merge_rule_sets
from ..documents.save import deals_id
from ..frames.figures import summarize
from .session import Session


def records(session: Session) -> Data:
    return summarize(session.records)


def reset_records(session: Session) -> Data:
    session.records = Records()
    session.changed.add("records")
    return summarize(session.records)


def export_backup(session: Session, settings: Data) -> Data:
    backup = Backup(settings, session.records, session.seen, session.progress, session.friends)
    return {"text": backup.to_text()}


def check_backup(session: Session, text: str, rule_sets: list[object] | None = None) -> Data:
    """The file's settings, for the page to check, and what it would add to `rule_sets`."""
    settings = settings_in(text)
    merged = merge_rule_sets(rule_sets or [], settings.pop("rule_sets", None))
    return {"settings": settings, "rule_sets": merged}


def import_backup(session: Session, text: str, now: int) -> Data:
    backup = Backup.from_text(text)
    added = session.records.merge(backup.records, now)
    session.damaged = backup.records.damaged + backup.friends.damaged
    session.seen = session.seen.plus(backup.seen.deals)
    session.changed.update(("records", "seen"))
    puzzles = session.progress.merge(backup.progress)
    if backup.progress != Progress():
        session.changed.add("puzzles")
    if backup.friends.tables:
        session.friends.merge(backup.friends)
        session.changed.add("friends")
    for save in (session.save, *session.waiting):
        if not save.match.is_over and session.records.first_on(deals_id(save.match)):
            save.counted = False
            session.changed.add("match")
    return {"added": added, "damaged": len(session.damaged), "puzzles": puzzles}
