"""The deals that the person has already seen, on which a match does not count."""

from __future__ import annotations

from collections.abc import Iterable

from .fields import Data, Document, Format, Intake, fill_up, read

SEEN = Format("daifugo-seen", 1)
_KEPT = 2000


class Seen(Document):
    """The latest deal ids, oldest first. They outlast a reset of the records."""

    def __init__(self, deals: Iterable[str] = ()) -> None:
        self.deals = tuple(dict.fromkeys(deals))[-_KEPT:]

    @classmethod
    def from_data(cls, data: object) -> Seen:
        deals = read(SEEN.check(data), "deals", list)
        return cls(deal for deal in deals if isinstance(deal, str))

    def to_data(self) -> Data:
        return SEEN.wrap(deals=self.deals)

    def add(self, deals: str) -> None:
        if deals not in self.deals:
            self.deals, self.is_changed = (*self.deals, deals)[-_KEPT:], True

    def take_in(self, deals: Iterable[str]) -> Intake:
        merged, intake = fill_up(dict.fromkeys(self.deals), dict.fromkeys(deals), _KEPT)
        self.deals, self.is_changed = tuple(merged), True
        return intake
