"""The pause before each frame. It follows from public events alone."""

from __future__ import annotations

from . import protocol

PAUSES_MS = {
    "meld": {"slow": 2000, "normal": 1300, "fast": 700},
    "pass": {"slow": 450, "normal": 300, "fast": 160},
    "clear": {"slow": 800, "normal": 450, "fast": 250},
    "ending": {"slow": 1400, "normal": 900, "fast": 500},
    "reading": {"slow": 4000, "normal": 4000, "fast": 4000},
    "hurried": {"slow": 300, "normal": 220, "fast": 120},
    "scene": {"slow": 3200, "normal": 3000, "fast": 2200},
}
"""Each `Pause` at each speed, what takes its place in a hurry, and the exchange's scene."""

CUT_INS_MS = {
    "small": {"slow": 1400, "normal": 1100, "fast": 900},
    "medium": {"slow": 1800, "normal": 1500, "fast": 1200},
    "large": {"slow": 2500, "normal": 2100, "fast": 1700},
}
"""How long a cut-in of each size shows, if nothing takes its place."""
_READ_AFTER = 0.7
"""The part of that time in which nothing does."""


def reading_time(picture: protocol.Picture, speed: str) -> int:
    """The milliseconds until its last cut-in has been read."""
    *earlier, last = [CUT_INS_MS[each["size"]][speed] for each in picture["cut_ins"]] or [0]
    return sum(earlier) + round(last * _READ_AFTER)


def waits_for_reading(shown: protocol.Picture, coming: protocol.Picture) -> bool:
    """Play goes on under a cut-in, unless that is large, or the next frame would remove it."""
    is_large = any(each["size"] == "large" for each in shown["cut_ins"])
    return is_large or bool(coming["cut_ins"]) or coming["phase"] in ("round-over", "match-over")


def pause_before(events: list[protocol.GameEvent]) -> protocol.Pause | None:
    if not events:
        return None
    return "pass" if events[0]["kind"] == "pass" else "meld"


def pause_before_clearing(events: list[protocol.GameEvent]) -> protocol.Pause:
    """A meld that ends the trick or the round has had no passes in which to be seen."""
    return "clear" if pause_before(events) == "pass" else "ending"


def may_hurry(table: protocol.Table, events: list[protocol.GameEvent]) -> bool:
    """Whether only CPUs are left in the round. The last person's going out is seen at leisure."""
    people = {at: seat for at, seat in enumerate(table["seats"]) if seat["who"]["kind"] != "cpu"}
    leaving = {event["seat"] for event in events if event["kind"] in ("out", "foul", "downfall")}
    return all(seat["place"] is not None and at not in leaving for at, seat in people.items())


def has_scene(picture: protocol.Picture) -> bool:
    """Whether the viewer's cards change hands in it."""
    trade = picture["table"]["exchange"]
    return bool(trade and any(event["kind"] == trade["kind"] for event in picture["events"]))
