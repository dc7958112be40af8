"""A table of several phones: the messages between them, and what each page is to do."""

from typing import Literal, TypedDict

from ...core.protocol import Phrase
from ...table import protocol as table_protocol
from ...table.protocol import Arrival, Frame
from ..match import SheetPart

Stamp = Literal["hello", "nice", "hurry", "ouch", "sorry", "thanks"]


class Hello(TypedDict):
    """The first message, and any change of name."""

    kind: Literal["hello"]
    key: str
    """Known only to this phone and the host. It wins the seat back."""
    name: str
    face: str


class Playing(TypedDict):
    kind: Literal["play"]
    moment: str
    """That of the frame on which the moves were chosen."""
    moves: list[str]


class Stamping(TypedDict):
    kind: Literal["stamp"]
    stamp: Stamp


class Ready(TypedDict):
    """For the next deal."""

    kind: Literal["ready"]


class Bye(TypedDict):
    kind: Literal["bye"]


class Setup(TypedDict):
    """Of the next match."""

    kind: Literal["setup"]
    seats: int
    level: str
    has_rivals: bool


class NextRules(TypedDict):
    kind: Literal["rules"]
    rules: dict[str, object]


class Managing(TypedDict):
    kind: Literal["remove", "stand_in"]
    person: int
    """An attendee's `id`."""


class GivingSeat(TypedDict):
    """An absent person's, cards and all, to one who waits. Both are named by their `id`."""

    kind: Literal["give_seat"]
    person: int
    to: int


class Garbled(TypedDict):
    """The page could not draw what the host has sent."""

    kind: Literal["garbled"]


FromGuest = Hello | Playing | Stamping | Ready | Bye
Intention = FromGuest | Setup | NextRules | Managing | GivingSeat | Garbled


class Tally(TypedDict):
    """One person's, over the matches that this table has finished."""

    place: int
    matches: int
    wins: int
    points: int


class Attendee(TypedDict):
    id: int
    name: str
    face: str
    seat: int | None
    """Null for one who waits for the next match."""
    state: Literal["here", "away", "cpu"]
    is_ready: bool
    tally: Tally | None


class Room(TypedDict):
    kind: Literal["room"]
    people: list[Attendee]
    """The host comes first."""
    own: int
    setup: Setup
    rules: table_protocol.Rules
    is_playing: bool
    """Whether a match is under way."""
    countdown: int | None
    """The seconds until the next deal."""


class Interval(SheetPart):
    """What the last sheet of a match says of the evening."""

    people: list[Attendee]
    new_rules: table_protocol.Rules | None
    """Those of the next match, if the host has changed them."""


class Moved(TypedDict):
    kind: Literal["frame"]
    frame: Frame
    arrival: Arrival
    position: str | None
    """On the viewer's turn, what they know, by which their phone explains a refusal."""
    record: dict[str, object] | None
    """The whole match, once it is over."""


class Stamped(TypedDict):
    kind: Literal["stamp"]
    person: int
    stamp: Stamp


class Drawn(TypedDict):
    """A frame that this phone has checked."""

    kind: Literal["shown"]
    frame: Frame
    arrival: Arrival


class Dismissed(TypedDict):
    kind: Literal["bye"]
    reason: Literal["closed", "removed", "full"]


FromHost = Room | Moved | Stamped | Dismissed
Trouble = Literal["closed", "removed", "full", "lost", "unreachable", "outdated", "garbled"]


class Update(TypedDict):
    """What the page is to do now. A link is a channel to one other phone."""

    sent: list[tuple[int, str]]
    """Texts, each with its link."""
    closed: list[int]
    room: Room | None
    """Null until the host has been heard."""
    happened: list[Drawn | Stamped]
    status: Phrase | None
    trouble: Trouble | None
    wake: int | None
    """In how many milliseconds to call again. Null once this phone has left the table."""


class Joining(TypedDict):
    reply: str


class Code(TypedDict):
    link: int
    text: str


class Credentials(TypedDict):
    """Of ICE."""

    name: str
    password: str


class Scanned(TypedDict):
    kind: Literal["invite", "reply"]
    link: int
    sdp: str
    reopens: Credentials | None
    """For a reply to a used invitation: the link is a new one, which must answer to these."""
