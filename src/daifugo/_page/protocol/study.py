"""A match to step through."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from .table import GameEvent, Standings, Table


class Source(TypedDict):
    """A result's `id`, a `file` or a link's `fragment`. With none, the rounds finished so far."""

    id: NotRequired[str]
    file: NotRequired[str]
    fragment: NotRequired[str]


class RoundOutline(TypedDict):
    finished: bool
    moves: list[int]
    """How many have been made at each step of the replay."""
    final: NotRequired[Standings]
    """Set on the round that ended the match."""


class Outline(TypedDict):
    rounds: list[RoundOutline]
    name: str | None
    """Whose match it is: null for the person's own, and "" for someone unnamed."""
    table: Table
    """The first round's, for who sits where."""
    may_retry: bool
    """Whether the table is free for a position to be played again."""


class ReplayStep(TypedDict):
    table: Table
    events: list[GameEvent]
    hands: list[list[str]] | None
