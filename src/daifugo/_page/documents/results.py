"""One finished match, and the short line that stores it. docs/formats.md describes the line."""

from __future__ import annotations

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..._game.record import read_rules
from ..._rules import MAX_SEATS, Rules
from ...cpu import LEVELS
from .fields import Data, digest, dumps, is_day, read, read_between, read_level, read_total

_PLACE = f"[0-{MAX_SEATS - 1}]"
_LINE = re.compile(
    r"[A-Za-z0-9_-]{24}([0-3])(" + _PLACE + r")([0-8])([0-9]{1,6}):(-?[0-9]{1,4})"
    r"(?:~(-?[0-9]{1,5}))?(?:@([0-9-]{10})(?:/(-?[0-9]{1,4}))?)?(?:%(100|[0-9]{1,2}))?"
)
_TWELVE_HEX_DIGITS = re.compile(r"[0-9a-f]{12}")
YEAR_3000 = 32_503_680_000_000

ID, DEALS, LEVEL, FLAGS = slice(0, 8), slice(8, 16), 24, 26
"""Where a line has these, so that a lifetime of lines can be searched without reading them."""
_HINTED, _COUNTED, _CAPPED, _FORFEIT = 1, 2, 4, 8
FORFEIT = str(_FORFEIT)
RATED = f"{_COUNTED}{_COUNTED | _CAPPED}{_FORFEIT}"
"""The flags of the lines that move the rank."""


class Scoring(NamedTuple):
    """A match format. Totals compare only within one."""

    rounds_per_set: int
    sets: int
    points: tuple[int, ...]
    bonus: int

    @classmethod
    def of(cls, rules: Rules) -> Scoring:
        return cls(rules.rounds_per_set, rules.sets, rules.points, rules.bonus)

    @property
    def seats(self) -> int:
        return len(self.points)

    @staticmethod
    def from_data(data: object) -> Scoring:
        return _read_scoring(dumps(data))

    def to_data(self) -> Data:
        return self._asdict()


class Result(NamedTuple):
    id: str
    """As `key_of` gives it, like `deals`."""
    deals: str
    at: int
    level: str
    scoring: Scoring
    place: int
    total: int
    hinted: bool
    counted: bool
    luck: int | None = None
    """What the deals were worth above the average, in tenths of a point. Version 1 kept none."""
    day: str | None = None
    """The date, if it was that day's match."""
    par: int | None = None
    accuracy: int | None = None
    """From 0 to 100, once the coach has gone over the match."""
    is_capped: bool = False
    """Whether a last place gains nothing, as in every result that is added now."""
    is_forfeit: bool = False
    """Whether it is no result, but what a late hint or giving up left to the rank."""

    @classmethod
    def from_line(cls, line: str, scorings: Sequence[Scoring | None]) -> Result:
        """The line must be sound."""
        parts = _LINE.fullmatch(line)
        assert parts
        level, place, flags, index, total = map(int, parts.groups()[:5])
        scoring, at = scorings[index], int.from_bytes(urlsafe_b64decode(line[16:24]))
        assert scoring
        luck, par, accuracy = (None if each is None else int(each) for each in parts.group(6, 8, 9))
        counts = (bool(flags & _HINTED), bool(flags & _COUNTED))
        outcome = (place, total, *counts, luck, parts[7], par, accuracy)
        rating = (flags >= _CAPPED, flags == _FORFEIT)
        return cls(line[ID], line[DEALS], at, LEVELS[level], scoring, *outcome, *rating)

    def to_line(self, scoring_index: int) -> str:
        keys = self.id + self.deals + urlsafe_b64encode(self.at.to_bytes(6)).decode()
        flags = self.hinted * _HINTED + self.counted * _COUNTED + self.is_capped * _CAPPED
        flags = _FORFEIT if self.is_forfeit else flags
        line = f"{keys}{LEVELS.index(self.level)}{self.place}{flags}{scoring_index}:{self.total}"
        extras = {"~": self.luck, "@": self.day, "/": self.par, "%": self.accuracy}
        return line + "".join(f"{mark}{each}" for mark, each in extras.items() if each is not None)

    @classmethod
    def from_version_1(cls, data: object) -> Result:
        return cls(
            id=key_of(read(data, "id", str)),
            deals=key_of(read(data, "deals", str)),
            at=read_between(data, "at", 0, YEAR_3000),
            level=read_level(data),
            scoring=Scoring.from_data(read(data, "scoring", dict)),
            place=read_between(data, "place", 0, Rules.seats - 1),
            total=read_total(data, "total"),
            hinted=read(data, "hinted", bool),
            counted=read(data, "counted", bool),
        )


def is_sound(line: object, scorings: Sequence[Scoring | None]) -> bool:
    """Whether `Result.from_line` can read it. A scoring that is None was damaged."""
    parts = isinstance(line, str) and _LINE.fullmatch(line)
    scoring = parts and (index := int(parts[4])) < len(scorings) and scorings[index]
    if not (parts and scoring):
        return False
    return int(parts[2]) < scoring.seats and (parts[7] is None or is_day(parts[7]))


def key_of(name: str) -> str:
    """The id of a match or of its deals, in eight characters."""
    if not _TWELVE_HEX_DIGITS.fullmatch(name):
        name = digest(name)
    return urlsafe_b64encode(bytes.fromhex(name)).decode()


@lru_cache(maxsize=16)
def _read_scoring(text: str) -> Scoring:
    """Cached, because version 1 repeats a few formats thousands of times."""
    data = json.loads(text)
    points = data.get("points") if isinstance(data, dict) else None
    return Scoring.of(
        read_rules(data | {"seats": len(points)} if isinstance(points, list) else data)
    )
