"""Looking back at a match: its replay, and the coach's review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._game.match import Match
from ..._values.errors import RecordError
from .. import fairness, protocol
from ..documents.links import Played, read_link
from ..documents.settings import FACES
from ..frames.replay import Replay
from ..seats import PLAIN_SEAT, Seat, plain_table, reseated
from .session import Session

if TYPE_CHECKING:  # The coach loads only when it is wanted.
    from ..frames.review import Review

_EDITION = {"edition": [2, 0, 0, 0]}
"""Stored among a match's habits, in their shape. Raising it has every kept match counted again."""


def study(session: Session, source: protocol.Source) -> protocol.Outline:
    save = session.store.save
    if "file" in source or "fragment" in source:
        session.replay = _watch(session, source)
    elif kept := session.store.records.side_matches.get(source.get("id", "")):
        save = kept.opened()
        session.replay = Replay(save.match, save.seats, save.owner, save.cpu_seed)
    elif not source and session.phone and session.is_gathered:
        session.replay = session.phone.chair.replay
    elif "id" in source or (save.match.is_over and save.is_plain):
        session.replay = kept_replay(session, source.get("id"))
    else:
        record = save.match.to_record()
        finished = record._replace(moves=record.moves[: len(save.match.round_scores)])
        session.replay = Replay(Match.from_record(finished), save.seats, save.owner, save.cpu_seed)
    return session.studied().outline(may_retry=not session.is_gathered)


def kept_replay(session: Session, result_id: str | None) -> Replay:
    result, match, seed, _ = session.store.finished(result_id)
    return Replay(match, plain_table(match.rules.seats, result.level), PLAIN_SEAT, seed, result.id)


def replay(session: Session, round: int, step: int, reveal: bool) -> protocol.ReplayStep:
    return session.studied().frame(round, step, reveal)


def continue_review(session: Session, round: int) -> protocol.ReviewProgress:
    replay, review = session.studied(), session.review
    if not (review and review.match is replay.match):
        review = session.review = _review_of(replay.match, replay.viewer, replay.result_id)
    _step(session, review, round)
    progress = review.progress(round)
    return {"progress": progress, "is_done": review.is_done, "accuracy": review.accuracy}


def report(session: Session, round: int) -> protocol.Report:
    """Once its progress is 1."""
    if session.review is None:
        raise RecordError("not_kept", "no review has begun")
    return session.review.report(round)


def grade_records(session: Session) -> protocol.Grading:
    """One step through the latest kept match that is yet to be graded, and how many are left."""
    if left := ungraded(session):
        review = session.grading
        try:
            if not review or review.is_done or review.result_id != left[-1]:
                match = session.store.finished(left[-1]).match
                review = session.grading = _review_of(match, PLAIN_SEAT, left[-1])
            _step(session, review)
        except RecordError:  # Opening its replay will say what is wrong with it.
            session.ungradable.add(left[-1])
    return {"left": len(ungraded(session))}


def find_habit(session: Session) -> protocol.HabitSearch:
    """One step at a time, until the coach has gone over the recent matches."""
    from ..frames.habit import RECENT, describe_habit

    recent = list(session.store.records.replays())[-RECENT:]
    if set(recent) & set(ungraded(session)):
        grade_records(session)
        return {"is_done": False, "habit": None}
    return {"is_done": True, "habit": describe_habit(session.store.records)}


def ungraded(session: Session) -> list[str]:
    return [
        key
        for key, (result, kept) in session.store.records.replays().items()
        if (result.accuracy is None or not _are_current(kept.habits))
        and key not in session.ungradable
    ]


def _are_current(habits: dict[str, list[int]] | None) -> bool:
    return habits is not None and _EDITION.items() <= habits.items()


def _review_of(match: Match, viewer: int, result_id: str | None) -> Review:
    from ..frames.review import Review

    return Review(match, viewer, result_id)


def _step(session: Session, review: Review, round_: int = 0) -> None:
    """A review of one of the person's results ends by storing its accuracy and its habits."""
    if review.is_done:
        return
    review.step(round_)
    if not (review.is_done and review.result_id):
        return
    if review.accuracy is None:
        session.ungradable.add(review.result_id)
    else:
        session.store.records.grade(review.result_id, review.accuracy, review.habits | _EDITION)


def _watch(session: Session, source: protocol.Source) -> Replay:
    store, is_file = session.store, "file" in source
    played = (
        Played(Match.from_json(source["file"]), "") if is_file else read_link(source["fragment"])
    )
    assert isinstance(played, Played)
    match = played.match
    # Watching would show the hidden hands of the match in progress.
    if store.open_on(match):
        raise RecordError("in_play", "the match in progress is on these deals")
    fairness.watch(session, match)
    # A file or a link does not say who its CPUs were.
    seats, moves = plain_table(match.rules.seats, store.save.level), match.to_record().moves
    if all(kept.match.get("moves") != moves for _, kept in store.records.replays().values()):
        face = next(face for face in FACES if face != store.settings.choices["face"])
        seats = reseated(seats, PLAIN_SEAT, Seat("guest", played.name, face))
    return Replay(match, seats, PLAIN_SEAT, store.save.cpu_seed)
