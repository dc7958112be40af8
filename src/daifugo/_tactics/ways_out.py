"""Sure ways out: to be the next out, however the unseen cards lie and whatever the rivals do.

The hint, the review, the puzzles and `master` all ask here. The first step is the cheap test, for
ways that nobody can interrupt. The full search then judges the other moves, within its budget.
"""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property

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
_FEW_IN_HAND, _FEW_IN_ALL = 5, 26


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
