"""成り上がり道中."""

from typing import Literal, TypedDict

from ...core.protocol import Phrase
from ...table import protocol as table_protocol
from ...table.protocol import Title
from ..match import SheetPart

StopState = Literal["closed", "open", "begun"]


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
    state: StopState
    host: str
    rivals: list[Opponent]
    rules: table_protocol.Rules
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


class Outcome(SheetPart):
    """How a table of the journey has ended."""

    is_cleared: bool
    speaker: str
    """The rival who has the last word."""
    stars: list[Star]
    prizes: list[Prize]
    """Those that it has earned."""
