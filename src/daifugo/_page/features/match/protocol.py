"""The match on the table, and the sheet that ends each of its rounds."""

from typing import NotRequired, TypedDict

from ...core.protocol import Phrase
from ...table import protocol as table_protocol


class Exit(TypedDict):
    id: str
    """The button's."""
    action: str
    argument: str | None
    label: Phrase


class SheetPart(TypedDict):
    """What a feature adds to the sheet, and draws."""

    kind: str


class Sheet(TypedDict):
    heading: list[Phrase]
    headline: Phrase | None
    """In place of the person's place."""
    is_won: bool
    """Whether the match has met its goal, whatever the place."""
    notes: list[list[Phrase]]
    """A paragraph each."""
    parts: list[SheetPart]
    details: list[Phrase]
    offers: list[Exit]
    """Once the match is over, these and the `details` wait behind a tap, with the points."""
    asides: list[Exit]
    """Ways to look back on a match that is over, on the sheet itself."""
    exits: list[Exit]
    """The buttons on the sheet itself: as few as will do, with the main one last."""


class MatchFacts(table_protocol.Activity):
    level: str | None
    """Null at a table that has its own CPUs and rules."""
    occasion: list[Phrase]
    """For the tab on the felt."""
    tab: NotRequired[Exit | None]
    """Where a tap on it leads."""
    offers: list[Exit]
    sheet: Sheet | None
