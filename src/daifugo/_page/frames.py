"""The match in progress as frames: each is a table, and the events that led to it."""

from __future__ import annotations

from collections.abc import Callable

from .._values.events import Event
from .documents import Data
from .game import Game
from .table import before_the_clear, describe_table, describe_turn, ends_trick
from .wording import describe_events


def standing_frame(game: Game, events: list[Event]) -> Data:
    """The match as it is now."""
    match = game.match
    options = describe_turn(match.round)
    phase = "your-turn" if options else "waiting"
    if match.round.is_over:
        phase = "match-over" if match.is_over else "round-over"
    return {
        "phase": phase,
        "table": _table(game),
        "events": describe_events(match.round, len(match.round._events) - len(events)),
        "options": options,
        "results": _results(game) if match.round.is_over else None,
        "game": {
            "id": game.id,
            "moves": len(match.round._moves),
            "level": game.level,
            "day": game.day,
            "target": game.target,
            "counted": game.counted,
        },
    }


def frames_of(game: Game, act: Callable[[], list[Event]]) -> list[Data]:
    """Act, and return one frame, or two if the last play should stay in sight for a beat."""
    before = _table(game)
    events = act()
    last = standing_frame(game, events)
    if ends_trick(events):
        held = before_the_clear(before, last["table"], game.match.round, events)
    elif game.match.round.is_over:
        held = last["table"]
    else:
        return [last]
    pause = {"phase": "waiting", "table": held, "options": None, "results": None}
    return [last | pause | {"events": last["events"][:-1]}, last | {"events": last["events"][-1:]}]


def _table(game: Game) -> Data:
    return describe_table(game.match, len(game.match.rounds) - 1, game.match.round)


def _results(game: Game) -> Data:
    match = game.match
    return {
        "standings": match.standings if match.is_over else match.round.standings,
        "round_scores": match.round_scores,
        "totals": match.scores,
    }
