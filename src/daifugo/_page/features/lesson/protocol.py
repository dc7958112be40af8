"""What the lesson adds to its frames."""

from typing import Literal

from ...table import protocol as table_protocol

LessonStage = Literal["task", "done", "rest"]


class Lesson(table_protocol.Activity):
    step: str
    stage: LessonStage
    """The person is to move, has moved, or is to read and go on."""
    progress: float
    """From 0 to 1."""
    cards: list[str]
    """The cards that a task asks for. None for a pass."""
    slip: Literal["cards", "pass"] | None
    """What the person has just tried in its place."""
    is_match_new: bool
    """Whether the person has yet to join the match that comes after."""
