"""The person's finished matches, and the figures drawn from them."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from .._record import read_rules, write_rules
from .._rules import Rules
from ..cpu import LEVELS
from .documents import Data, Format, dumps, read, read_between, read_level, read_optional
from .game import PERSON, Game, deals_id

RECORDS = Format("daifugo-records", 1)
REPLAYS_KEPT = 20
_FORMAT_FIELDS = ("rounds_per_set", "sets", "points", "bonus")
_YEAR_3000 = 32_503_680_000_000


@dataclass(frozen=True, kw_only=True)
class Result:
    """One finished match."""

    id: str
    at: int
    level: str
    place: int
    total: int
    scoring: Data
    """The match format. Totals compare only within one."""
    deals: str
    cpu_seed: int
    hinted: bool
    counted: bool
    match: Data | None
    """The match's record, kept for the latest matches only."""

    @classmethod
    def of(cls, game: Game, now: int) -> Result:
        match = game.match
        return cls(
            id=game.id,
            at=now,
            level=game.level,
            place=match.standings.index(PERSON),
            total=match.scores[PERSON],
            scoring=scoring_of(match.rules),
            deals=deals_id(match),
            cpu_seed=game.cpu_seed,
            hinted=game.hinted,
            counted=game.counted,
            match=match._record().to_data(),
        )

    @classmethod
    def from_data(cls, data: Data) -> Result:
        return cls(
            id=read(data, "id", str),
            at=read_between(data, "at", 0, _YEAR_3000),
            level=read_level(data),
            place=read_between(data, "place", 0, 3),
            total=read(data, "total", int),
            scoring=_read_scoring(dumps(read(data, "scoring", dict))),
            deals=read(data, "deals", str),
            cpu_seed=read(data, "cpu_seed", int),
            hinted=read(data, "hinted", bool),
            counted=read(data, "counted", bool),
            match=read_optional(data, "match", dict),
        )


class Records:
    """Results by id, oldest first. Adding one that is there already changes nothing."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        by_id: dict[str, Result] = {}
        for result in results:
            by_id.setdefault(result.id, result)
        ordered = sorted(by_id.values(), key=lambda result: result.at)
        older = [r if r.match is None else replace(r, match=None) for r in ordered[:-REPLAYS_KEPT]]
        self.results = (*older, *ordered[-REPLAYS_KEPT:])

    @classmethod
    def from_data(cls, data: object) -> Records:
        return cls(map(Result.from_data, read(RECORDS.check(data), "results", list)))

    def to_data(self) -> Data:
        return RECORDS.wrap(results=[vars(result) for result in self.results])

    def plus(self, results: Iterable[Result]) -> Records:
        return Records((*self.results, *results))

    def find(self, result_id: str) -> Result | None:
        return next((result for result in self.results if result.id == result_id), None)

    def summary(self) -> Data:
        """What the records dialog shows."""
        counted = [result for result in self.results if result.counted]
        return {
            "levels": {
                level: _figures([result for result in counted if result.level == level])
                for level in LEVELS
            },
            "history": [_brief(result) for result in reversed(self.results) if result.match],
        }


def scoring_of(rules: Rules) -> Data:
    written = write_rules(rules)
    return {name: written[name] for name in _FORMAT_FIELDS}


@lru_cache(maxsize=16)
def _read_scoring(text: str) -> Data:
    """Cached, because thousands of results share a few formats."""
    return scoring_of(read_rules(json.loads(text)))


def _figures(results: list[Result]) -> Data:
    by_scoring: dict[str, list[Result]] = {}
    for result in results:
        by_scoring.setdefault(repr(result.scoring), []).append(result)
    return {
        "played": len(results),
        "titles": [sum(result.place == place for result in results) for place in range(4)],
        "formats": [
            {
                "scoring": alike[0].scoring,
                "played": len(alike),
                "best": max(result.total for result in alike),
                "average": sum(result.total for result in alike) / len(alike),
            }
            for alike in by_scoring.values()
        ],
        "recent": [_brief(result) for result in results[-REPLAYS_KEPT:]],
    }


def _brief(result: Result) -> Data:
    names = ("id", "at", "level", "place", "total", "hinted", "counted")
    return {name: getattr(result, name) for name in names}
