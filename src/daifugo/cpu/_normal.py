"""ふつう: the weakest meld first, and the trumps last."""

from __future__ import annotations

from dataclasses import dataclass

from .._game.view import View
from .._tactics.finishing import finishing_move
from .._tactics.outlook import leaves_only_fouls, safe_moves, spends_trump
from .._values.cards import JOKER_RANK, TWO
from .._values.moves import PASS, Move, jokers_in
from ._picking import pick_choice


@dataclass(frozen=True)
class Normal:
    def choose(self, view: View) -> Move:
        moves = safe_moves(view)
        if len(moves) == 1:
            return moves[0]
        if view.choices:
            return pick_choice(view)
        if last := finishing_move(view):
            return last
        if view.rules.foul_finish:
            moves = [move for move in moves if not leaves_only_fouls(view.state, move)] or moves
        melds = [move for move in moves if move is not PASS]
        is_reversed = view.reversed
        return min(melds, key=lambda meld: _reluctance(meld, is_reversed), default=PASS)


def _reluctance(meld: Move, is_reversed: bool) -> tuple[bool, int, int, int]:
    strength = _strength(meld, is_reversed)
    return spends_trump(meld, is_reversed), strength, -meld.size, jokers_in(meld)


def _strength(meld: Move, is_reversed: bool) -> int:
    """The strength of the meld's weakest card, from 0 up."""
    if meld.low == JOKER_RANK or not is_reversed:
        return meld.low
    return TWO - meld.low - (meld.size - 1 if meld.kind == "run" else 0)
