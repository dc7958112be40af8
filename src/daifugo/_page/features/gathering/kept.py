"""What a phone stores of its gatherings. It is apart from the person's own matches."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ...._game.record import malformed
from ...core.fields import Data, Format, digest, read, read_between, read_optional
from ...core.session import Session
from ...core.store import Document
from ..match import Save
from .codes import IDS
from .evening import Evening

GATHERING = Format("daifugo-gathering", 1)
RETURN_MS = 3_600_000
"""For this long after a move the page opens on the table. After that, the menu leads back to it."""


@dataclass
class Kept(Document):
    key = "gathering"
    secret: str = ""
    """A guest's key at each table comes from it."""
    until: int = 0
    """Until when a reload leads back to the table."""
    table: int = 0
    save: Save | None = None
    """The host's match."""
    keys: Sequence[str] = ()
    """By seat. The people sit first."""
    stand_ins: Sequence[int] = ()
    """The people's seats that a CPU plays."""
    evening: Evening | None = None

    @classmethod
    def from_data(cls, data: object) -> Self:
        document = GATHERING.check(data)
        secret, until = read(document, "secret", str), read_optional(document, "until", int) or 0
        if "save" not in document:
            return cls(secret, until)
        save, keys = Save.from_data(document["save"]), read(document, "keys", list)
        kinds = ["person", *["guest"] * (len(keys) - 1), *["cpu"] * (len(save.seats) - len(keys))]
        if [seat.kind for seat in save.seats] != kinds or {*map(type, keys)} != {str}:
            raise malformed("keys", "there must be one for each person")
        stand_ins = read_optional(document, "stand_ins", list) or []
        if not all(seat in range(1, len(keys)) for seat in stand_ins):
            raise malformed("stand_ins", "each must be a guest's seat")
        stored = read_optional(document, "evening", dict)
        evening = None if stored is None else Evening.from_data(stored)
        table = read_between(document, "table", 0, IDS[-1])
        return cls(secret, until, table, save, keys, stand_ins, evening)

    def to_data(self) -> Data:
        data = GATHERING.wrap(secret=self.secret) | ({"until": self.until} if self.until else {})
        if self.save:
            data |= {"table": self.table, "keys": self.keys, "save": self.save.to_data()}
        if self.evening:
            data |= {"stand_ins": self.stand_ins, "evening": self.evening.to_data()}
        return data

    def keep(self, until: int = 0) -> None:
        """In place of any table."""
        self.until, self.table, self.save, self.evening = until, 0, None, None
        self.keys = self.stand_ins = ()
        self.is_changed = True


def kept_by(session: Session) -> Kept:
    """With a secret, and without a match that ended long ago."""
    kept = session[Kept]
    if not kept.secret:
        kept.secret, kept.is_changed = digest("secret", session.request.entropy), True
    if kept.save and kept.save.match.is_over and kept.until <= session.request.now:
        kept.keep()
    return kept
