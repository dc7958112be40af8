"""What a move made happen."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .cards import Card, write_cards
from .moves import Move

EventKind = Literal[
    "exchange",
    "upheaval",
    "play",
    "pass",
    "suit_lock",
    "number_lock",
    "revolution",
    "counter_revolution",
    "jack_back",
    "reverse",
    "give",
    "discard",
    "name",
    "decline",
    "out",
    "foul",
    "downfall",
    "uprising",
    "skip",
    "clear",
    "round_over",
]


class Event(NamedTuple):
    """One thing that happened at the table. Fields that do not apply are empty."""

    kind: EventKind
    seat: int
    """Who acted or was affected. For a clear, the seat that leads next."""
    move: Move | None = None
    """The meld played, or the naming of a rank."""
    cards: tuple[Card, ...] = ()
    """The cards given, exchanged or discarded, unless the seat may not see them. For a 片縛り,
    the meld's cards in the suits now locked."""
    to: int | None = None
    """The seat that receives the cards."""
    rule: str | None = None
    """The `Rules` field that caused a clear, a choice, a 片縛り or a swap of whole hands."""

    def __repr__(self) -> str:
        shown = {"move": self.move and str(self.move), "cards": write_cards(self.cards) or None}
        fields = {"seat": self.seat, **shown, "to": self.to, "rule": self.rule}
        given = "".join(f" {name}={value!r}" for name, value in fields.items() if value is not None)
        return f"<Event {self.kind}{given}>"


def as_seen_by(event: Event, seat: int) -> Event:
    """The event without the cards that passed between two other seats."""
    if event.to is None or seat in (event.seat, event.to):
        return event
    return event._replace(cards=())
