"""A match format. Totals compare only within one."""

from __future__ import annotations

import json
from functools import lru_cache
from typing import NamedTuple

from ..._game.record import read_rules
from ..._rules import Rules
from ..core.fields import Data, dumps


class Scoring(NamedTuple):
    rounds_per_set: int
    sets: int
    points: tuple[int, ...]
    bonus: int

    @classmethod
    def of(cls, rules: Rules) -> Scoring:
        return cls(rules.rounds_per_set, rules.sets, rules.points, rules.bonus)

    @property
    def seats(self) -> int:
        return len(self.points)

    @property
    def rounds(self) -> int:
        return self.rounds_per_set * self.sets

    @staticmethod
    def from_data(data: object) -> Scoring:
        return _read_scoring(dumps(data))

    def to_data(self) -> Data:
        return self._asdict()


@lru_cache(maxsize=16)
def _read_scoring(text: str) -> Scoring:
    """Cached, because version 1 of the records repeats a few formats thousands of times."""
    data = json.loads(text)
    points = data.get("points") if isinstance(data, dict) else None
    return Scoring.of(
        read_rules(data | {"seats": len(points)} if isinstance(points, list) else data)
    )
