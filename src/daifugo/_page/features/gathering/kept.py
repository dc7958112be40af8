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
        return cls(secret, until, read_between(document, "table", 0, IDS[-1]), save, keys)

    def to_data(self) -> Data:
        data = GATHERING.wrap(secret=self.secret) | ({"until": self.until} if self.until else {})
        if self.save:
            data |= {"table": self.table, "keys": self.keys, "save": self.save.to_data()}
        return data

    def keep(
        self, until: int = 0, table: int = 0, save: Save | None = None, keys: Sequence[str] = ()
    ) -> None:
        self.until, self.table, self.save, self.keys = until, table, save, keys
        self.is_changed = True


def kept_by(session: Session) -> Kept:
    """With a secret, and without a match that ended long ago."""
    kept = session[Kept]
    if not kept.secret:
        kept.secret, kept.is_changed = digest("secret", session.request.entropy), True
    if kept.save and kept.save.match.is_over and kept.until <= session.request.now:
        kept.keep()
    return kept
