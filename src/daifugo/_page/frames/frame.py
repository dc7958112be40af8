"""A round as frames: each is a table, and the events that led to it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..._engine.resolution import is_trick_over
from ..._game.round import Round
from ..._values.moves import Move
from ..documents.fields import Data
from .moves import describe_events
from .story import describe_story
from .table import Scoreboard, describe_table
from .turn import describe_turn


class Played(NamedTuple):
    """What the frames need to know of moves that were just made."""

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


def frame_of(round_: Round, scoreboard: Scoreboard, since: int | None = None) -> Data:
    """The round as it is now, telling of its events from number `since` on, or of none."""
    options = describe_turn(round_)
    phase = "your-turn" if options else "waiting"
    if round_.is_over:
        phase = "match-over" if scoreboard.final_standings else "round-over"
    return {
        "phase": phase,
        "table": describe_table(round_, scoreboard),
        "moves": len(round_.moves),
        "events": [] if since is None else describe_events(round_, since),
        "options": options,
        "results": _results(round_, scoreboard) if round_.is_over else None,
        "story": describe_story(round_, scoreboard),
        # Every seat gets a turn to stop a clear, whatever it holds, and nearly all must pass.
        "pause": "brief" if round_.state.clearing and round_.state.waiting else None,
    }


def frames_after(played: Played, round_: Round, scoreboard: Scoreboard) -> list[Data]:
    """One frame, or two if the last play should stay in sight for a beat."""
    last = frame_of(round_, scoreboard, played.since)
    if not played.held:
        return [last]
    *events, ending = last["events"]
    table = describe_table(played.held, scoreboard)
    pause = {"phase": "waiting", "table": table, "events": events, "options": None, "results": None}
    return [last | pause, last | {"events": [ending]}]


def frames_from_deal(round_: Round, scoreboard: Scoreboard) -> list[Data]:
    """The round so far, move by move. It is left as it is."""
    again = round_.rewound(0)
    frames = [frame_of(again, scoreboard)]
    for move in round_.moves:
        frames += frames_after(make_moves(again, [move]), again, scoreboard)
    return frames


def _results(round_: Round, scoreboard: Scoreboard) -> Data:
    return {
        "standings": scoreboard.final_standings or round_.standings,
        "round_scores": scoreboard.round_scores,
        "totals": [scoreboard.total(seat) for seat in round_.state.seats],
    }
