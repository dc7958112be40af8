"""A round on screen, frame by frame."""

from __future__ import annotations

from typing import Literal, TypedDict

from .activities import Activity
from .envelope import Phrase
from .rules import Catalogue
from .table import GameEvent, Standings
from .turn import Options

Phase = Literal["your-turn", "waiting", "round-over", "match-over"]
Arrival = Literal["dealt", "played", "still"]
Cheer = Literal["round", "match"]
Pause = Literal["meld", "pass", "clear", "ending", "reading"]


class Picture(Standings):
    """A table and the events that led to it, whatever the activity."""

    phase: Phase
    moves: int
    """How many the round has had."""
    events: list[GameEvent]
    alerts: list[Phrase]
    """What the announcer adds when the events bring a seat close to going out."""
    options: Options | None
    pause: Pause | None
    """How long the frame before this one stays. Null for what a person has just done."""
    may_hurry: bool
    """Only CPUs are left, so the next frame comes quickly unless the viewer wants to watch."""


class Frame(Picture):
    activity: Activity
    moment: str
    """Names this turn of this activity, also across a reload."""
    is_saved: bool
    """Whether it is the table to show at the next start."""
    news: list[Phrase] | None
    """What the announcer says. Null tells the events, or keeps the last line if there are none."""
    cheer: Cheer | None
    """Set if the viewer has just won."""


class Frames(TypedDict):
    frames: list[Frame]
    arrival: Arrival
    """Of the first: "dealt" starts a round, and "still" has no motion or sound."""


class Opened(Frames):
    catalogue: Catalogue
    unreadable: dict[str, str]
    """The documents to keep aside, each with its refusal's code."""
