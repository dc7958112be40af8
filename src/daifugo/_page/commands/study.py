"""Looking back at a match: its replay, and the coach's review."""

from __future__ import annotations

from ..._game.match import Match
from ..._values.errors import RecordError
from ..documents.fields import Data
from ..documents.links import read_link
from ..documents.save import deals_id
from ..frames.replay import Replay
from ..frames.review import Review
from .session import Session


def study(session: Session, source: Data) -> Data:
    """Open a result's `id`, a `file`, a link's `fragment`, or the rounds finished so far."""
    if "id" in source:
        _, match, _ = session.finished(source["id"])
    elif "file" in source or "fragment" in source:
        match = _watch(session, source)
    else:
        record = session.save.match.to_record()
        finished = record.moves[: len(session.save.match.round_scores)]
        match = Match.from_record(record._replace(moves=finished))
    session.replay, session.review = Replay(match), None
    return session.replay.outline()


def replay(session: Session, round: int, step: int, reveal: bool) -> Data:
    return _open_replay(session).frame(round, step, reveal)


def begin_review(session: Session, round: int) -> Data:
    replay = _open_replay(session)
    session.review = Review(replay.match.rounds[round])
    return session.review.head() | {"total": replay.turns(round)}


def continue_review(session: Session) -> Data:
    if session.review is None:
        raise _nothing_open()
    return session.review.go_on()


def _watch(session: Session, source: Data) -> Match:
    match = Match.from_json(source["file"]) if "file" in source else read_link(source["fragment"])
    assert isinstance(match, Match)
    # Watching would show the hidden hands of the match in progress.
    if session.save.is_on(match):
        raise RecordError("in_play", "the match in progress is on these deals")
    session.see(deals_id(match))
    return match


def _open_replay(session: Session) -> Replay:
    if session.replay is None:
        raise _nothing_open()
    return session.replay


def _nothing_open() -> RecordError:
    """For when the worker was restarted."""
    return RecordError("not_kept", "no match is open for study")
