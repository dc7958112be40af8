"""みんなの成績: who has played a set of deals, and how they did."""

from __future__ import annotations

from base64 import urlsafe_b64decode
from collections.abc import Iterable
from typing import Any, NamedTuple, Self

from ...._game.match import Match
from ...._game.record import malformed
from ...._rules import MAX_ROUNDS, MAX_SEATS, Rules
from ...._values.errors import RecordError
from ...core.fields import (
    Data,
    Format,
    changed_rules,
    clean_name,
    digest,
    dumps,
    read,
    read_between,
    read_level,
    read_total,
)
from ...core.store import Document
from ..match import Save, deals_id, read_edition
from ..options import Intake, fill_up
from ..records import Result, places_in

FRIENDS = Format("daifugo-friends", 1)
MOST_PEOPLE = 20
IDS = 1 << 24
_TABLES_KEPT = 100


class Entry(NamedTuple):
    """One person's try."""

    id: int
    name: str
    level: str
    total: int
    places: tuple[int, ...] = ()
    """By round. Empty where only the total is known."""
    hinted: bool = False
    counted: bool = True
    cpus: int = 0
    """The edition of the CPUs that it was made against."""

    @property
    def is_honest(self) -> bool:
        return self.counted and not self.hinted

    def is_placed_at(self, level: str) -> bool:
        return self.is_honest and self.level == level

    def is_of(self, result: Result) -> bool:
        return self.id == entry_id(result.id)

    @classmethod
    def of(cls, result: Result, save: Save | None = None) -> Entry:
        places, cpus = (places_in(save), save.cpus) if save else ((), 0)
        facts = (result.level, result.total, places, result.hinted, result.counted, cpus)
        return cls(entry_id(result.id), "", *facts)

    @classmethod
    def of_total(cls, level: str, total: int) -> Entry:
        """The sender of a challenge of version 1, which tells nothing else of them."""
        return cls(int(digest(level, total), 16) % IDS, "", level, total)

    @classmethod
    def from_data(cls, data: Any) -> Entry:
        places = read(data, "places", list)
        if len(places) > MAX_ROUNDS or any(
            type(place) is not int or not 0 <= place < MAX_SEATS for place in places
        ):
            raise malformed("results", "a place is out of range")
        return cls(
            read_between(data, "id", 0, IDS - 1),
            clean_name(read(data, "name", str)),
            read_level(data),
            read_total(data, "total"),
            tuple(places),
            read(data, "hinted", bool),
            read(data, "counted", bool),
            read_edition(data),
        )

    def fits(self, rules: Rules) -> bool:
        is_whole = len(self.places) == rules.total_rounds
        return not self.places or (is_whole and max(self.places) < rules.seats)


class Friends(Document):
    """The tables that links have brought, the latest last."""

    key = in_backup = "friends"
    damaged: list[object]

    def __init__(self) -> None:
        self.tables: dict[str, list[Entry]] = {}
        self.damaged = []

    @classmethod
    def from_data(cls, data: object) -> Self:
        friends, tables = cls(), read(FRIENDS.check(data), "tables", dict)
        for key in list(tables)[-_TABLES_KEPT:]:
            try:
                friends._add(key, map(Entry.from_data, read(tables, key, list)[:MOST_PEOPLE]))
            except RecordError:
                friends.damaged.append({key: tables[key]})
        friends.is_changed = False
        return friends

    def to_data(self) -> Data:
        tables = {key: [each._asdict() for each in table] for key, table in self.tables.items()}
        return FRIENDS.wrap(tables=tables)

    def table_for(self, match: Match) -> list[Entry]:
        table = self.tables.get(_key(match), []) if self.tables else []
        return [entry for entry in table if entry.fits(match.rules)]

    def add(self, match: Match, entries: Iterable[Entry]) -> None:
        self._add(_key(match), entries)

    def take_in(self, other: Friends) -> Intake:
        """Counts people. Those who are here stay as they are."""
        self.is_changed = True
        self.tables, _ = fill_up(self.tables, {key: [] for key in other.tables}, _TABLES_KEPT)
        added = left_out = 0
        for key, table in other.tables.items():
            own = {entry.id: entry for entry in self.tables.get(key, ())}
            room = MOST_PEOPLE if key in self.tables else 0
            people, intake = fill_up(own, {entry.id: entry for entry in reversed(table)}, room)
            added, left_out = added + intake.added, left_out + intake.left_out
            if room:
                self.tables[key] = ranked(people.values())
        return Intake(added, left_out)

    def _add(self, key: str, entries: Iterable[Entry]) -> None:
        self.is_changed = True
        self.tables[key] = ranked([*self.tables.pop(key, ()), *entries])
        self.tables = dict(list(self.tables.items())[-_TABLES_KEPT:])


def ranked(entries: Iterable[Entry], own: Entry | None = None) -> list[Entry]:
    """Each person once, the best who counts first. In a full table, `own` takes the last row."""
    people: dict[int, Entry] = {}
    for entry in entries:
        known = people.get(entry.id, entry)
        people[entry.id] = (known if known.places else entry)._replace(
            name=entry.name or known.name, cpus=entry.cpus or known.cpus
        )
    if own and (known_as := people.pop(own.id, None)) and not own.places:
        own = own._replace(places=known_as.places)
    others = sorted(people.values(), key=_order)[: MOST_PEOPLE - bool(own)]
    return sorted([*others, own], key=_order) if own else others


def entry_id(result_id: str) -> int:
    return int.from_bytes(urlsafe_b64decode(result_id[:4]))


def _order(entry: Entry) -> tuple[bool, int, int]:
    return not entry.is_honest, -entry.total, entry.id


def _key(match: Match) -> str:
    """Results compare on the same deals, rules and opening ranking, whichever the CPUs."""
    rules = dumps(sorted(changed_rules(match.rules).items()))
    return digest(deals_id(match), rules, *match.ranking)
