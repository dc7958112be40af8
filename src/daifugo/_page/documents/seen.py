"""The deals that the person has already seen, on which a match does not count."""

from __future__ import annotations

from collections.abc import Iterable

from .fields import Data, Format, Intake, fill_up, read

SEEN = Format("daifugo-seen", 1)
_KEPT = 2000


class Seen:
    """The latest deal ids, oldest first. They outlast a reset of the records."""

    def __init__(self, deals: Iterable[str] = ()) -> None:
        self.deals = tuple(dict.fromkeys(deals))[-_KEPT:]

    @classmethod
    def from_data(cls, data: object) -> Seen:
        deals = read(SEEN.check(data), "deals", list)
        return cls(deal for deal in deals if isinstance(deal, str))

    def to_data(self) -> Data:
        return SEEN.wrap(deals=self.deals)

    def plus(self, deals: Iterable[str]) -> Seen:
        return Seen((*self.deals, *deals))

    def take_in(self, deals: Iterable[str]) -> Intake:
        merged, intake = fill_up(dict.fromkeys(self.deals), dict.fromkeys(deals), _KEPT)
        self.deals = tuple(merged)
        return intake
