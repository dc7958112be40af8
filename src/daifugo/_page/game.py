"""The person's match, with all that the page saves along with it."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

from .. import cpu
from .._events import Event
from .._match import Match
from .._record import Record
from .._rules import Rules
from .documents import Data, Format, read, read_level, read_optional

PERSON = 0
SAVE = Format("daifugo-save", 1)
_JAPAN = timezone(timedelta(hours=9))


@dataclass(kw_only=True)
class Game:
    """A match against three CPUs of one level."""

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
    def shuffled(cls, rules: Rules, level: str, entropy: str) -> Game:
        match = Match(rules, seed=int(entropy, 16))
        return cls(id=match_id(entropy), match=match, level=level, cpu_seed=_number("cpu", entropy))

    @classmethod
    def of_the_day(cls, level: str, entropy: str, now: int) -> Game:
        """The same deals and CPUs for everyone, under the standard rules."""
        day = datetime.fromtimestamp(now // 1000, _JAPAN).date().isoformat()
        match = Match(Rules(), seed=_number("deals", day))
        seed = _number("cpu", day)
        return cls(id=match_id(entropy), match=match, level=level, cpu_seed=seed, day=day)

    @classmethod
    def from_data(cls, data: object) -> Game:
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
        return SAVE.wrap(**vars(self) | {"match": self.match._record().to_data()})

    @property
    def has_played(self) -> bool:
        """Whether a restart would throw away something that the person did."""
        if self.match.is_over:
            return False
        first, *later = self.match.rounds
        return bool(later) or any(
            event.seat == PERSON and event.kind in ("play", "pass") for event in first.events
        )

    def play_cpu(self) -> list[Event]:
        game = self.match.round
        player = cpu.create(self.level, seed=self.cpu_seed + game.turn)
        return game.play(player.choose(game.view(game.turn)))


def match_from_data(data: object) -> Match:
    return Match._from_record(Record.from_data(data))


def match_id(entropy: str) -> str:
    return _digest("id", entropy)


def deals_id(match: Match) -> str:
    """A name for the match's deals, whatever the rules and the moves."""
    return _digest("deals", *match._deals[0])


def _digest(*parts: object) -> str:
    return hashlib.sha256(":".join(map(str, parts)).encode()).hexdigest()[:12]


def _number(*parts: object) -> int:
    return int(_digest(*parts), 16)
