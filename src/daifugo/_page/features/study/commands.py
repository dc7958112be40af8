"""Opening a match for study, and going over it. The coach loads only when it is wanted."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ...._game.match import Match
from ...._values.errors import RecordError
from ...core.phrase import say
from ...core.registry import command
from ...core.session import Session
from ...core.settings import FACES
from ...table.activity import Activity
from ...table.protocol import Shown
from ...table.seats import PLAIN_SEAT, Seat, plain_table, reseated
from ...table.stage import REOPENING, Stage, own_screen
from ..daily import day_of
from ..friends import Played, read_link
from ..match import SHEET, Matches, Save, Seen, Sheet, deals_id, way
from ..records import Records, has_seen
from . import protocol
from .replay import Replay

if TYPE_CHECKING:
    from .review import Review

_EDITION = {"edition": [2, 0, 0, 0]}
"""Stored among a match's habits, in their shape. Raising it has every kept match counted again."""


class Study:
    def __init__(self) -> None:
        self.replay: Replay | None = None
        self.review: Review | None = None
        """Of the match under study."""
        self.grading: Review | None = None
        """Of a kept match, for the records."""
        self.ungradable: set[str] = set()
        """The results whose match is damaged, or had no free decision."""

    @property
    def opened(self) -> Replay:
        if self.replay is None:  # The worker was restarted.
            raise RecordError("not_kept", "no match is open for study")
        return self.replay


@SHEET.listen
def _offer_review(session: Session, save: Save, sheet: Sheet) -> None:
    sheet["asides" if save.match.is_over else "exits"].insert(0, way("review", "review.title"))


@REOPENING.listen
def _reopen(session: Session, words: list[str]) -> Activity | None:
    match words:
        case ["retry", key, round_, index, "play" | "ask" | "answer" as mode]:
            start: protocol.Moment = {"result_id": key, "round": int(round_), "index": int(index)}
            return _retry(session, start, mode)
    return None


@command()
def study(session: Session, source: protocol.Source) -> protocol.Outline:
    if "id" in source:
        replay = _kept_replay(session, source["id"])
    elif source:
        replay = _watch(session, source)
    else:
        save = session[Matches].save
        record, is_over = save.match.to_record(), save.match.is_over
        finished = record._replace(moves=record.moves[: len(save.match.round_scores)])
        key = session[Records].result_of(save).id if is_over else None
        replay = Replay(
            replace(save, match=Match.from_record(finished)), session.settings.room, key
        )
    session[Study].replay = replay
    return replay.outline(may_retry=session[Stage].may_step_aside)


@command()
def replay(session: Session, round: int, step: int, reveal: bool) -> protocol.ReplayStep:
    return session[Study].opened.frame(round, step, reveal)


@command()
def link_to_replay(session: Session) -> protocol.SentReplay:
    return {"fragment": session[Study].opened.link(session.settings.name)}


@command()
def continue_review(session: Session, round: int | None = None) -> protocol.ReviewProgress:
    """One step towards the report on a round, or without one, on the round that cost most."""
    replay, review = session[Study].opened, session[Study].review
    if not (review and review.match is replay.match):
        review = session[Study].review = _review_of(replay.match, replay.viewer, replay.result_id)
    wanted = (review.suspects() or [0]) if round is None else [round]
    _step(session, review, wanted)
    return {
        "round": review.costliest(wanted) if wanted[1:] else wanted[0],
        "progress": sum(map(review.progress, wanted)) / len(wanted),
        "is_done": review.is_done,
        "accuracy": review.accuracy,
    }


@command()
def report(session: Session, round: int) -> protocol.Report:
    """Once its progress is 1."""
    if not (review := session[Study].review):
        raise RecordError("not_kept", "no review has begun")
    return review.report(round)


@command()
def start_retry(
    session: Session, start: protocol.Moment, mode: protocol.RetryMode = "play"
) -> Shown:
    return session[Stage].step_aside(_retry(session, start, mode))


@command(own_screen)
def play_on(session: Session) -> Shown:
    """From the answer to a retry's question."""
    from .retry import Retry

    if isinstance(retry := session[Stage].activity, Retry):
        retry.put_question_away()
    return session[Stage].show()


@command()
def grade_records(session: Session) -> protocol.Grading:
    """One step through the latest kept match that is yet to be graded, and how many are left."""
    if left := _ungraded(session):
        review = session[Study].grading
        try:
            if not review or review.is_done or review.result_id != left[-1]:
                _, save = session[Records].replay(left[-1])
                review = session[Study].grading = _review_of(save.match, save.owner, left[-1])
            _step(session, review)
        except RecordError:  # Opening its replay will say what is wrong with it.
            session[Study].ungradable.add(left[-1])
    return {"left": len(_ungraded(session)), "is_news": len(_ungraded(session)) < len(left)}


@command()
def find_habit(session: Session) -> protocol.HabitSearch:
    """One step at a time, until the coach has gone over the recent matches."""
    from .habit import RECENT, describe_habit

    recent = list(session[Records].replays())[-RECENT:]
    if set(recent) & set(_ungraded(session)):
        grade_records(session)
        return {"is_done": False, "habit": None}
    return {"is_done": True, "habit": describe_habit(session[Records])}


def _kept_replay(session: Session, key: str) -> Replay:
    return Replay(session[Records].replay(key)[1], session.settings.room, key)


def _retry(session: Session, start: protocol.Moment, mode: protocol.RetryMode) -> Activity:
    from .retry import Retry

    is_kept = "result_id" in start
    replay = _kept_replay(session, start["result_id"]) if is_kept else session[Study].opened
    return Retry(session, replay, start, mode)


def _ungraded(session: Session) -> list[str]:
    return [
        key
        for key, (result, kept) in session[Records].replays().items()
        if (result.accuracy is None or not _EDITION.items() <= (kept.habits or {}).items())
        and key not in session[Study].ungradable
    ]


def _review_of(match: Match, viewer: int, result_id: str | None) -> Review:
    from .review import Review

    return Review(match, viewer, result_id)


def _step(session: Session, review: Review, rounds: Sequence[int] = ()) -> None:
    """A review of one of the person's results ends by storing its accuracy and its habits."""
    if review.is_done:
        return
    review.step(rounds)
    if not (review.is_done and review.result_id):
        return
    if review.accuracy is None:
        session[Study].ungradable.add(review.result_id)
    else:
        session[Records].grade(review.result_id, review.accuracy, review.habits | _EDITION)


def _watch(session: Session, source: protocol.Source) -> Replay:
    """A match from a file or a link. Its deals count as seen from now on."""
    if "file" in source:
        match, name = Match.from_json(source["file"]), ""
    else:
        played = read_link(source["fragment"])
        assert isinstance(played, Played)
        match, name = played
    # Watching would show the hidden hands of the match in progress.
    if session[Matches].open_on(match):
        raise RecordError("in_play", "the match in progress is on these deals")
    if not has_seen(session, match):
        day = day_of(match, session.request.now)
        line = say("confirm.spoil.daily", day=day) if day else say("confirm.spoil.text")
        session.request.confirm("spoil", line)
        session[Seen].add(deals_id(match))
    # A file or a link does not say who its CPUs were.
    seats, moves = plain_table(match.rules.seats, session.settings.level), match.to_record().moves
    if all(kept.moves != moves for _, kept in session[Records].replays().values()):
        face = next(face for face in FACES if face != session.settings.choices["face"])
        seats = reseated(seats, PLAIN_SEAT, Seat("guest", name, face))
    save = Save(id="", match=match, seats=seats, cpu_seed=0)
    return Replay(save, session.settings.room, viewer=PLAIN_SEAT)
