"""The rivals."""

from typing import TypedDict

from ...table import protocol as table_protocol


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
    rules: table_protocol.Rules
