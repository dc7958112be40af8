"""Starting and leaving an activity beside the match. Each one's code loads when it is wanted."""

from __future__ import annotations

from ..._values.errors import IllegalMove
from .. import protocol
from ..activities.match import Playing
from ..frames.pictures import pictures_from_deal
from .session import Session
from .study import kept_replay


def start_lesson(session: Session) -> protocol.Frames:
    from ..activities.lesson import Lesson

    return session.enter(Lesson(session))


def finish_lesson(session: Session) -> protocol.Frames:
    """The exchange that the lesson's round has earned."""
    from ..activities.lesson import Lesson

    if not (isinstance(lesson := session.activity, Lesson) and lesson.round.is_over):
        raise IllegalMove("round_not_over", "the lesson's round is not over")
    lesson.exchange()
    return lesson.enter(session.viewer, "dealt", since=0)


def start_retry(
    session: Session, start: protocol.Moment, mode: protocol.RetryMode = "play"
) -> protocol.Frames:
    from ..activities.retry import Retry

    replay = kept_replay(session, start["result_id"]) if "result_id" in start else session.studied()
    return session.enter(Retry(session, replay, start, mode))


def leave(session: Session) -> protocol.Frames:
    """Back to the match. One that the person has yet to join is shown again from its deal."""
    save = session.store.save
    if not save.is_new:
        return session.put_on_table(save)
    playing = session.activity = Playing(session, save)
    pictures = pictures_from_deal(playing.round, playing.viewpoint(save.owner))
    return playing.frames(pictures, "dealt", is_opening=True)
