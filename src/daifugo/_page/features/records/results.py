"""One finished match, and the short line that stores it. docs/formats.md describes the line."""

from __future__ import annotations

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from typing import NamedTuple

from ...._rules import MAX_SEATS
from ....cpu import LEVELS
from ...core.fields import digest, is_day
from ...table.cast import RIVALS, rivals_at
from ...table.scoring import Scoring
from ..match import Save, deals_id

_PLACE = f"[0-{MAX_SEATS - 1}]"
_LINE = re.compile(
    r"[A-Za-z0-9_-]{24}([0-3])(" + _PLACE + r")([0-7])([0-9]{1,6}):(-?[0-9]{1,4})"
    r"(?:~(-?[0-9]{1,5}))?(?:@([0-9-]{10})(?:/(-?[0-9]{1,4}))?)?(?:%(100|[0-9]{1,2}))?"
    r"(?:#([a-z]{1,20}))?(?:!([A-Za-z]{1,5}))?(?:\^([0-9]{1,4}))?(?:\*([0-9]{1,4}))?"
)
_TWELVE_HEX_DIGITS = re.compile(r"[0-9a-f]{12}")
YEAR_3000 = 32_503_680_000_000
ELSEWHERE = "other"
"""The venue of a match that had none, and was not plain."""

ID, DEALS, LEVEL, FLAGS = slice(0, 8), slice(8, 16), 24, 26
"""Where a line has these, so that a lifetime of lines can be searched without reading them."""
BOUTS, ROUNDS_WON, REVOLUTIONS = map(re.compile, ("!([A-Za-z]+)", r"\^([0-9]+)", r"\*([0-9]+)"))
"""Likewise."""
_HINTED, _COUNTED, _CAPPED = 1, 2, 4
COUNTED = "".join(str(flags) for flags in range(8) if flags & _COUNTED)
"""The flags of the lines that count."""
HONEST = f"{_COUNTED}{_COUNTED | _CAPPED}"
"""Of those, the ones without a hint."""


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
    venue: str | None = None
    """None at a plain table."""
    bouts: str | None = None
    """The letter of each rival who sat there, as a capital if the person ended above it."""
    is_capped: bool = False
    """Whether a last place gains nothing, as in every result that is added now."""
    rounds_won: int | None = None
    revolutions: int | None = None
    """The person's own, with each 革命返し. Earlier releases kept neither of these two."""

    @classmethod
    def of(cls, save: Save, now: int) -> Result:
        match = save.match
        return cls(
            id=key_of(save.id),
            deals=key_of(deals_id(match)),
            at=max(now, 0),
            level=save.level,
            scoring=Scoring.of(match.rules),
            place=match.standings.index(save.owner),
            total=match.scores[save.owner],
            hinted=save.hinted,
            counted=save.counted,
            day=save.day,
            venue=None if save.is_plain else save.venue or ELSEWHERE,
            is_capped=True,
        ).told_by(save)

    def told_by(self, save: Save) -> Result:
        """With what only the whole match can tell."""
        rounds = save.match.rounds
        own = [event.kind for each in rounds for event in each.events if event.seat == save.owner]
        return self._replace(
            bouts=self.bouts or bouts_of(save),
            rounds_won=sum(each.standings[0] == save.owner for each in rounds),
            revolutions=own.count("revolution") + own.count("counter_revolution"),
        )

    @classmethod
    def from_line(cls, line: str, scorings: Sequence[Scoring | None]) -> Result:
        """The line must be sound."""
        parts = _LINE.fullmatch(line)
        assert parts
        level, place, flags, index, total = map(int, parts.groups()[:5])
        scoring, at = scorings[index], int.from_bytes(urlsafe_b64decode(line[16:24]))
        assert scoring
        numbers = [None if each is None else int(each) for each in parts.group(6, 8, 9, 12, 13)]
        luck, par, accuracy, rounds_won, revolutions = numbers
        counts = (bool(flags & _HINTED), bool(flags & _COUNTED))
        outcome = (place, total, *counts, luck, parts[7], par, accuracy, parts[10], parts[11])
        rest = (flags >= _CAPPED, rounds_won, revolutions)
        return cls(line[ID], line[DEALS], at, LEVELS[level], scoring, *outcome, *rest)

    def to_line(self, scoring_index: int) -> str:
        keys = self.id + self.deals + urlsafe_b64encode(self.at.to_bytes(6)).decode()
        flags = self.hinted * _HINTED + self.counted * _COUNTED + self.is_capped * _CAPPED
        line = f"{keys}{LEVELS.index(self.level)}{self.place}{flags}{scoring_index}:{self.total}"
        known = (self.luck, self.day, self.par, self.accuracy, self.venue, self.bouts)
        extras = zip("~@/%#!^*", (*known, self.rounds_won, self.revolutions), strict=True)
        return line + "".join(f"{mark}{each}" for mark, each in extras if each is not None)

    @property
    def is_rated(self) -> bool:
        return self.counted and not (self.hinted or self.venue)

    @property
    def ending(self) -> tuple[bool, str, int, int]:
        """What tells apart two ends of one match, played out on two devices."""
        return self.hinted, self.level, self.place, self.total

    @property
    def parted_id(self) -> str:
        """Its id if the other end has the match's."""
        return key_of(digest(self.id, *self.ending))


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


def bouts_of(save: Save) -> str | None:
    place = save.match.standings.index
    letters = ((RIVALS[name].letter, seat) for name, seat in rivals_at(save.seats).items())
    own = place(save.owner)
    return "".join(each.upper() if own < place(at) else each for each, at in letters) or None
