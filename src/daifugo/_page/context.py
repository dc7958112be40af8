"""What a command works with: the request that the page has sent, and the store."""

from __future__ import annotations

from dataclasses import dataclass, field

from .._values.errors import CodedError
from . import protocol
from .documents.save import day_at
from .documents.store import Store


class Question(Exception):
    """The page puts it to the person, and sends the command again with the answer.

    A command must therefore ask before it changes anything.
    """

    def __init__(self, name: str, lines: list[protocol.Phrase]) -> None:
        self.name, self.lines = name, lines


@dataclass(frozen=True)
class Request:
    now: int = 0
    """In milliseconds, by the device's clock, which may be wrong."""
    entropy: str = "0"
    """Random hex digits, for any match that the command starts."""
    answers: dict[str, bool] = field(default_factory=dict)
    seat: int | None = None
    """Whose command it is, unless it is the first person's here."""

    @property
    def today(self) -> str:
        return day_at(self.now)

    def agrees(self, name: str, *lines: protocol.Phrase) -> bool:
        """The person's answer. Its title and buttons are under "confirm.<name>"."""
        if name not in self.answers:
            raise Question(name, list(lines))
        return self.answers[name]

    def confirm(self, name: str, *lines: protocol.Phrase) -> None:
        """Go on only if the person agrees to these costs, or if there are none."""
        if lines and not self.agrees(name, *lines):
            raise CodedError("declined", "the person said no")


class Context:
    def __init__(self) -> None:
        self.store = Store()
        self.request = Request()
        self.notice: protocol.Notice | None = None
        """What the reply is to tell in passing."""
