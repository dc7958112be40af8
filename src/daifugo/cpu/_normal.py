"""ふつう: the weakest meld first, and the trumps last."""

from __future__ import annotations

from dataclasses import dataclass

from .._game.view import View
from .._tactics.finishing import finishing_move
from .._tactics.outlook import leaves_only_fouls, safe_moves, spends_trump
from .._values.cards import JOKER_RANK, TWO
from .._values.moves import PASS, Move, jokers_in
from ._picking import cheapest_first, pick_choice

# Costs are in ranks. A size or a joker is worth less than one, so they only break ties.
TRUMP = 14
PASSING = 2 * TRUMP
EACH_CARD = -1 / 16
EACH_JOKER = 1 / 64


@dataclass(frozen=True)
class Normal:
    def choose(self, view: View) -> Move:
        return next(iter(self.costs(view)))

    def costs(self, view: View) -> dict[Move, float]:
        moves = safe_moves(view)
        if len(moves) == 1:
            return {moves[0]: 0}
        if settled := pick_choice(view) if view.choices else finishing_move(view):
            return {settled: 0}
        if view.rules.foul_finish:
            moves = [move for move in moves if not leaves_only_fouls(view.state, move)] or moves
        is_reversed = view.reversed
        return cheapest_first({move: _cost(move, is_reversed) for move in moves})


def _cost(move: Move, is_reversed: bool) -> float:
    if move is PASS:
        return PASSING
    cost = TRUMP * spends_trump(move, is_reversed) + _strength(move, is_reversed)
    return cost + EACH_CARD * move.size + EACH_JOKER * jokers_in(move)


def _strength(meld: Move, is_reversed: bool) -> int:
    """The strength of the meld's weakest card, from 0 up."""
    if meld.low == JOKER_RANK or not is_reversed:
        return meld.low
    return TWO - meld.low - (meld.size - 1 if meld.kind == "run" else 0)
