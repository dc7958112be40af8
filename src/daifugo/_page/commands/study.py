"""Looking back at a match: its replay, and the coach's review."""

from __future__ import annotations

from ..._game.match import Match
from ..._values.errors import RecordError
from ..documents.fields import Data
from ..documents.links import Played, read_link
from ..documents.save import deals_id
from ..frames.replay import Cpus, Replay
from .session import Session


def study(session: Session, source: Data) -> Data:
    """Open a result's `id`, a `file`, a link's `fragment`, or the rounds finished so far."""
    # A file or a link does not say who its CPUs were.
    cpus = Cpus(session.save.level, session.save.cpu_seed)
    name = None
    if "id" in source:
        result, match, seed = session.finished(source["id"])
        cpus = Cpus(result.level, seed)
    elif "file" in source or "fragment" in source:
        match, name = _watch(session, source)
    else:
        record = session.save.match.to_record()
        finished = record.moves[: len(session.save.match.round_scores)]
        match = Match.from_record(record._replace(moves=finished))
    session.replay, session.review = Replay(match, cpus), None
    return session.replay.outline() | {"name": name}


def replay(session: Session, round: int, step: int, reveal: bool) -> Data:
    return session.studied().frame(round, step, reveal)


def continue_review(session: Session, round: int) -> Data:
    from ..frames.review import Review

    review = session.review = session.review or Review(session.studied().match)
    review.step(round)
    progress = review.progress(round)
    return {"progress": progress, "is_done": review.is_done, "accuracy": review.accuracy}


def report(session: Session, round: int) -> Data:
    """Once its progress is 1."""
    if session.review is None:
        raise RecordError("not_kept", "no review has begun")
    return session.review.report(round)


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
    session.see(deals_id(match))
    moves = match.to_record().moves
    kept = session.records.replays().values()
    is_own = any(replay.match.get("moves") == moves for _, replay in kept)
    return match, None if is_own else played.name
