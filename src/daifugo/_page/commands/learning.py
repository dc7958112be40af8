"""Starting and leaving a practice round. Each kind's code loads only when it is wanted."""

from __future__ import annotations

from ..._values.errors import IllegalMove
from ..documents.fields import Data
from ..frames.frame import frames_from_deal
from .session import Session


def start_lesson(session: Session) -> Data:
    from .lesson import Lesson

    session.practice = Lesson()
    return session.show_round()


def finish_lesson(session: Session) -> Data:
    """The exchange that the lesson's round has earned."""
    from .lesson import Lesson

    if not (isinstance(session.practice, Lesson) and session.round.is_over):
        raise IllegalMove("round_not_over", "the lesson's round is not over")
    session.practice.exchange()
    return session.show_round(since=0)


def start_retry(session: Session, round: int, index: int, number: int) -> Data:
    """From before that move, in a round of the match under study."""
    from .retry import Retry

    session.practice = Retry(session.studied(), round, index, number)
    return session.show_round()


def leave_practice(session: Session) -> Data:
    """Back to the match. One that the person has yet to join is shown again from its deal."""
    if not session.is_match_new:
        return session.show_table()
    session.practice = None
    return session.show(frames_from_deal(session.round, session.scoreboard))
