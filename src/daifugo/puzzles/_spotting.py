"""The sure ways out that a seat let go in real play."""

from __future__ import annotations

from collections.abc import Iterator

from .._game.round import Round
from .._game.view import View
from .._tactics.outlook import unseen_in_play
from .._tactics.pool import Pool
from .._tactics.ways_out import MAX_TRIAL_NODES, WaysOut, keeps_way_out
from .._values.cards import NATURALS
from .._values.moves import Move
from ._puzzle import Puzzle


def missed(round_: Round, seat: int) -> list[Puzzle]:
    """A puzzle for each decision that is proved to have let a sure way out go."""
    return [puzzle for puzzle in spot(round_, seat) if puzzle]


def spot(round_: Round, seat: int) -> Iterator[Puzzle | None]:
    """The same, decision by decision."""
    again, judged = round_.rewound(0), 0
    for index, move in enumerate(round_.moves):
        view = again.view(seat)
        if index >= judged and view.hand and len(view.legal_moves()) > 1:
            made = _decision(again, round_.moves[index:])
            judged = index + len(made)
            is_missed = WaysOut(view).moves and keeps_way_out(again, made) is False
            yield own_puzzle(_without_history(view)) if is_missed else None
        again.play(move)


def _decision(game: Round, moves: list[Move]) -> list[Move]:
    """The first of the moves, with the rest of the choice that it starts."""
    game, asked, size = game.copy(), game.state.choices[:1], 1
    game.play(moves[0])
    while asked and game.state.choices[:1] == asked and size < len(moves):
        game.play(moves[size])
        size += 1
    return moves[:size]


def own_puzzle(view: View) -> Puzzle:
    return Puzzle(view, max_nodes=MAX_TRIAL_NODES, however_easy=True)


def _without_history(view: View) -> View:
    """The survivors of a 12ボンバー are out of play, which a position can only say by `played`."""
    survivors = (view.unseen_bits - unseen_in_play(view)) & NATURALS
    state = view.suppose([hand & ~survivors for hand in Pool(view).deal([])[0]])
    state.played += survivors
    return View(state, view.seat, ())
