"""成り上がり道中, and the rivals."""

from __future__ import annotations

from typing import Literal, TypedDict

from .envelope import Phrase
from .rules import Rules, Title


class Star(TypedDict):
    goal: Phrase
    is_earned: bool
    is_new: bool
    """Whether the match that has just ended was the first to earn it."""


class Opponent(TypedDict):
    character: str
    level: str
    style: str | None


class Stop(TypedDict):
    """A table of the journey. Its words are under "journey.table.<id>"."""

    id: str
    state: Literal["closed", "open", "begun"]
    host: str
    rivals: list[Opponent]
    rules: Rules
    brings: list[str]
    opens_as: Title | None
    stars: list[Star]


class Prize(TypedDict):
    setting: str
    value: str
    stars: int
    is_earned: bool


class Journey(TypedDict):
    stops: list[Stop]
    at: int
    """The first that is not cleared, or else their number."""
    title: Title
    """What the person has risen to."""
    stars: int
    prizes: list[Prize]


class Outcome(TypedDict):
    """How a table of the journey has ended."""

    table: str
    is_cleared: bool
    speaker: str
    """The rival who has the last word."""
    stars: list[Star]
    prizes: list[Prize]
    """Those that it has earned."""


class Rival(TypedDict):
    character: str
    style: str
    is_met: bool
    found_at: str
    """The first table of the journey where it sits."""
    wins: int
    losses: int
    recent: list[bool]
    """Whether the person ended above it, the latest last."""
    level: str | None
    """Set if it is in the line-up to begin with."""


class Rivals(TypedDict):
    rivals: list[Rival]
    rules: Rules
