"""A round as pictures: each is a table, and the events that led to it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..._engine.resolution import is_trick_over
from ..._game.round import Round
from ..._values.moves import Move
from . import protocol
from .cut_ins import cut_ins
from .moves import describe_events
from .pacing import may_hurry, pause_before, pause_before_clearing
from .story import describe_story
from .table import Scoreboard, Viewpoint, describe_table
from .tension import alerts
from .turn import describe_turn


class Played(NamedTuple):
    """What the pictures need to know of moves that were just made."""

    since: int
    """The first of the round's events that they caused."""
    held: Round | None
    """If they ended a trick or the round, the round with their cards still on the table."""


def make_moves(round_: Round, moves: Iterable[Move]) -> Played:
    """Make one move, or those of one choice, and keep the moment that should stay in sight."""
    since, held = len(round_.events), None
    for move in moves:
        for _ in round_.play_in_stages(move):
            if round_.is_over or is_trick_over(round_.state):
                held = round_.copy()
    return Played(since, held)


def picture_of(round_: Round, viewpoint: Viewpoint, since: int | None = None) -> protocol.Picture:
    """The round as it is now, telling of its events from number `since` on, or of none."""
    viewer, _, scoreboard, auto_passes, _ = viewpoint
    options = describe_turn(round_, viewer, auto_passes)
    phase: protocol.Phase = "your-turn" if options else "waiting"
    if round_.is_over:
        phase = "match-over" if scoreboard.final_standings else "round-over"
    events = [] if since is None else describe_events(round_, viewer, since)
    picture: protocol.Picture = {
        **standings_of(round_, viewpoint),
        "phase": phase,
        "moves": len(round_.moves),
        "events": [],
        "alerts": [],
        "cut_ins": [],
        "options": options,
        "pause": None,
        "may_hurry": False,
    }
    return _telling(picture, events, round_, viewpoint)


def standings_of(round_: Round, viewpoint: Viewpoint) -> protocol.Standings:
    return {
        "table": describe_table(round_, viewpoint),
        "results": _results(round_, viewpoint.scoreboard) if round_.is_over else None,
        "story": describe_story(round_, viewpoint.scoreboard, viewpoint.viewer),
    }


def pictures_after(played: Played, round_: Round, viewpoint: Viewpoint) -> list[protocol.Picture]:
    """One picture, or two if the last play should stay in sight for a beat."""
    last = picture_of(round_, viewpoint, played.since)
    if not played.held:
        return [last]
    *events, ending = last["events"]
    table = describe_table(played.held, viewpoint)
    held: protocol.Picture = {
        **last,
        "phase": "waiting",
        "table": table,
        "options": None,
        "results": None,
    }
    cleared = _telling(last, [ending], round_, viewpoint)
    cleared["pause"] = pause_before_clearing(events)
    return [_telling(held, events, round_, viewpoint), cleared]


def pictures_from_deal(round_: Round, viewpoint: Viewpoint) -> list[protocol.Picture]:
    """The round so far, move by move. It is left as it is."""
    again = round_.rewound(0)
    pictures = [picture_of(again, viewpoint)]
    for move in round_.moves:
        pictures += pictures_after(make_moves(again, [move]), again, viewpoint)
    return pictures


def _telling(
    picture: protocol.Picture, events: list[protocol.GameEvent], round_: Round, viewpoint: Viewpoint
) -> protocol.Picture:
    """The picture with these events, and all that follows from them."""
    return {
        **picture,
        "events": events,
        "alerts": alerts(picture["table"], events),
        "cut_ins": cut_ins(events, picture["table"], round_, viewpoint.scoreboard),
        "pause": pause_before(events),
        "may_hurry": picture["phase"] == "waiting" and may_hurry(picture["table"], events),
    }


def _results(round_: Round, scoreboard: Scoreboard) -> protocol.Results:
    return {
        "standings": scoreboard.final_standings or round_.standings,
        "round_scores": scoreboard.round_scores,
        "totals": [scoreboard.total(seat) for seat in round_.state.seats],
    }
