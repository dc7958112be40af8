"""What the announcer says when a round comes to the table."""

from __future__ import annotations

from ..core.phrase import say
from ..core.protocol import Phrase
from . import protocol


def opening_of(picture: protocol.Picture, is_dealt: bool) -> list[Phrase]:
    if not is_dealt:
        return [say("announce.resumed")]
    number, exchange = picture["table"]["round"], picture["table"]["exchange"]
    trades = [
        say("event.upheaval", seat=event["seat"], to=event["to"])
        for event in picture["events"]
        if event["kind"] == "upheaval" and event["to"] is not None
    ]
    if not trades and exchange and exchange["kind"] == "exchange":
        trades = [say("announce.exchange", gave=exchange["gave"], got=exchange["got"])]
    return [say("announce.round", round=number), *trades]
