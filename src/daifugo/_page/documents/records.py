"""The person's finished matches: every result, and the replays of the latest."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import accumulate
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from ..._game.match import Match
from ..._values.errors import RecordError
from ..seats import PLAIN_SEAT
from .fields import Data, Document, Format, Intake, dumps, fill_up, read
from .results import DEALS, FLAGS, FORFEIT, ID, LEVEL, RATED, Result, Scoring, is_sound, key_of
from .save import Save, day_at, deals_id, deals_of_the_day, match_from_data, read_edition
from .side_matches import SIDE_MATCHES_KEPT, SideMatch

T = TypeVar("T")
RECORDS = Format("daifugo-records", 3)
REPLAYS_KEPT = 20
_LONGEST_HABITS = 1000
_DAY_MS = 86_400_000


class KeptMatch(NamedTuple):
    """What it takes to watch a match again, or to send it as a challenge."""

    id: str
    cpu_seed: int
    match: Data
    cpus: int
    habits: dict[str, list[int]] | None = None
    """The `Count` of each of the coach's habits, once it has gone over the match."""

    @classmethod
    def from_data(cls, data: Any) -> KeptMatch:
        key, seed = read(data, "id", str), read(data, "cpu_seed", int)
        return cls(key, seed, read(data, "match", dict), read_edition(data), _read_habits(data))


def _read_habits(data: Data) -> dict[str, list[int]] | None:
    """None if they are damaged, since the coach can count them again."""
    habits = data.get("habits")
    if not isinstance(habits, dict) or len(dumps(habits)) > _LONGEST_HABITS:
        return None
    is_sound = all(
        isinstance(count, list)
        and len(count) == 4
        and all(type(n) is int and 0 <= n < 10**6 for n in count)
        for count in habits.values()
    )
    return habits if is_sound else None


class Records(Document):
    """Results by id, in the order of their arrival. Adding one twice changes nothing."""

    def __init__(self) -> None:
        self._lines: dict[str, str] = {}
        self._scorings: list[Scoring | None] = []
        self._replays: dict[str, KeptMatch] = {}
        self.side_matches: dict[str, SideMatch] = {}
        """By id, the latest last."""
        self.damaged: list[object] = []
        """The entries that could not be read, for the page to keep aside."""

    @classmethod
    def from_data(cls, data: object) -> Records:
        records, document = cls(), RECORDS.check(data)
        if document["version"] == 1:
            records._read_version_1(read(document, "results", list))
        else:
            records._read(*(read(document, n, list) for n in ("scorings", "results", "replays")))
        records._read_side_matches(document.get("side_matches", []))
        records.is_changed = document["version"] == 1 or bool(records.damaged)
        return records

    def to_data(self) -> Data:
        side = {"side_matches": [each._asdict() for each in self.side_matches.values()]}
        return RECORDS.wrap(
            scorings=[scoring and scoring.to_data() for scoring in self._scorings],
            results=list(self._lines.values()),
            replays=[replay._asdict() for replay in self._replays.values()],
        ) | (side if self.side_matches else {})

    def results(self) -> list[Result]:
        return self._parse(line for line in self._lines.values() if line[FLAGS] != FORFEIT)

    def rated(self, most: int) -> list[Result]:
        """The latest `most` of each level that move the rank, the oldest first."""
        lines, taken = [], Counter[str]()
        for line in reversed(self._lines.values()):
            if line[FLAGS] in RATED and taken[line[LEVEL]] < most:
                taken[line[LEVEL]] += 1
                lines.append(line)
        return self._parse(reversed(lines))

    def days(self) -> dict[str, Result]:
        """The try that counts at each day's match, or else the first."""
        tries = self._parse(line for line in reversed(self._lines.values()) if "@" in line)
        return {each.day: each for each in sorted(tries, key=lambda it: it.counted) if each.day}

    def replays(self) -> dict[str, tuple[Result, KeptMatch]]:
        """By id, the latest last."""
        return {
            key: (Result.from_line(self._lines[key], self._scorings), replay)
            for key, replay in self._replays.items()
        }

    def first_on(self, deals: str) -> Result | None:
        """The try that counts, or else the first."""
        key = key_of(deals)
        tries = self._parse(line for line in self._lines.values() if line[DEALS] == key)
        finished = (each for each in tries if not each.is_forfeit)
        return max(finished, key=lambda each: each.counted, default=None)

    def has_ended(self, save: Save) -> bool:
        """Whether the match, or another on its deals, was finished, or forfeited without a hint."""
        is_given_up = forfeit_id(key_of(save.id)) in self._lines and not save.hinted
        is_kept = key_of(save.id) in self.side_matches
        return is_given_up or is_kept or self.first_on(deals_id(save.match)) is not None

    def add(self, save: Save, now: int) -> None:
        """A match that has just ended is the latest, whatever the dates of the others."""
        result = result_of(save, now)
        if not save.is_plain:
            self._keep_side_match(SideMatch.of(save, now))
            self.is_changed = True
        elif result.id not in self._lines:
            self._put(result._replace(luck=_luck(save.match)))
            match = save.match.to_record().to_data()
            self._keep([KeptMatch(result.id, save.cpu_seed, match, save.cpus)])

    def forfeit(self, save: Save, now: int) -> None:
        self._put(forfeit_of(save, now))

    def grade(self, key: str, accuracy: int, habits: dict[str, list[int]]) -> None:
        if key not in self._replays:  # The records have been reset since.
            return
        self._replays[key] = self._replays[key]._replace(habits=habits)
        result = Result.from_line(self._lines[key], self._scorings)._replace(accuracy=accuracy)
        self._lines[key] = result.to_line(self._scorings.index(result.scoring))
        self.is_changed = True

    def clear(self) -> None:
        self._lines, self._scorings, self._replays, self.is_changed = {}, [], {}, True
        self.side_matches = {}

    def take_in(self, other: Records, now: int) -> tuple[Intake, Intake]:
        """Add the results and the replays that are missing. Those here stay as they are."""
        own, theirs = (each._parse(each._lines.values()) for each in (self, other))
        tried = {result.deals for result in own if result.counted}
        new = [
            (time, result._replace(counted=False) if result.deals in tried else result)
            for time, result in _timed(theirs, now)
            if result.id not in self._lines
        ]
        self._lines = {}
        for _, result in heapq.merge(new, _timed(own, now), key=itemgetter(0)):
            self._put(result)
        replays, of_replays = fill_up(self._replays, other._replays, REPLAYS_KEPT)
        self._replays = {key: replays[key] for key in self._lines if key in replays}
        self.side_matches, of_side = fill_up(
            self.side_matches, other.side_matches, SIDE_MATCHES_KEPT
        )
        self.is_changed |= of_side.added > 0
        added = sum(not result.is_forfeit for _, result in new) + of_side.added
        return Intake(added, 0), Intake(of_replays.added, of_replays.left_out + of_side.left_out)

    def check_replays(self) -> None:
        """Play every replay through, which is too slow to do at each start."""
        for replay in list(self._replays.values()):
            if not self._attempt(match_from_data, replay.match):
                del self._replays[replay.id]
        for key, kept in list(self.side_matches.items()):
            if not self._attempt(Save.from_data, kept.save):
                del self.side_matches[key]

    def _parse(self, lines: Iterable[str]) -> list[Result]:
        return [Result.from_line(line, self._scorings) for line in lines]

    def _put(self, result: Result) -> None:
        self.is_changed = True
        if result.scoring not in self._scorings:
            self._scorings.append(result.scoring)
        self._lines.setdefault(result.id, result.to_line(self._scorings.index(result.scoring)))

    def _keep(self, replays: Iterable[KeptMatch]) -> None:
        self._replays |= {replay.id: replay for replay in replays}
        self._replays = dict(list(self._replays.items())[-REPLAYS_KEPT:])

    def _keep_side_match(self, kept: SideMatch) -> None:
        entries = self.side_matches | {kept.key: kept}
        self.side_matches = dict(list(entries.items())[-SIDE_MATCHES_KEPT:])

    def _read_side_matches(self, entries: object) -> None:
        for data in entries if isinstance(entries, list) else [entries]:
            if kept := self._attempt(SideMatch.from_data, data):
                self._keep_side_match(kept)

    def _read(self, scorings: list[object], lines: list[str], replays: list[object]) -> None:
        # A damaged scoring leaves a gap, since the lines name the others by position.
        self._scorings = [
            None if data is None else self._attempt(Scoring.from_data, data) for data in scorings
        ]
        for line in lines:
            if is_sound(line, self._scorings):
                self._lines[line[ID]] = line
            else:
                self.damaged.append(line)
        for data in replays:
            replay = self._attempt(KeptMatch.from_data, data)
            if replay and replay.id in self._lines:
                self._keep([replay])
            elif replay:
                self.damaged.append(data)

    def _read_version_1(self, entries: list[Data]) -> None:
        for entry in entries:
            if not (result := self._attempt(Result.from_version_1, entry)):
                continue
            self._put(result._replace(day=_day_by_its_deals(result)))
            if entry.get("match") is not None and (
                replay := self._attempt(KeptMatch.from_data, entry)
            ):
                self._keep([replay._replace(id=result.id)])

    def _attempt(self, reader: Callable[[object], T], entry: object) -> T | None:
        try:
            return reader(entry)
        except RecordError:
            self.damaged.append(entry)
            return None


def result_of(save: Save, now: int) -> Result:
    match = save.match
    return Result(
        id=key_of(save.id),
        deals=key_of(deals_id(match)),
        at=max(now, 0),
        level=save.level,
        scoring=Scoring.of(match.rules),
        place=match.standings.index(PLAIN_SEAT),
        total=match.scores[PLAIN_SEAT],
        hinted=save.hinted,
        counted=save.counted,
        day=save.day,
        par=save.par if save.day else None,
        is_capped=True,
    )


def forfeit_of(save: Save, now: int) -> Result:
    """A last place, in the match and in each unfinished round, so that no forfeit can pay.

    It has no luck, which would tell of hidden cards.
    """
    match, rules = save.match, save.match.rules
    unfinished = rules.total_rounds - len(match.round_scores)
    return Result(
        id=forfeit_id(key_of(save.id)),
        deals=key_of(deals_id(match)),
        at=max(now, 0),
        level=save.level,
        scoring=Scoring.of(rules),
        place=rules.seats - 1,
        total=match.scores[PLAIN_SEAT] + unfinished * rules.points[-1],
        hinted=False,
        counted=False,
        is_capped=True,
        is_forfeit=True,
    )


def forfeit_id(result_id: str) -> str:
    return key_of(f"forfeit of {result_id}")


def _timed(results: list[Result], now: int) -> list[tuple[int, Result]]:
    """Whatever a wrong clock said, none came later than now, or than the one after it."""
    times = accumulate((min(result.at, now) for result in reversed(results)), min)
    return list(zip(reversed(list(times)), results, strict=True))


def _day_by_its_deals(result: Result) -> str | None:
    """Version 1 kept no day. A day's match may have ended after midnight."""
    days = (day_at(result.at - before) for before in (0, _DAY_MS))
    return next((day for day in days if result.deals == key_of(deals_of_the_day(day))), None)


def _luck(match: Match) -> int:
    from ...review._estimates import luck_of_deals  # The weights load only when they are wanted.

    return round(10 * luck_of_deals(match, PLAIN_SEAT))
