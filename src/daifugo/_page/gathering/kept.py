"""What a phone stores of its gatherings. It is apart from the person's own matches and records."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..._game.record import load_json, malformed
from ..documents.fields import Data, Format, read, read_between
from ..documents.save import Save
from .codes import IDS

GATHERING = Format("daifugo-gathering", 1)
RETURN_MS = 3_600_000
"""For this long after a move the page opens on the table. After that, the menu leads back to it."""


class Kept(NamedTuple):
    secret: str
    """A guest's key at each table comes from it."""
    table: int = 0
    save: Save | None = None
    """The host's match."""
    keys: Sequence[str] = ()
    """By seat. The people sit first."""

    @classmethod
    def read(cls, text: str, now: int) -> Kept:
        """A match that ended long ago is left out."""
        data = GATHERING.check(load_json(text))
        secret = read(data, "secret", str)
        if "save" not in data:
            return cls(secret)
        save, keys = Save.from_data(data["save"]), read(data, "keys", list)
        kinds = ["person", *["guest"] * (len(keys) - 1), *["cpu"] * (len(save.seats) - len(keys))]
        if [seat.kind for seat in save.seats] != kinds or {*map(type, keys)} != {str}:
            raise malformed("keys", "there must be one for each person")
        if save.match.is_over and read(data, "until", int) <= now:
            return cls(secret)
        return cls(secret, read_between(data, "table", 0, IDS[-1]), save, keys)

    def as_guest(self, now: int) -> Data:
        """After a reload, the page says how to get the seat back."""
        return GATHERING.wrap(secret=self.secret, until=now + RETURN_MS)

    def to_data(self, now: int) -> Data:
        if not self.save:
            return GATHERING.wrap(secret=self.secret)
        table = {"table": self.table, "keys": self.keys, "save": self.save.to_data()}
        return GATHERING.wrap(secret=self.secret, until=now + RETURN_MS, **table)
