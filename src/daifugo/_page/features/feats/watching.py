"""Feats are judged on the frames that are shown, and never on the match, which runs ahead."""

from __future__ import annotations

from contextlib import suppress
from typing import cast

from ...._values.cards import Card
from ...._values.events import Event, EventKind
from ...._values.moves import Move
from ...core.session import Session
from ...table.protocol import Arrival, Frame, GameEvent
from ...table.stage import Place
from ..match import Matches, Save
from .scene import Scene

_MOST_EVENTS = 5000


class Watch:
    """What the person has been shown of the round at each kind of table where feats are earned."""

    def __init__(self) -> None:
        self._events: dict[str, list[Event]] = {"match": [], "gathering": []}
        self.last_ended: Save | None = None
        """A gathering's match is known to a phone only once it has ended."""

    def see(self, session: Session, place: Place, frame: Frame, arrival: Arrival) -> Scene | None:
        """The scene up to this frame, unless it can hold no new feat."""
        kind, table = frame["activity"]["kind"], frame["table"]
        if (events := self._events.get(kind)) is None:
            return None
        if arrival != "played":
            events.clear()
        told = frame["events"] if arrival == "played" else place.log(frame["moves"])["events"]
        with suppress(ValueError):  # A host may send any text as a card.
            events.extend(map(_event, told[: _MOST_EVENTS - len(events)]))
        if all(event["kind"] == "pass" for event in told):
            return None
        save = session[Matches].save if kind == "match" else self.last_ended
        seat = table["viewer"]
        is_over = frame["phase"] == "match-over" and save is not None and save.owner == seat
        return Scene(seat, events, table["seats"][seat]["title"], save if is_over else None)


def _event(told: GameEvent) -> Event:
    move = Move.parse(told["move"]["text"]) if told["move"] else None
    cards = tuple(map(Card, told["cards"]))
    return Event(
        cast("EventKind", told["kind"]), told["seat"], move, cards, told["to"], told["rule"]
    )
