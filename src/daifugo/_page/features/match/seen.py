"""The deals that the person has already seen, on which a match does not count."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from ...core.fields import Data, Format, read
from ...core.store import Document
from ..options import Intake, fill_up

SEEN = Format("daifugo-seen", 1)
_KEPT = 2000


class Seen(Document):
    """The latest deal ids, oldest first. They outlast a reset of the records."""

    key = in_backup = "seen"

    def __init__(self, deals: Iterable[str] = ()) -> None:
        self.deals = tuple(dict.fromkeys(deals))[-_KEPT:]

    @classmethod
    def from_data(cls, data: object) -> Self:
        deals = read(SEEN.check(data), "deals", list)
        return cls(deal for deal in deals if isinstance(deal, str))

    def to_data(self) -> Data:
        return SEEN.wrap(deals=self.deals)

    def add(self, deals: str) -> None:
        if deals not in self.deals:
            self.deals, self.is_changed = (*self.deals, deals)[-_KEPT:], True

    def take_in(self, other: Seen) -> Intake:
        merged, intake = fill_up(dict.fromkeys(self.deals), dict.fromkeys(other.deals), _KEPT)
        self.deals, self.is_changed = tuple(merged), True
        return intake
