"""Sure ways out: to be the next out, however the unseen cards lie and whatever the rivals do.

The hint, the review, the puzzles and `master` all ask here. The first step is the cheap test, for
ways that nobody can interrupt. The full search then judges the other moves, within its budget.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from .._game.round import Round
from .._game.view import View
from .._values.cards import count
from .._values.moves import PASS, Move
from .budget import OutOfNodes
from .endings import is_duel
from .pool import Pool
from .search import Search
from .unbroken import unbroken_ways

MAX_NODES = 6000
"""For all the moves of one decision."""
MAX_LINE_NODES = 1500
"""For the order of the later moves."""
MAX_TRIAL_NODES = 12_000
"""For one move that a person has made. Few enough for a phone."""
_FEW_IN_HAND, _FEW_IN_ALL = 5, 26


def keeps_way_out(game: Round, moves: Sequence[Move]) -> bool | None:
    """Whether the seat in turn is sure to go out after a move or a choice. None if undecided.

    The review and `puzzles.missed` blame a move only on this proof. It knows what a puzzle does.
    """
    game, seat, verdicts = game.copy(), game.turn, set()
    # A named rank shows cards, so each name is judged on what was known by then.
    for *earlier, last in [[move] for move in moves] if moves[0].kind == "name" else [moves]:
        pool = Pool(game.view(seat), remembers_gifts=True)
        state = pool.start
        for move in earlier:
            state = next(pool.turns(state, move)).after
            game.play(move)
        view = game.view(seat)
        is_plain = not view.hand_bits or last in unbroken_ways(view)[1]
        verdicts.add(is_plain or Search(pool).verdict(state, last, MAX_TRIAL_NODES))
        game.play(last)
    return next(verdict for verdict in (False, None, True) if verdict in verdicts)


class WaysOut:
    """Those of the seat in turn. Each step is taken when it is first needed."""

    def __init__(self, view: View, *, searches: bool = True) -> None:
        """Unless it `searches`, it stops after the first step."""
        self._view, self._searches = view, searches
        self.unbroken_line, self.unbroken = unbroken_ways(view)

    @cached_property
    def verdicts(self) -> dict[Move, bool]:
        """Whether each move keeps a way out sure. One that is left out is undecided."""
        found = dict.fromkeys(self.unbroken, True)
        if self._searches and self._is_worth_searching:
            pool = self._search.pool
            others = (move for move in pool.moves(pool.start)[0] if move not in found)
            # A choice of several cards asks again for each.
            nodes = MAX_NODES // max(1, len(self._view.choices))
            found |= self._search.verdicts(pool.start, others, nodes)
        return found

    @property
    def moves(self) -> list[Move]:
        """The moves that are proved to start one."""
        return [move for move, is_sure in self.verdicts.items() if is_sure]

    def line(self, first: Move) -> tuple[Move, ...]:
        """The way that one of `moves` starts, or that move alone if the replies decide the rest."""
        if self.unbroken_line[:1] == (first,):
            return self.unbroken_line
        if first is not PASS:
            self._search.allow(MAX_LINE_NODES)
            with suppress(OutOfNodes):
                return self._search.fixed_line(first) or (first,)
        return (first,)

    @cached_property
    def _search(self) -> Search:
        return Search(Pool(self._view))

    @property
    def _is_worth_searching(self) -> bool:
        """Early in a round the budget would all go on positions that are hopeless."""
        view, cards = self._view, count(self._view.hand_bits)
        if view.state.exchanging or not cards or not view.legal_moves():
            return False
        is_late = cards <= _FEW_IN_HAND or cards + count(view.unseen_bits) <= _FEW_IN_ALL
        return is_late or bool(self.unbroken) or is_duel(view)
