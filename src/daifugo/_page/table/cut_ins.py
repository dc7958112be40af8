"""Which of a frame's events are its moments, and how large. All of it is public."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..._game.round import Round
from . import protocol
from .story import wins_match
from .table import Scoreboard


class Row(NamedTuple):
    look: protocol.Look
    size: protocol.Size
    """The more often it happens, the smaller."""
    own_size: protocol.Size | None = None
    """If it is larger for the viewer who did it."""


ROWS = {
    "champion": Row("crowned", "large"),
    "first": Row("first", "medium", own_size="large"),
    "out": Row("out", "small", own_size="medium"),
    "foul": Row("foul", "large"),
    "uprising": Row("revolution", "large"),
    "upheaval": Row("plain", "large"),
    "downfall": Row("downfall", "large"),
    "counter_revolution": Row("counter_revolution", "large"),
    "revolution": Row("revolution", "large"),
    "spade_three": Row("spade", "medium"),
    "eight_cut": Row("cut", "small"),
    "clear": Row("plain", "medium"),
    "name": Row("plain", "medium"),
    "give": Row("plain", "small"),
    "discard": Row("plain", "small"),
    "jack_back": Row("back", "small"),
    "skip": Row("plain", "small"),
    "reverse": Row("plain", "small"),
    "suit_lock": Row("lock", "small"),
    "number_lock": Row("lock", "small"),
}
"""By a rule or a kind of event, the most striking first."""


def cut_ins(
    events: list[protocol.GameEvent], table: protocol.Table, round_: Round, scoreboard: Scoreboard
) -> list[protocol.CutIn]:
    """The most striking event and any large ones, in their order. `round_` stands after them."""
    player = next((event.seat for event in reversed(round_.events) if event.kind == "play"), 0)
    wins = partial(wins_match, round_, scoreboard)
    found = [
        _describe(row, event, table, player)
        for event in events
        if (row := _row_of(event, table, wins))
    ]
    best = min(found, key=lambda each: list(ROWS).index(each["row"]), default=None)
    return [each for each in found if each is best or each["size"] == "large"]


def _row_of(
    event: protocol.GameEvent, table: protocol.Table, wins: Callable[[int], bool]
) -> str | None:
    kind, rule, seat = event["kind"], event["rule"], event["seat"]
    if kind == "out" and wins(seat):
        return "champion"
    if kind == "out" and table["seats"][seat]["place"] == 0:
        return "first"
    if kind == "clear":
        return rule and (rule if rule in ROWS else kind)
    has_scene = kind == "upheaval" and table["viewer"] in (seat, event["to"])
    return kind if kind in ROWS and not has_scene and not event["forced"] else None


def _describe(
    row: str, event: protocol.GameEvent, table: protocol.Table, player: int
) -> protocol.CutIn:
    # These two name the seat that they affect, and not the one that did it.
    seat = player if event["kind"] in ("clear", "skip") else event["seat"]
    look, size, own_size = ROWS[row]
    return {
        "row": row,
        "name": row if event["kind"] == "out" else event["term"],
        "look": look,
        "size": own_size if own_size and seat == table["viewer"] else size,
        "seat": seat,
        "suits": event["suits"],
    }
