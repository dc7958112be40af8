"""詰め大富豪. A key is a number as text, or a missed way out's position."""

from __future__ import annotations

from typing import TypedDict


class Entry(TypedDict):
    key: str
    mark: int
    """0 if unsolved, 1 if solved with help, and 2 if solved."""


class Shipped(Entry):
    grade: int


class DailyPuzzle(Shipped):
    is_done: bool


class PuzzleList(TypedDict):
    shipped: list[Shipped]
    daily: DailyPuzzle


class Missed(Entry):
    hand: list[str]


class MissedList(TypedDict):
    missed: list[Missed]
    is_done: bool
    """Whether every finished round has been searched."""
