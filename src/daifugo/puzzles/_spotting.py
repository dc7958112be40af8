"""Spotting puzzles among the turns of real play, at a small cost for each turn."""

from __future__ import annotations

from .._game.round import Round
from .._game.view import View
from .._tactics.ways_out import forced_way_out
from ._puzzle import Puzzle
from ._standard import MAX_UNSEEN

MAX_NODES = 2000
"""Few enough for a phone to search a round, and for the tests' referee to prove every puzzle."""


def spot(view: View) -> Puzzle | None:
    hand, unseen = len(view.hand), len(view.unseen)
    is_small = hand <= 7 and hand + unseen <= 22
    # Most of the time would go on large positions that are hopeless.
    if unseen > MAX_UNSEEN or not (is_small or forced_way_out(view)):
        return None
    try:
        return Puzzle(view, max_nodes=MAX_NODES)
    except ValueError:
        return None


def missed(round_: Round, seat: int) -> list[Puzzle]:
    """The seat's turns in a round that were puzzles, and in which it made a wrong move."""
    found, again = [], round_.rewound(0)
    for move in round_.moves:
        puzzle = spot(again.view(seat)) if again.turn == seat else None
        if puzzle and puzzle.check(move).refutation:
            found.append(puzzle)
        again.play(move)
    return found
