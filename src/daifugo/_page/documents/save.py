"""The person's match, with all that the page saves along with it."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from datetime import date, datetime, timedelta, timezone
from functools import lru_cache

from ..._engine.dealing import deal
from ..._game.match import Match
from ..._game.record import Record, malformed
from ..._rules import Rules
from ...cpu import LEVELS
from ..rivals import RIVALS, rival
from ..seats import Seat, Seats, first_person, plain_table
from .fields import (
    Data,
    Format,
    clean_name,
    digest,
    read,
    read_between,
    read_day,
    read_level,
    read_optional,
    read_total,
)

SAVE = Format("daifugo-save", 2)
USUAL_LEVEL = "normal"
MOST_WAITING = 10
OWN_TABLE = "own"
CPU_EDITION = 1
"""Raised whenever any level comes to play differently. 0 stands for an unknown or mixed one."""
FREE_TURNS = 3
"""During these, too little is known for a match to be dropped as a bad one."""
_DAYS_AHEAD = 366
"""How fast a friend's clock may be, for their day's match to be known as one."""
_JAPAN = timezone(timedelta(hours=9))


@dataclass(kw_only=True)
class Save:
    """A match, and who plays it."""

    id: str
    match: Match
    seats: Seats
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
    venue: str | None = None
    """The id of a table of the journey, or `OWN_TABLE`."""
    masters_try: Match | None = field(default=None, init=False)
    """The match that is to give the par, as far as it has come. It is not stored."""

    @classmethod
    def shuffled(cls, rules: Rules, level: str, entropy: str) -> Save:
        match = Match(rules, seed=int(entropy, 16))
        seats, seed = plain_table(rules.seats, level), _number("cpu", entropy)
        return cls(id=match_id(entropy), match=match, seats=seats, cpu_seed=seed)

    @classmethod
    def of_the_day(cls, level: str, entropy: str, day: str) -> Save:
        """The same deals and CPUs for everyone, under the standard rules."""
        match = Match(Rules(), seed=_number("deals", day))
        seats, seed = plain_table(Rules.seats, level), _number("cpu", day)
        return cls(id=match_id(entropy), match=match, seats=seats, cpu_seed=seed, day=day)

    @classmethod
    def at(cls, venue: str, match: Match, seats: Seats, entropy: str) -> Save:
        seed = _number("cpu", entropy)
        return cls(id=match_id(entropy), match=match, seats=seats, cpu_seed=seed, venue=venue)

    @classmethod
    def from_data(cls, data: object) -> Save:
        save = SAVE.check(data)
        match, cpus = match_from_data(save.get("match")), read_edition(save)
        return cls(
            id=read(save, "id", str),
            match=match,
            cpus=cpus if match.is_over or cpus == CPU_EDITION else 0,
            seats=_read_seats(save, match.rules.seats),
            cpu_seed=read(save, "cpu_seed", int),
            day=read_day(save, "day"),
            target=_optional_total(save, "target"),
            hinted=read(save, "hinted", bool),
            counted=read(save, "counted", bool),
            par=_optional_total(save, "par"),
            venue=read_venue(save),
        )

    def to_data(self) -> Data:
        seats, match = [seat._asdict() for seat in self.seats], self.match.to_record().to_data()
        return SAVE.wrap(**self._stored | {"match": match, "seats": seats}, level=self.level)

    @property
    def stamp(self) -> object:
        """Differs whenever `to_data` would, and is much quicker."""
        return self._stored, len(self.match.rounds), len(self.match.round.moves)

    @property
    def _stored(self) -> Data:
        return {each.name: getattr(self, each.name) for each in fields(self) if each.init}

    @property
    def owner(self) -> int:
        return first_person(self.seats)

    @property
    def level(self) -> str:
        """The strongest CPU's. A table with none has the usual one."""
        levels = (seat.level for seat in self.seats if seat.level)
        return max(levels, key=LEVELS.index, default=USUAL_LEVEL)

    @property
    def is_plain(self) -> bool:
        """Only such a match compares with others, so only it enters the records and the rank."""
        is_usual = not (self.venue or self.match.ranking)
        return is_usual and self.seats == plain_table(len(self.seats), self.level)

    @property
    def stop(self) -> str | None:
        """Its table of the journey."""
        return None if self.venue == OWN_TABLE else self.venue

    @property
    def stake(self) -> str | None:
        """What a restart would throw away: the one "try" that counts on shared deals, or "play"."""
        if self.match.is_over:
            return None
        if self.counted and (self.day is not None or self.target is not None):
            return "try"
        return "play" if self.has_moved else None

    @property
    def is_new(self) -> bool:
        """Whether the person has yet to join it."""
        return not (self.stake or self.match.is_over)

    @property
    def has_moved(self) -> bool:
        return self._has_taken(1)

    @property
    def is_rank_at_stake(self) -> bool:
        """Whether a hint, or giving up, would forfeit the match."""
        is_rated = self.is_plain and self.counted and not (self.hinted or self.match.is_over)
        return is_rated and self._has_taken(FREE_TURNS)

    def _has_taken(self, turns: int) -> bool:
        first, *later = self.match.rounds
        own = (event for event in first.events if event.seat == self.owner)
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


def read_venue(save: Data) -> str | None:
    venue = read_optional(save, "venue", str)
    if venue not in (None, OWN_TABLE):
        from ..journey.tables import TABLES

        if venue not in TABLES:
            raise malformed("venue", "there is no such table")
    return venue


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


def _read_seats(save: Data, size: int) -> Seats:
    level = read_level(save)
    if save["version"] == 1:  # It knew only plain tables.
        return plain_table(size, level)
    entries = read(save, "seats", list)
    seats = tuple(map(_read_seat, entries)) if len(entries) == size else ()
    if all(seat.kind != "person" for seat in seats):
        raise malformed("seats", "they must fit the rules, and one must be a person's")
    return seats


def _read_seat(data: Data) -> Seat:
    name, character = clean_name(read(data, "name", str)), read_optional(data, "character", str)
    match data.get("kind"):
        case "cpu" if character in RIVALS:
            seat = rival(character, read_level(data))
            return seat if data.get("style") else seat._replace(style=None)
        case "person" | "guest" as kind:
            return Seat(kind, name, character)
    raise malformed("seats", "each is a person, a guest or a known cpu")


def _optional_total(save: Data, name: str) -> int | None:
    return None if save.get(name) is None else read_total(save, name)


def _number(*parts: object) -> int:
    return int(digest(*parts), 16)
