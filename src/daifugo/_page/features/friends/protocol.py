"""Links, and friends' results."""

from typing import Literal, TypedDict

from ...core.protocol import Phrase
from ...table import protocol as table_protocol
from ...table.protocol import Placing


class Person(TypedDict):
    name: str
    total: int
    level: str
    hinted: bool
    counted: bool
    place: int | None
    """Null for a score that does not count."""
    rounds: list[Placing]
    """Empty where only the total is known."""
    is_own: bool
    tags: list[Phrase]


class Friends(TypedDict):
    people: list[Person]
    level: str
    is_over: bool
    """Whether the match is, so that the table can be sent on."""


class Challenge(TypedDict):
    """A table of results, and the link that carries it on."""

    people: list[Person]
    level: str
    challenge: str
    about: list[Phrase]
    message: Phrase
    """What the friend reads above the link."""


class Shared(Challenge):
    file: str
    replay: str
    is_first_try: bool


class Fragment(TypedDict):
    fragment: str


class NoLink(TypedDict):
    kind: Literal["none"]


class DailyLink(TypedDict):
    kind: Literal["daily"]


class ReplayLink(Fragment):
    kind: Literal["replay"]


class JoinLink(Fragment):
    kind: Literal["join"]


class RulesLink(TypedDict):
    kind: Literal["rules"]
    rules: table_protocol.Rules
    costs: list[Phrase]
    keeps: bool
    """Whether the switch that makes them the usual rules starts on."""


class ChallengeLink(Challenge):
    kind: Literal["challenge"]
    fragment: str
    offer: Literal["in_play", "played", "challenge"]
    lines: list[Phrase]
    """What the person would be accepting."""
    rules: table_protocol.Rules


Link = NoLink | DailyLink | JoinLink | ReplayLink | RulesLink | ChallengeLink
