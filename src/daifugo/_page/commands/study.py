"""Looking back at a match: its replay, and the coach's review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._game.match import Match
from ..._values.errors import RecordError
from ..documents.fields import Data
from ..documents.links import Played, read_link
from ..frames.replay import Cpus, Replay
from . import fairness
from .session import Session

if TYPE_CHECKING:  # The coach loads only when it is wanted.
    from ..frames.review import Review


def study(session: Session, source: Data) -> Data:
    """Open a result's `id`, a `file`, a link's `fragment`, or the rounds finished so far."""
    # A file or a link does not say who its CPUs were.
    cpus = Cpus(session.save.level, session.save.cpu_seed)
    name = result_id = None
    if "file" in source or "fragment" in source:
        match, name = _watch(session, source)
    elif "id" in source or session.save.match.is_over:
        result, match, seed, _ = session.finished(source.get("id"))
        cpus, result_id = Cpus(result.level, seed), result.id
    else:
        record = session.save.match.to_record()
        finished = record.moves[: len(session.save.match.round_scores)]
        match = Match.from_record(record._replace(moves=finished))
    session.replay = Replay(match, cpus, result_id)
    return session.replay.outline() | {"name": name}


def replay(session: Session, round: int, step: int, reveal: bool) -> Data:
    return session.studied().frame(round, step, reveal)


def continue_review(session: Session, round: int) -> Data:
    replay, review = session.studied(), session.review
    if not (review and review.match is replay.match):
        review = _begin_review(session, replay.match, replay.result_id)
    _step(session, review, round)
    progress = review.progress(round)
    return {"progress": progress, "is_done": review.is_done, "accuracy": review.accuracy}


def report(session: Session, round: int) -> Data:
    """Once its progress is 1."""
    if session.review is None:
        raise RecordError("not_kept", "no review has begun")
    return session.review.report(round)


def grade_records(session: Session) -> Data:
    """One step towards the accuracy of the latest kept match without one, and how many are left."""
    if left := _ungraded(session):
        review = session.review
        try:
            if not review or review.is_done or review.result_id != left[-1]:
                review = _begin_review(session, session.finished(left[-1]).match, left[-1])
            _step(session, review)
        except RecordError:  # Opening its replay will say what is wrong with it.
            session.ungradable.add(left[-1])
    return {"left": len(_ungraded(session))}


def _ungraded(session: Session) -> list[str]:
    kept = (result for result, _ in session.records.replays().values())
    return [each.id for each in kept if each.accuracy is None and each.id not in session.ungradable]


def _begin_review(session: Session, match: Match, result_id: str | None) -> Review:
    from ..frames.review import Review

    session.review = Review(match, result_id)
    return session.review


def _step(session: Session, review: Review, round_: int = 0) -> None:
    """A review of one of the person's results ends by storing its accuracy."""
    if review.is_done:
        return
    review.step(round_)
    if not (review.is_done and review.result_id):
        return
    if review.accuracy is None:
        session.ungradable.add(review.result_id)
    else:
        session.records.grade(review.result_id, review.accuracy)
        session.changed.add("records")


def _watch(session: Session, source: Data) -> tuple[Match, str | None]:
    """The match, and whose it is: None for the person's own, and "" for someone's unknown."""
    is_file = "file" in source
    played = (
        Played(Match.from_json(source["file"]), "") if is_file else read_link(source["fragment"])
    )
    assert isinstance(played, Played)
    match = played.match
    # Watching would show the hidden hands of the match in progress.
    if session.open_on(match):
        raise RecordError("in_play", "the match in progress is on these deals")
    fairness.watch(session, match)
    moves = match.to_record().moves
    kept = session.records.replays().values()
    is_own = any(replay.match.get("moves") == moves for _, replay in kept)
    return match, None if is_own else played.name
