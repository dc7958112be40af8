"""How far the person has come in 詰め大富豪, and their own puzzles."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from ...core.fields import Data, Format, is_day, read
from ...core.store import Document
from ..options import Intake, fill_up

PROGRESS = Format("daifugo-puzzles", 1)
UNSOLVED, HELPED, SOLVED = range(3)
"""The marks. A puzzle keeps the best that it has earned."""
MISSED_KEPT = 30
_SEARCHED_KEPT = 200


@dataclass
class Progress(Document):
    key = in_backup = "puzzles"
    marks: dict[str, int] = field(default_factory=dict)
    """By a shipped puzzle's number."""
    missed: dict[str, int] = field(default_factory=dict)
    """The marks of the person's own puzzles, by position, the latest last."""
    searched: dict[str, int] = field(default_factory=dict)
    """By a match's id, how many of its rounds have been searched for those."""
    day: str = ""
    """The last date whose puzzle was solved on that date."""
    helped: set[str] = field(default_factory=set)
    """The numbers and positions of those that got a hint or showed their answer."""

    @classmethod
    def from_data(cls, data: object) -> Self:
        document, progress, damaged = PROGRESS.check(data), cls(), list[object]()

        def numbers(name: str, most: int) -> dict[str, int]:
            entries = read(document, name, dict)
            sound = {key: n for key, n in entries.items() if type(n) is int and 0 <= n <= most}
            damaged.extend({name: {key: entries[key]}} for key in entries if key not in sound)
            return sound

        day = document.get("day")
        day = day if isinstance(day, str) and is_day(day) else ""
        marks, missed = numbers("marks", SOLVED), numbers("missed", SOLVED)
        listed = document.get("helped", [])
        keys = listed if isinstance(listed, list) else [listed]
        damaged += [{"helped": [key]} for key in keys if not isinstance(key, str)]
        helped = {key for key in keys if isinstance(key, str)}
        progress.merge(cls(marks, missed, numbers("searched", 99), day, helped))
        progress.damaged, progress.is_changed = damaged, False
        return progress

    def to_data(self) -> Data:
        parts = ("marks", "missed", "searched", "day")
        helped = {"helped": sorted(self.helped)} if self.helped else {}
        return PROGRESS.wrap(**{name: getattr(self, name) for name in parts}, **helped)

    def was_helped(self, key: str) -> bool:
        return key in self.helped or HELPED in (self.marks.get(key), self.missed.get(key))

    def merge(self, news: Progress) -> None:
        """Take in what the person has just done. Old entries make room for it."""
        self.marks = _best(self.marks, news.marks)
        self.missed = _best(self.missed, news.missed)
        # Those that are solved go first, and then the oldest.
        by_worth = sorted(self.missed, key=lambda position: self.missed[position] == UNSOLVED)
        for position in by_worth[:-MISSED_KEPT]:
            del self.missed[position]
        self.searched = dict([*_best(self.searched, news.searched).items()][-_SEARCHED_KEPT:])
        self._add_helped(news.helped)
        self.day, self.is_changed = news.day or self.day, True

    def take_in(self, other: Progress, today: str) -> Intake:
        """Counts the puzzles that are new or have a better mark."""
        before, self.is_changed = self.marks | self.missed, True
        missed, (_, left_out) = fill_up(self.missed, other.missed, MISSED_KEPT)
        self.missed = {key: max(mark, other.missed.get(key, 0)) for key, mark in missed.items()}
        self.searched, _ = fill_up(self.searched, other.searched, _SEARCHED_KEPT)
        self.marks = _best(self.marks, other.marks)
        self._add_helped(other.helped)
        if other.day == today or not self.day:
            self.day = other.day
        return Intake(len((self.marks | self.missed).items() - before.items()), left_out)

    def _add_helped(self, keys: set[str]) -> None:
        """A position goes when its puzzle does."""
        self.helped = {key for key in self.helped | keys if key.isdecimal() or key in self.missed}


def _best(own: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return {key: max(own.get(key, 0), other.get(key, 0)) for key in {**own, **other}}
