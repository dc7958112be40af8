"""A finished match at any table but a plain one. It counts for nothing, and is kept to watch."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, NamedTuple

from ..._game.record import malformed, read_rules
from ..._values.errors import RecordError
from .fields import Data, read, read_between, read_level, read_total
from .results import YEAR_3000, Result, Scoring, key_of
from .save import Save, read_venue

SIDE_MATCHES_KEPT = 10


class SideMatch(NamedTuple):
    at: int
    place: int
    total: int
    save: Data
    """It is played through only when it is opened."""

    @classmethod
    def of(cls, save: Save, now: int) -> SideMatch:
        place, total = save.match.standings.index(save.owner), save.match.scores[save.owner]
        return cls(max(now, 0), place, total, save.to_data())

    @classmethod
    def from_data(cls, data: Any) -> SideMatch:
        at, place = read_between(data, "at", 0, YEAR_3000), read(data, "place", int)
        kept = cls(at, place, read_total(data, "total"), read(data, "save", dict))
        if not 0 <= place < kept.result.scoring.seats:
            raise malformed("place", "it must be one of the table's")
        return kept

    @property
    def key(self) -> str:
        return key_of(read(self.save, "id", str))

    @property
    def venue(self) -> str | None:
        """One that this release does not know has no name to show."""
        with suppress(RecordError):
            return read_venue(self.save)
        return None

    @property
    def result(self) -> Result:
        scoring = Scoring.of(read_rules(read(self.save, "match", dict).get("rules")))
        outcome = (self.place, self.total, read(self.save, "hinted", bool))
        return Result(
            self.key, "", self.at, read_level(self.save), scoring, *outcome, counted=False
        )

    def opened(self) -> Save:
        save = Save.from_data(self.save)
        if not save.match.is_over:
            raise malformed("moves", "the replay is not of its result")
        return save
