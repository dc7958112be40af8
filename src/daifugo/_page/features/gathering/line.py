"""One end of a channel. Nothing that arrives is trusted: its size, rate and shape are checked."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from ...._game.record import load_json, malformed
from ...core.fields import dumps
from . import protocol
from .shapes import faults

In = TypeVar("In")
Out = TypeVar("Out")

PULSE_MS = 1500
"""An empty line goes out when nothing else has for this long."""
QUIET_MS = 6000
"""The other phone then counts as away."""
LONGEST_PIECE = 16_000
"""What every browser's channel carries at once."""
_BURST_SECONDS = 5


class Limits(NamedTuple):
    kind: Any
    size: int
    """Of one message, in characters."""
    rate: int
    """Pieces and messages in a second."""


FROM_GUEST = Limits(protocol.FromGuest, 1000, 30)
FROM_HOST = Limits(protocol.FromHost, 1_000_000, 100)
"""A long suit and two jokers make over a thousand legal moves."""


class Line(Generic[In, Out]):
    """A message is JSON and a newline, in as many pieces as it takes. Times are in milliseconds."""

    def __init__(self, limits: Limits, now: int) -> None:
        self._limits = limits
        self._now = self._heard = self._spoke = now
        self._allowance: float = limits.rate * _BURST_SECONDS
        self._partial = self._unsent = ""

    @property
    def silence(self) -> int:
        return self._now - self._heard

    @property
    def is_quiet(self) -> bool:
        return self.silence >= QUIET_MS

    def tick(self, now: int, slept: int) -> None:
        """What was sent during a sleep or a silence comes all at once, and is no flood."""
        rate = self._limits.rate
        earned = rate * (now - self._now + slept) / 1000
        room = earned if slept or self.is_quiet else rate * _BURST_SECONDS - self._allowance
        self._now, self._allowance = now, self._allowance + max(0, min(earned, room))

    def send(self, message: Out) -> None:
        self._unsent += dumps(message) + "\n"

    def flush(self) -> list[str]:
        text = self._unsent or "\n" * (self._now - self._spoke >= PULSE_MS)
        self._unsent, self._spoke = "", self._now if text else self._spoke
        return [text[at : at + LONGEST_PIECE] for at in range(0, len(text), LONGEST_PIECE)]

    def receive(self, piece: str) -> Iterator[In]:
        """The messages that it completes. After a `RecordError` the line is of no more use."""
        self.charge(1)
        self._heard = self._now
        *texts, self._partial = (self._partial + piece).split("\n")
        if len(piece) > LONGEST_PIECE or len(self._partial) > self._limits.size:
            raise malformed("message", "it is too long")
        for text in filter(None, texts):
            self.charge(1 + len(text) // LONGEST_PIECE)
            message: Any = load_json(text, self._limits.size)
            if fault := next(faults(message, self._limits.kind, "it"), None):
                raise malformed("message", fault)
            yield message

    def charge(self, cost: int) -> None:
        self._allowance -= cost
        if self._allowance < 0:
            raise malformed("message", "they come too fast")
