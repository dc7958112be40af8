"""Starting and leaving a practice round. Each kind's code loads only when it is wanted."""

from __future__ import annotations

from ..._values.errors import IllegalMove
from ..documents.fields import Data
from .session import Session


def start_lesson(session: Session) -> Data:
    from .lesson import Lesson

    save = session.save
    session.practice = Lesson(is_match_new=not (save.stake or save.match.is_over))
    return session.show_round()


def finish_lesson(session: Session) -> Data:
    """The exchange that the lesson's round has earned."""
    from .lesson import Lesson

    if not (isinstance(session.practice, Lesson) and session.round.is_over):
        raise IllegalMove("round_not_over", "the lesson's round is not over")
    session.practice.exchange()
    return session.show_round(since=0)


def leave_practice(session: Session) -> Data:
    return session.show_table()
