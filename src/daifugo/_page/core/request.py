"""What the page sends with each command, and the questions that a command may put."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone

from ..._values.errors import CodedError
from . import protocol
from .phrase import say

_JAPAN = timezone(timedelta(hours=9))


class Question(Exception):
    """The page puts it to the person, and sends the command again with the answer.

    A command must therefore ask before it changes anything.
    """

    def __init__(self, asked: protocol.Question) -> None:
        self.asked = asked


@dataclass(frozen=True)
class Request:
    now: int = 0
    """In milliseconds, by the device's clock, which may be wrong."""
    entropy: str = "0"
    """Random hex digits, for any match that the command starts."""
    answers: dict[str, bool] = field(default_factory=dict)

    @property
    def today(self) -> str:
        return day_at(self.now)

    def agrees(self, name: str, *lines: protocol.Phrase, setting: str | None = None) -> bool:
        """The person's answer. Without `lines`, the question's text is "confirm.<name>.text"."""
        if name not in self.answers:
            told = [*lines] or [say(f"confirm.{name}.text")]
            raise Question({"name": name, "lines": told, "setting": setting})
        return self.answers[name]

    def confirm(self, name: str, *lines: protocol.Phrase, setting: str | None = None) -> None:
        """Go on only if the person agrees."""
        if not self.agrees(name, *lines, setting=setting):
            raise CodedError("declined", "the person said no")


def day_at(now: int) -> str:
    """The date in Japan."""
    return datetime.fromtimestamp(now // 1000, _JAPAN).date().isoformat()
