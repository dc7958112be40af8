"""The records, and their backup."""

from __future__ import annotations

from ..._values.errors import RecordError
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


def grade_records(session: Session) -> Data:
    """One step towards the accuracy of the latest kept match without one, and how many are left."""
    kept = session.records.replays().values()
    left = [result.id for result, _ in kept if result.accuracy is None]
    left = [key for key in left if key not in session.ungradable]
    return {"left": len(left) - _grade(session, left[-1]) if left else 0}


def _grade(session: Session, key: str) -> bool:
    """Returns whether it is through with that match."""
    from ..frames.review import Review

    try:
        review = session.grading.get(key) or Review(session.finished(key)[1])
    except RecordError:  # Opening its replay will say what is wrong with it.
        session.ungradable.add(key)
        return True
    review.step()
    session.grading = {} if review.is_done else {key: review}
    if review.accuracy is not None:
        session.records.grade(key, review.accuracy)
        session.changed.add("records")
    elif review.is_done:
        session.ungradable.add(key)
    return review.is_done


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
    session.damaged = backup.records.damaged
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
