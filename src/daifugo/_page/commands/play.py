"""The turns of the round on the table, whatever its activity."""

from __future__ import annotations

from .. import protocol
from ..activities import turns
from ..frames.objection import objection
from .session import Session


def show(session: Session) -> protocol.Frames:
    """What others have done since the last reply, or else the round as it stands."""
    return session.activity.show(session.viewer)


def play(session: Session, moves: list[str]) -> protocol.Frames:
    """A move, or all the moves of one choice. Either all are made, or none."""
    return session.activity.play(session.viewer, moves)


def advance(session: Session) -> protocol.Frames:
    """One move that nobody taps for."""
    return session.activity.advance(session.viewer)


def explain(session: Session, cards: list[str]) -> protocol.Explanation:
    return {"objection": objection(session.activity.round, session.viewer, cards)}


def hint(session: Session) -> protocol.Hint:
    turns.check_turn(session.activity.round, session.viewer)
    return session.activity.hint(session.viewer)


def log(session: Session, moves: int) -> protocol.Log:
    """The round after `moves` moves: a CPU's next one may be made but not yet shown."""
    return session.activity.log(session.viewer, moves)
