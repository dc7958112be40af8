"""What a feat is judged on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ...._game.round import Round
from ...._values.events import Event
from ...._values.moves import Move
from ...table.protocol import Title
from ...table.rules import titles_of
from ..match import Save

Events = Sequence[Event]


@dataclass(frozen=True)
class Scene:
    """A round so far, for one seat. It holds nothing that a guest's phone is not told."""

    seat: int
    events: Events
    title: Title | None = None
    """What the seat came to the round as."""
    ended: Save | None = None
    """The match, once it is over."""

    @classmethod
    def of(cls, round_: Round, seat: int, ended: Save | None = None) -> Scene:
        ranking = round_.state.ranking
        title = titles_of(len(ranking))[ranking.index(seat)] if ranking else None
        return cls(seat, round_.events, title, ended)

    @cached_property
    def plays(self) -> list[Events]:
        """Each of the seat's melds, with all that happened until anyone played another."""
        events = self.events
        starts = [at for at, event in enumerate(events) if event.kind == "play" and event.move]
        spans = zip(starts, [*starts[1:], None], strict=False)
        return [events[start:end] for start, end in spans if events[start].seat == self.seat]

    @cached_property
    def melds(self) -> list[Move]:
        return [play[0].move for play in self.plays if play[0].move]

    @cached_property
    def last_play(self) -> Events:
        """The play that took the seat out. It is empty until then, and after a foul."""
        last = self.plays[-1] if self.plays else ()
        return last if self.count("out", last) else ()

    @cached_property
    def is_first_out(self) -> bool:
        return next((event.seat for event in self.events if event.kind == "out"), None) == self.seat

    def count(self, kind: str, among: Events | None = None) -> int:
        """The seat's own events of a kind, by default in the whole round."""
        events = self.events if among is None else among
        return sum(event.kind == kind and event.seat == self.seat for event in events)
