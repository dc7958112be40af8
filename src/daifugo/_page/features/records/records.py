"""The person's finished matches: every result, and the latest matches whole."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple, Self, TypeVar

from ...._game.match import Match
from ...._game.record import malformed
from ...._values.errors import RecordError
from ...core.fields import Data, Format, dumps, read
from ...core.store import Document
from ...table.scoring import Scoring
from ..match import Save, deals_id
from .kept import Kept
from .merging import merged, settled, told_apart
from .migration import is_forfeit, plain_replay, result_of_version_1, side_match
from .results import (
    BOUTS,
    COUNTED,
    DEALS,
    FLAGS,
    HONEST,
    ID,
    LEVEL,
    REVOLUTIONS,
    ROUNDS_WON,
    Result,
    is_sound,
    key_of,
)

T = TypeVar("T")
RECORDS = Format("daifugo-records", 4)
REPLAYS_KEPT = 30
_MOST_REPLAYS = 2 * REPLAYS_KEPT
"""An import pushes none of the person's own out. The next match to end does."""


class Merge(NamedTuple):
    before: list[Result]
    """Those that were here, under their ids from now on."""
    after: list[Result]


class Records(Document):
    """Results by id, the latest last. Adding one twice changes nothing."""

    key = in_backup = "records"
    damaged: list[object]

    def __init__(self) -> None:
        self._lines: dict[str, str] = {}
        self._scorings: list[Scoring | None] = []
        self._kept: dict[str, Kept] = {}
        self.damaged = []

    @classmethod
    def from_data(cls, data: object) -> Self:
        records, document = cls(), RECORDS.check(data)
        if document["version"] == 1:
            records._read_version_1(read(document, "results", list))
        else:
            records._read(document)
        records._keep_latest(_MOST_REPLAYS)
        # It is written again at once only if that makes room, since the store may be full.
        is_first = document["version"] == 1
        records.is_changed = is_first and len(dumps(records.to_data())) < len(dumps(document))
        return records

    def to_data(self) -> Data:
        return RECORDS.wrap(
            scorings=[scoring and scoring.to_data() for scoring in self._scorings],
            results=list(self._lines.values()),
            replays=[kept._asdict() for kept in self._kept.values()],
        )

    @classmethod
    def from_backup(cls, data: object) -> Self:
        """Every replay is played through, which is too slow to do at each start."""
        records = cls.from_data(data)
        for result, kept in records.replays().values():
            try:
                records._learn(result, kept.opened(result))
            except RecordError:
                records.damaged.append(records._kept.pop(kept.id).save)
        return records

    def results(self) -> list[Result]:
        return self._parse(self._lines.values())

    @property
    def count(self) -> int:
        return len(self._lines)

    def find(self, key: str) -> Result | None:
        return self._result(key) if key in self._lines else None

    def outcomes(self) -> Counter[tuple[str, Scoring, int]]:
        """How often each level, format and place came together. It reads one line of each kind."""
        kinds = [line[LEVEL : line.index(":")] for line in self._lines.values()]
        examples = dict(zip(kinds, self._lines, strict=True))
        outcomes = Counter[tuple[str, Scoring, int]]()
        for kind, n in Counter(kinds).items():
            result = self._result(examples[kind])
            outcomes[result.level, result.scoring, result.place] += n
        return outcomes

    def deeds(self) -> list[int]:
        """All the rounds won, and all the revolutions made."""
        text = " ".join(self._lines.values())
        return [sum(map(int, mark.findall(text))) for mark in (ROUNDS_WON, REVOLUTIONS)]

    def bouts(self) -> dict[str, str]:
        """By id, `Result.bouts` of those that have any. It is empty if the match does not count."""
        found = ((key, line, BOUTS.search(line)) for key, line in self._lines.items())
        return {key: it[1] if line[FLAGS] in COUNTED else "" for key, line, it in found if it}

    def rated(self, most: int) -> list[Result]:
        """The latest `most` of each level that move the rank, the oldest first."""
        lines, taken = [], Counter[str]()
        for line in reversed(self._lines.values()):
            if line[FLAGS] in HONEST and "#" not in line and taken[line[LEVEL]] < most:
                taken[line[LEVEL]] += 1
                lines.append(line)
        return self._parse(reversed(lines))

    def days(self) -> dict[str, Result]:
        """The try that counts at each day's match, or else the first."""
        tries = self._parse(line for line in reversed(self._lines.values()) if "@" in line)
        return {each.day: each for each in sorted(tries, key=lambda it: it.counted) if each.day}

    def replays(self) -> dict[str, tuple[Result, Kept]]:
        """By id, the latest last."""
        return {key: (self._result(key), kept) for key, kept in self._kept.items()}

    def replay(self, key: str) -> tuple[Result, Save]:
        if key not in self._kept:
            raise RecordError("not_kept", "that match is no longer kept")
        return self._result(key), self._kept[key].opened(self._result(key))

    def first_on(self, match: Match) -> Result | None:
        """The try on its deals that counts, or else the first."""
        return max(self._tries(key_of(deals_id(match))), key=lambda it: it.counted, default=None)

    def endings_on(self, match: Match) -> list[Save]:
        """The tries on its deals that are kept whole."""
        tries = [each for each in self._tries(key_of(deals_id(match))) if each.id in self._kept]
        return [save for each in tries if (save := self._opened(each))]

    def recall(self) -> Iterator[bool]:
        """Learn from the replays what earlier releases left off the lines. It rests after each."""
        for key in [*self._kept]:
            result = self._result(key) if key in self._kept else None
            if result and result.rounds_won is None and (save := self._opened(result)):
                self._learn(result, save)
                yield True

    def has(self, save: Save) -> bool:
        return key_of(save.id) in self._lines

    def result_of(self, save: Save) -> Result:
        """Of a finished match. After a reset it is made up anew."""
        made = Result.of(save, 0)
        keys = (key for key in (made.parted_id, made.id) if key in self._lines)
        return next(map(self._result, keys), made)

    def add(self, save: Save, now: int) -> None:
        """A match that has just ended is the latest, whatever the dates of the others."""
        result = Result.of(save, now)._replace(luck=_luck(save) if save.is_plain else None)
        kept = {result.id: Kept(result.id, save.to_data())}
        if result.id in self._lines:  # It was played to an end on another device too.
            self.merge([result], kept)
        else:
            self.amend(*settled([*self._tries(result.deals), result]))
            self._kept |= kept
        self._keep_latest(REPLAYS_KEPT)

    def amend(self, *results: Result) -> None:
        self.is_changed = True
        for result in results:
            if result.scoring not in self._scorings:
                self._scorings.append(result.scoring)
            self._lines[result.id] = result.to_line(self._scorings.index(result.scoring))

    def grade(self, key: str, accuracy: int, habits: dict[str, list[int]]) -> None:
        if key in self._kept:  # Unless the records have been reset since.
            self._kept[key] = self._kept[key]._replace(habits=habits)
            self.amend(self._result(key)._replace(accuracy=accuracy))

    def clear(self) -> None:
        self._lines, self._scorings, self._kept, self.is_changed = {}, [], {}, True

    def merge(self, results: list[Result], replays: dict[str, Kept]) -> Merge:
        """Take in another device's."""
        before = self.results()
        own, theirs = told_apart(before, results)
        own_kept = _renamed(self._kept, before, own)
        kept = _renamed(replays, results, theirs) | own_kept
        self._lines, joined = {}, merged(own, theirs)
        self.amend(*joined)
        latest = [key for key in self._lines if key in kept][-REPLAYS_KEPT:]
        self._kept = {key: kept[key] for key in (*own_kept, *latest)}
        self._keep_latest(_MOST_REPLAYS, is_shuffled=True)
        return Merge(own, joined)

    def _opened(self, result: Result) -> Save | None:
        with suppress(RecordError):  # Opening its replay will say what is wrong with it.
            return self._kept[result.id].opened(result)
        return None

    def _learn(self, result: Result, save: Save) -> None:
        """It waits for the next change to be stored, since the store may be full."""
        self._lines[result.id] = result.told_by(save).to_line(self._scorings.index(result.scoring))

    def _result(self, key: str) -> Result:
        return Result.from_line(self._lines[key], self._scorings)

    def _parse(self, lines: Iterable[str]) -> list[Result]:
        return [Result.from_line(line, self._scorings) for line in lines]

    def _tries(self, deals: str) -> list[Result]:
        return self._parse(line for line in self._lines.values() if line[DEALS] == deals)

    def _keep_latest(self, most: int, is_shuffled: bool = False) -> None:
        keys = [key for key in self._lines if key in self._kept] if is_shuffled else [*self._kept]
        self._kept = {key: self._kept[key] for key in keys[-most:]}

    def _read(self, document: Data) -> None:
        scorings, lines, replays = (
            read(document, name, list) for name in ("scorings", "results", "replays")
        )
        # A damaged scoring leaves a gap, since the lines name the others by position.
        self._scorings = [
            None if data is None else self._attempt(Scoring.from_data, data) for data in scorings
        ]
        for line in lines:
            if is_sound(line, self._scorings):
                self._lines[line[ID]] = line
            elif not is_forfeit(line):
                self.damaged.append(line)
        for data in replays:
            self._attempt(lambda entry: self._read_replay(entry, document["version"]), data)
        entries = document.get("side_matches", [])
        listed = entries if isinstance(entries, list) else [entries]
        if side := [each for data in listed if (each := self._attempt(side_match, data))]:
            self.merge([result for result, _ in side], {kept.id: kept for _, kept in side})

    def _read_replay(self, data: Any, version: int) -> None:
        key = key_of(read(data, "id", str)) if version == 1 else read(data, "id", str)
        if key not in self._lines:
            raise malformed("replays", "one has no result")
        is_old = version < RECORDS.version
        self._kept[key] = plain_replay(data, self._result(key)) if is_old else Kept.from_data(data)

    def _read_version_1(self, entries: list[Data]) -> None:
        for entry in entries:
            if not (result := self._attempt(result_of_version_1, entry)):
                continue
            if result.id not in self._lines:
                self.amend(result)
            if entry.get("match") is not None:
                self._attempt(lambda each: self._read_replay(each, 1), entry)

    def _attempt(self, reader: Callable[[object], T], entry: object) -> T | None:
        try:
            return reader(entry)
        except RecordError:
            self.damaged.append(entry)
            return None


def _renamed(kept: dict[str, Kept], old: list[Result], new: list[Result]) -> dict[str, Kept]:
    pairs = ((a.id, b.id) for a, b in zip(old, new, strict=True) if a.id in kept)
    return {after: kept[before]._replace(id=after) for before, after in pairs}


def _luck(save: Save) -> int:
    from ....review._estimates import luck_of_deals  # The weights load only when wanted.

    return round(10 * luck_of_deals(save.match, save.owner))
