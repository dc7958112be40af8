"""The person's match, with all that the page saves along with it."""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import lru_cache

from ...._engine.dealing import deal
from ...._game.match import Match
from ...._game.record import Record, malformed
from ...._rules import Rules
from ....cpu import LEVELS
from ...core.fields import (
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
from ...core.protocol import Phrase
from ...core.settings import USUAL_LEVEL
from ...table.cast import RIVALS, rival
from ...table.seats import Seat, Seats, first_person, plain_table

SAVE = Format("daifugo-save", 2)
CPU_EDITION = 2
"""Raised whenever any level comes to play differently. 0 stands for an unknown or mixed one."""
VENUES: dict[str, Phrase] = {}
"""The name of each place where a match may be played, by its stored id. Features add theirs."""
ROOMS: dict[str | None, str] = {}
"""The room of each venue that has its own."""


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
    venue: str | None = None
    """One of `VENUES`."""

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
            target=None if save.get("target") is None else read_total(save, "target"),
            hinted=read(save, "hinted", bool),
            counted=read(save, "counted", bool),
            venue=_read_venue(save),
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
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @property
    def owner(self) -> int:
        return first_person(self.seats)

    @property
    def room(self) -> str | None:
        """If its venue has one."""
        return ROOMS.get(self.venue)

    @property
    def level(self) -> str:
        """The strongest CPU's. A table with none has the usual one."""
        levels = (seat.level for seat in self.seats if seat.level)
        return max(levels, key=LEVELS.index, default=USUAL_LEVEL)

    @property
    def is_plain(self) -> bool:
        """Only such a match compares with others, in the figures and among friends."""
        is_usual = not (self.venue or self.match.ranking)
        return is_usual and self.seats == plain_table(len(self.seats), self.level)

    @property
    def is_rated(self) -> bool:
        """Whether it moves the rank, once it is played to the end."""
        return self.is_plain and self.counted and not self.hinted

    @property
    def is_shared(self) -> bool:
        """Whether others play the same deals."""
        return self.day is not None or self.target is not None

    @property
    def is_under_way(self) -> bool:
        """Whether the person would miss it. New deals that they share cannot be had again."""
        return not self.match.is_over and (self.has_moved or (self.is_shared and self.counted))

    @property
    def is_new(self) -> bool:
        """Whether the person has yet to join it."""
        return not (self.is_under_way or self.match.is_over)

    @property
    def has_moved(self) -> bool:
        first = self.match.rounds[0]
        own = (event for event in first.events if event.seat == self.owner)
        return first.is_over or any(event.kind in ("play", "pass") for event in own)

    def unplayed(self) -> Match:
        """A new match on the same deals."""
        return Match.from_record(self.match.to_record()._replace(moves=[[]]))

    def is_a_start_of(self, other: Save) -> bool:
        """Whether that is this very match, as far as here or further on."""
        own, theirs = self.match.to_record(), other.match.to_record()
        *ended, begun = own.moves
        is_alike = (self.seats, own._replace(moves=[])) == (other.seats, theirs._replace(moves=[]))
        *same, last = theirs.moves[: len(own.moves)]
        return is_alike and same == ended and last[: len(begun)] == begun


def _read_venue(save: Data) -> str | None:
    venue = read_optional(save, "venue", str)
    if venue is not None and venue not in VENUES:
        raise malformed("venue", "there is no such table")
    return venue


def read_edition(data: Data) -> int:
    return 0 if data.get("cpus") is None else read_between(data, "cpus", 0, 999)


@lru_cache(maxsize=1000)
def deals_of_the_day(day: str) -> str:
    """Their `deals_id`."""
    return digest("deals", *deal(Rules(), _number("deals", day)))


def match_from_data(data: object) -> Match:
    return Match.from_record(Record.from_data(data))


def match_id(entropy: str) -> str:
    return digest("id", entropy)


def deals_id(match: Match | Record) -> str:
    """A name for the match's deals, whatever the rules and the moves."""
    record = match if isinstance(match, Record) else match.to_record()
    return digest("deals", *record.deals[0])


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


def _number(*parts: object) -> int:
    return int(digest(*parts), 16)
