"""The sure ways out that a seat let go in real play."""

from __future__ import annotations

from .._game.round import Round
from .._game.view import View
from .._tactics.outlook import unseen_in_play
from .._tactics.pool import Pool
from .._tactics.ways_out import WaysOut
from .._values.cards import NATURALS
from ._puzzle import Puzzle

_MAX_NODES = 12_000
"""For each turn of an attempt. Few enough for a phone."""


def missed(round_: Round, seat: int) -> list[Puzzle]:
    """A puzzle for each decision in which the seat had a sure way out, and took another course."""
    found, again = [], round_.rewound(0)
    won: View | None = None
    """The start of the decision, while it has a sure way out that is not yet lost."""
    asked = None
    for move in round_.moves:
        view = again.view(seat)
        continues = bool(view.choices) and view.choices[:1] == asked
        asked, won = view.choices[:1], won if continues else None
        if view.hand and len(view.legal_moves()) > 1 and (won or not continues):
            ways = WaysOut(view)
            is_kept = move in ways.unbroken or ways.verdicts.get(move)
            if not continues and (is_kept or ways.moves):
                won = view
            if won and not is_kept:
                found.append(own_puzzle(_without_history(won)))
                won = None
        again.play(move)
    return found


def own_puzzle(view: View) -> Puzzle:
    return Puzzle(view, max_nodes=_MAX_NODES, however_easy=True)


def _without_history(view: View) -> View:
    """The survivors of a 12ボンバー are out of play, which a position can only say by `played`."""
    survivors = (view.unseen_bits - unseen_in_play(view)) & NATURALS
    state = view.suppose([hand & ~survivors for hand in Pool(view).deal([])[0]])
    state.played += survivors
    return View(state, view.seat, ())
