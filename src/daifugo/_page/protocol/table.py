"""The table and its events, as one viewer sees them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypedDict

from .envelope import Phrase
from .rules import Rules, Title
from .turn import Move


class GameEvent(TypedDict):
    kind: str
    seat: int
    to: int | None
    rule: str | None
    cards: list[str]
    move: Move | None
    suits: str
    title: Title | None
    causes: list[str]
    """The switches that it shows at work."""
    wording: str
    """The key of its sentence, under `event`."""
    term: str
    """Its one word, as on a banner: a rule or a term."""
    is_news: bool
    """Whether the announcer tells it. The log tells all."""
    forced: bool
    """A discard of the rank that was named."""


class Who(TypedDict):
    kind: Literal["person", "guest", "cpu"]
    name: str
    character: str | None
    """Null for the face that the person here has chosen."""
    level: str | None


Fate = Literal["foul", "downfall"]


class Seat(TypedDict):
    who: Who
    count: int
    title: Title | None
    """From the last round."""
    earned: Title | None
    """From this round, once it has a place."""
    points: int
    passed: bool
    place: int | None
    fate: Fate | None
    is_close: bool
    """It is down to its last card or two."""
    is_threatened: bool
    """都落ち hangs over it, since another seat is close."""


class Mark(TypedDict):
    """Something in force for now. `name` is a rule or a term."""

    name: str
    suits: str


class Exchange(TypedDict):
    """The viewer's last trade before play. A swap of whole hands overtakes the exchange."""

    kind: Literal["exchange", "upheaval"]
    to: int
    """The other seat."""
    is_rich: bool
    gave: list[str]
    got: list[str]


class Laid(Move):
    seat: int


class Table(TypedDict):
    viewer: int
    round: int
    rounds: int
    rules: Rules
    turn: int | None
    direction: int
    """1 or -1."""
    revolution: bool
    jack_back: bool
    reversed: bool
    locked_suits: str
    number_lock: bool
    marks: list[Mark]
    seats: list[Seat]
    hand: list[str]
    received: list[str]
    """The cards in hand that came from other seats."""
    order: Sequence[str]
    """The ranks from the weakest to the strongest, as they stand now."""
    can_reverse: bool
    """Whether a rule in force can change the direction."""
    pile: list[Laid]
    exchange: Exchange | None


class Results(TypedDict):
    standings: Sequence[int]
    round_scores: Sequence[Sequence[int]]
    totals: list[int]


class Stake(TypedDict):
    """A place of `needs` or better in this round makes sure of `final` or better in the match."""

    final: int
    needs: int | None
    """Null once any place will do."""


class Story(TypedDict):
    """What a round means for its match."""

    stake: Stake | None
    """Only while the last round is in play."""
    notes: list[Phrase]
    """Whatever the table of points leaves unsaid."""


class Standings(TypedDict):
    table: Table
    results: Results | None
    story: Story | None


class Log(TypedDict):
    table: Table
    events: list[GameEvent]
    played: list[str]
    hand: list[str]
