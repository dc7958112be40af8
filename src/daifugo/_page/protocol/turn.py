"""What the viewer may do."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from .envelope import Refusal


class Move(TypedDict):
    text: str
    kind: Literal["set", "run", "pass", "give", "discard", "name"]
    rank: str | None
    cards: list[str]
    faces: list[str]
    """What to draw: like `cards`, but with "JK=S5" for a joker in a run."""


class LegalMove(Move):
    effects: list[str]
    foul: bool
    shortcuts: NotRequired[list[list[str]]]
    """A part of the meld stands for all of it if it has every card of one of these."""


class Choice(TypedDict):
    kind: Literal["give", "discard", "name"]
    rule: str
    to: int | None
    is_exchange: bool
    left: int
    least: int
    most: int
    suggested: list[Move]


class Task(TypedDict):
    """What the turn asks for, and any cards that it names."""

    code: Literal["lead", "open", "answer", "stop", "play_these", "pass_now"]
    cards: list[str]


class Options(TypedDict):
    moves: list[LegalMove]
    can_pass: bool
    may_auto_pass: bool
    """There is nothing to play, and the page may pass by itself."""
    choice: Choice | None
    task: Task


class Explanation(TypedDict):
    objection: Refusal | None
