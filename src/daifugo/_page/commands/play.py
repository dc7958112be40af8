"""The turns of the round on screen: the match's, or a practice round."""

from __future__ import annotations

from collections.abc import Iterable

from ..._values.moves import Move
from ..documents.fields import Data
from ..frames.frame import frames_after, make_moves
from ..frames.moves import describe_events, texts
from ..frames.turn import passes_unasked
from ..person import PERSON
from . import fairness, turns
from .daily import work_on_par
from .session import Session


def play(session: Session, moves: list[str]) -> Data:
    """The person's move, or all the moves of one choice. Either all are made, or none."""
    legal = turns.persons_moves(session.round, moves)
    return _make(session, session.practice.admit(legal) if session.practice else legal)


def advance(session: Session) -> Data:
    """One move that nobody taps for."""
    save, round_ = session.save, session.round
    is_watching = session.practice and session.practice.plays_itself
    if not is_watching and passes_unasked(round_.view(PERSON)):
        return play(session, ["pass"])
    if round_.is_over or (round_.turn == PERSON and not is_watching):
        return session.show_round()
    if session.practice:
        return _make(session, session.practice.cpus_moves())
    return _make(session, turns.cpus_moves(round_, save.level, save.cpu_seed))


def explain(session: Session, cards: list[str]) -> Data:
    return {"objection": turns.objection(session.round, cards)}


def hint(session: Session) -> Data:
    turns.check_turn(session.round)
    if session.practice:
        return session.practice.hint()
    fairness.take_hint(session)
    return turns.hint(session.round)


def log(session: Session, moves: int) -> Data:
    """The round after `moves` moves: a CPU's next one may be made but not yet shown."""
    round_ = session.round
    round_ = round_.rewound(min(moves, len(round_.moves)))
    view = round_.view(PERSON)
    events = describe_events(round_)
    return {"events": events, "played": texts(view.played), "hand": texts(view.hand)}


def _make(session: Session, moves: Iterable[Move]) -> Data:
    played = make_moves(session.round, moves)
    if not session.practice:
        session.changed.add("match")
        work_on_par(session.save)
        if session.save.match.is_over:
            session.records.add(session.save, session.request.now)
            session.changed.add("records")
    return session.show(frames_after(played, session.round, session.scoreboard))
