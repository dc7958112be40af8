"""What the page sends along with every command, and the questions that a command may put."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..._values.errors import CodedError
from ..documents.save import day_at
from ..frames.phrase import Phrase


class Question(Exception):
    """The page puts it to the person, and sends the command again with the answer.

    A command must therefore ask before it changes anything.
    """

    def __init__(self, name: str, lines: list[Phrase]) -> None:
        self.name, self.lines = name, lines


@dataclass(frozen=True)
class Request:
    now: int = 0
    """In milliseconds, by the device's clock, which may be wrong."""
    entropy: str = "0"
    """Random hex digits, for any match that the command starts."""
    settings: str | None = None
    """The stored document. The page also changes it by itself, and so may another tab."""
    answers: dict[str, bool] = field(default_factory=dict)

    @property
    def today(self) -> str:
        return day_at(self.now)

    def agrees(self, name: str, *lines: Phrase) -> bool:
        """The person's answer. Its title and buttons are under "confirm.<name>"."""
        if name not in self.answers:
            raise Question(name, list(lines))
        return self.answers[name]

    def confirm(self, name: str, *lines: Phrase) -> None:
        """Go on only if the person agrees to these costs, or if there are none."""
        if lines and not self.agrees(name, *lines):
            raise CodedError("declined", "the person said no")
