"""The person's match, with all that the page saves along with it."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

from ..._game.match import Match
from ..._game.record import Record
from ..._rules import Rules
from ..person import PERSON
from .fields import Data, Format, read, read_level, read_optional

SAVE = Format("daifugo-save", 1)
_JAPAN = timezone(timedelta(hours=9))


@dataclass(kw_only=True)
class Save:
    """A match against CPUs of one level."""

    id: str
    match: Match
    level: str
    cpu_seed: int
    day: str | None = None
    """The date, if these are the deals of the day."""
    target: int | None = None
    """The total to beat, if this is a challenge."""
    hinted: bool = False
    counted: bool = True
    """False on deals that the person had seen before."""

    @classmethod
    def shuffled(cls, rules: Rules, level: str, entropy: str) -> Save:
        match = Match(rules, seed=int(entropy, 16))
        return cls(id=match_id(entropy), match=match, level=level, cpu_seed=_number("cpu", entropy))

    @classmethod
    def of_the_day(cls, level: str, entropy: str, now: int) -> Save:
        """The same deals and CPUs for everyone, under the standard rules."""
        day = day_at(now)
        match = Match(Rules(), seed=_number("deals", day))
        seed = _number("cpu", day)
        return cls(id=match_id(entropy), match=match, level=level, cpu_seed=seed, day=day)

    @classmethod
    def from_data(cls, data: object) -> Save:
        save = SAVE.check(data)
        return cls(
            id=read(save, "id", str),
            match=match_from_data(save.get("match")),
            level=read_level(save),
            cpu_seed=read(save, "cpu_seed", int),
            day=read_optional(save, "day", str),
            target=read_optional(save, "target", int),
            hinted=read(save, "hinted", bool),
            counted=read(save, "counted", bool),
        )

    def to_data(self) -> Data:
        return SAVE.wrap(**vars(self) | {"match": self.match.to_record().to_data()})

    @property
    def stake(self) -> str | None:
        """What a restart would throw away: the one "try" that counts on shared deals, or "play"."""
        if self.match.is_over:
            return None
        if self.counted and (self.day is not None or self.target is not None):
            return "try"
        first, *later = self.match.rounds
        has_moved = any(e.seat == PERSON and e.kind in ("play", "pass") for e in first.events)
        return "play" if later or has_moved else None

    def is_on(self, match: Match) -> bool:
        """Whether this match is still being played, on the deals of that one."""
        return not self.match.is_over and deals_id(self.match) == deals_id(match)


def day_at(now: int) -> str:
    """The date in Japan."""
    return datetime.fromtimestamp(now // 1000, _JAPAN).date().isoformat()


def match_from_data(data: object) -> Match:
    return Match.from_record(Record.from_data(data))


def match_id(entropy: str) -> str:
    return _digest("id", entropy)


def deals_id(match: Match) -> str:
    """A name for the match's deals, whatever the rules and the moves."""
    return _digest("deals", *match.to_record().deals[0])


def _digest(*parts: object) -> str:
    return hashlib.sha256(":".join(map(str, parts)).encode()).hexdigest()[:12]


def _number(*parts: object) -> int:
    return int(_digest(*parts), 16)
