"""The person's match, with all that the page saves along with it."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from datetime import date, datetime, timedelta, timezone
from functools import lru_cache

from ..._engine.dealing import deal
from ..._game.match import Match
from ..._game.record import Record
from ..._rules import Rules
from ..person import PERSON
from .fields import Data, Format, digest, read, read_between, read_day, read_level, read_total

SAVE = Format("daifugo-save", 1)
MOST_WAITING = 10
CPU_EDITION = 1
"""Raised whenever any level comes to play differently. 0 stands for an unknown or mixed one."""
FREE_TURNS = 3
"""During these, too little is known for a match to be dropped as a bad one."""
_DAYS_AHEAD = 366
"""How fast a friend's clock may be, for their day's match to be known as one."""
_JAPAN = timezone(timedelta(hours=9))


@dataclass(kw_only=True)
class Save:
    """A match against CPUs of one level."""

    id: str
    match: Match
    level: str
    cpu_seed: int
    cpus: int = CPU_EDITION
    day: str | None = None
    """The date, if these are the deals of the day."""
    target: int | None = None
    """Set if this is a challenge: its link's best total, in case the friends' table is lost."""
    hinted: bool = False
    counted: bool = True
    """False on deals that the person had seen before."""
    par: int | None = None
    """What 達人 scores in the person's seat on the day's deals, once that is known."""
    masters_try: Match | None = field(default=None, init=False)
    """The match that is to give the par, as far as it has come. It is not stored."""

    @classmethod
    def shuffled(cls, rules: Rules, level: str, entropy: str) -> Save:
        match = Match(rules, seed=int(entropy, 16))
        return cls(id=match_id(entropy), match=match, level=level, cpu_seed=_number("cpu", entropy))

    @classmethod
    def of_the_day(cls, level: str, entropy: str, day: str) -> Save:
        """The same deals and CPUs for everyone, under the standard rules."""
        match = Match(Rules(), seed=_number("deals", day))
        seed = _number("cpu", day)
        return cls(id=match_id(entropy), match=match, level=level, cpu_seed=seed, day=day)

    @classmethod
    def from_data(cls, data: object) -> Save:
        save = SAVE.check(data)
        match, cpus = match_from_data(save.get("match")), read_edition(save)
        return cls(
            id=read(save, "id", str),
            match=match,
            cpus=cpus if match.is_over or cpus == CPU_EDITION else 0,
            level=read_level(save),
            cpu_seed=read(save, "cpu_seed", int),
            day=read_day(save, "day"),
            target=_optional_total(save, "target"),
            hinted=read(save, "hinted", bool),
            counted=read(save, "counted", bool),
            par=_optional_total(save, "par"),
        )

    def to_data(self) -> Data:
        stored = {each.name: getattr(self, each.name) for each in fields(self) if each.init}
        return SAVE.wrap(**stored | {"match": self.match.to_record().to_data()})

    @property
    def stake(self) -> str | None:
        """What a restart would throw away: the one "try" that counts on shared deals, or "play"."""
        if self.match.is_over:
            return None
        if self.counted and (self.day is not None or self.target is not None):
            return "try"
        return "play" if self.has_moved else None

    @property
    def has_moved(self) -> bool:
        return self._has_taken(1)

    @property
    def is_rank_at_stake(self) -> bool:
        """Whether a hint, or giving up, would forfeit the match."""
        is_rated = self.counted and not self.hinted and not self.match.is_over
        return is_rated and self._has_taken(FREE_TURNS)

    def _has_taken(self, turns: int) -> bool:
        first, *later = self.match.rounds
        own = (event for event in first.events if event.seat == PERSON)
        taken = sum(event.kind in ("play", "pass") for event in own)
        return bool(later) or first.is_over or taken >= turns

    def unplayed(self) -> Match:
        """A new match on the same deals."""
        return Match.from_record(self.match.to_record()._replace(moves=[[]]))

    def is_on(self, match: Match) -> bool:
        """Whether this match is still being played, on the deals of that one."""
        return not self.match.is_over and deals_id(self.match) == deals_id(match)


def day_at(now: int) -> str:
    """The date in Japan."""
    return datetime.fromtimestamp(now // 1000, _JAPAN).date().isoformat()


def day_of(match: Match, now: int) -> str | None:
    """The day whose match this is: yesterday, today, or one that a fast clock has reached."""
    if match.rules != Rules():
        return None
    today, deals = date.fromisoformat(day_at(now)), deals_id(match)
    days = (str(today + timedelta(ahead)) for ahead in range(-1, _DAYS_AHEAD))
    return next((day for day in days if deals_of_the_day(day) == deals), None)


def read_edition(data: Data) -> int:
    return 0 if data.get("cpus") is None else read_between(data, "cpus", 0, 999)


@lru_cache(maxsize=2 * _DAYS_AHEAD)
def deals_of_the_day(day: str) -> str:
    """Their `deals_id`."""
    return digest("deals", *deal(Rules(), _number("deals", day)))


def match_from_data(data: object) -> Match:
    return Match.from_record(Record.from_data(data))


def match_id(entropy: str) -> str:
    return digest("id", entropy)


def deals_id(match: Match) -> str:
    """A name for the match's deals, whatever the rules and the moves."""
    return digest("deals", *match.to_record().deals[0])


def _optional_total(save: Data, name: str) -> int | None:
    return None if save.get(name) is None else read_total(save, name)


def _number(*parts: object) -> int:
    return int(digest(*parts), 16)
