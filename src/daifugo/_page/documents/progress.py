"""How far the person has come in 詰め大富豪, and their own puzzles."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..._game.record import malformed
from .fields import Data, Format, read, read_optional

PROGRESS = Format("daifugo-puzzles", 1)
UNSOLVED, HELPED, SOLVED = range(3)
"""The marks. A puzzle keeps the best that it has earned."""
MISSED_KEPT = 30
_SEARCHED_KEPT = 100


@dataclass
class Progress:
    marks: dict[str, int] = field(default_factory=dict)
    """By a shipped puzzle's number."""
    missed: dict[str, int] = field(default_factory=dict)
    """The marks of the person's own puzzles, by position, the latest last."""
    searched: dict[str, int] = field(default_factory=dict)
    """By a match's id, how many of its rounds have been searched for those."""
    day: str = ""
    """The last date whose puzzle was solved on that date."""

    @classmethod
    def from_data(cls, data: object) -> Progress:
        document = PROGRESS.check(data)
        marks, missed = (_numbers(document, name, SOLVED) for name in ("marks", "missed"))
        day = read_optional(document, "day", str) or ""
        progress = cls()
        progress.merge(cls(marks, missed, _numbers(document, "searched", 99), day))
        return progress

    def to_data(self) -> Data:
        return PROGRESS.wrap(**vars(self))

    def merge(self, other: Progress) -> int:
        """Take the best of both, and return how many puzzles are new or have a better mark."""
        before = self.marks | self.missed
        self.marks = _best(self.marks, other.marks)
        self.missed = _best(self.missed, other.missed)
        # Those that are solved go first, and then the oldest.
        by_worth = sorted(self.missed, key=lambda position: self.missed[position] == UNSOLVED)
        for position in by_worth[:-MISSED_KEPT]:
            del self.missed[position]
        self.searched = dict([*_best(self.searched, other.searched).items()][-_SEARCHED_KEPT:])
        self.day = max(self.day, other.day)
        return len((self.marks | self.missed).items() - before.items())


def _best(own: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return {key: max(own.get(key, 0), other.get(key, 0)) for key in {**own, **other}}


def _numbers(document: Data, name: str, most: int) -> dict[str, int]:
    numbers = read(document, name, dict)
    if not all(type(value) is int and 0 <= value <= most for value in numbers.values()):
        raise malformed(name, f"it must hold whole numbers from 0 to {most}")
    return numbers
