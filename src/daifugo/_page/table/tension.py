"""Who is about to go out, and over whom 都落ち hangs. All of it is public."""

from __future__ import annotations

from ..._game.view import View
from ..core.phrase import say
from ..core.protocol import Phrase
from . import protocol

_FEW_CARDS = 2


def is_close(view: View, seat: int) -> bool:
    return view.places[seat] is None and 0 < view.counts[seat] <= _FEW_CARDS


def is_threatened(view: View, seat: int) -> bool:
    """Whether this is the 大富豪, who falls if a seat that is close goes out first."""
    if not view.rules.downfall or seat != view.champion or view.places[seat] is not None:
        return False
    return any(is_close(view, other) for other in view.state.seats if other != seat)


def alerts(table: protocol.Table, events: list[protocol.GameEvent]) -> list[Phrase]:
    """The closest of the seats that have just shed cards. The viewer's own must be the last."""
    seats, viewer = table["seats"], table["viewer"]
    shed = {event["seat"] for event in events if event["kind"] in ("play", "give", "discard")}
    close = sorted((seats[seat]["count"], seat) for seat in shed if seats[seat]["is_close"])
    counts = [
        say("alert.last_card", seat=seat)
        if count == 1
        else say("alert.few_cards", seat=seat, n=count)
        for count, seat in close
        if count == 1 or seat != viewer
    ]
    threats = [
        say("alert.threat", seat=number)
        for number, seat in enumerate(seats)
        if seat["is_threatened"] and any(other != number for _, other in close)
    ]
    return counts[:1] + threats
