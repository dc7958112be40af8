"""A finished match that is kept whole, to watch again, to review or to send."""

from __future__ import annotations

from typing import Any, NamedTuple

from ...._game.record import malformed
from ...core.fields import Data, dumps, read
from ...table.scoring import Scoring
from ..match import Save
from .results import Result

_LONGEST_HABITS = 1000


class Kept(NamedTuple):
    id: str
    """Its result's."""
    save: Data
    """It is played through only when it is opened."""
    habits: dict[str, list[int]] | None = None
    """The `Count` of each of the coach's habits, once it has gone over the match."""

    @classmethod
    def from_data(cls, data: Any) -> Kept:
        return cls(read(data, "id", str), read(data, "save", dict), read_habits(data))

    @property
    def moves(self) -> object:
        """Unchecked, as they are written."""
        match = self.save.get("match")
        return match.get("moves") if isinstance(match, dict) else None

    def opened(self, result: Result) -> Save:
        save = Save.from_data(self.save)
        if not save.match.is_over or Scoring.of(save.match.rules) != result.scoring:
            raise malformed("moves", "the replay is not of its result")
        return save


def read_habits(data: Data) -> dict[str, list[int]] | None:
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
