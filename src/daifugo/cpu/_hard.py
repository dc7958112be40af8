"""つよい: the move that leaves the lightest hand, given the cards already played."""

from __future__ import annotations

from dataclasses import dataclass

from .._game.view import View
from .._tactics.outlook import after_playing, safe_moves, spends_trump
from .._tactics.threats import can_answer
from .._tactics.unbroken import forced_way_out
from .._values.cards import count
from .._values.moves import PASS, Move
from ._picking import pick_choice, rival_hand_sizes, weigh
from ._planning import Planner

LARGE_HAND = 10
SHORT_HAND = 3
"""A seat with this many cards or fewer is about to go out."""

# The rest are in the planner's unit, and were tuned in play against `normal`.
LEAD = 85
LEAD_PER_CARD_LEFT = -6
"""A lead is worth less while the hand is large, so trumps wait."""
LEAD_SHARE_OF_HEAVIEST = 0.25
"""A lead is worth more with a weak card to shed."""
LEAD_ALREADY_HELD = -35
"""Keeping a lead with a strong meld only puts off using it."""
PASSING = 30
PASSING_LEAD_TO_SHORT_HAND = 95
PASSING_TABLE_TO_LAST_MELD = 50
RIVAL_GOES_OUT_ON_PLAY = 220
EARLY_TRUMP = 30
"""What a style must pay on top for a trump that the plain level saves."""


@dataclass(frozen=True)
class Hard:
    def choose(self, view: View) -> Move:
        return next(iter(_costs(view)[0]))

    def costs(self, view: View) -> dict[Move, float]:
        costs, saved = _costs(view)
        if saved:
            least = min(costs.values())
            for move, cost in weigh(view, saved, _cost).items():
                costs[move] = max(cost, least) + EARLY_TRUMP
        return costs


def _costs(view: View) -> tuple[dict[Move, float], list[Move]]:
    """The moves that it weighs, and those that it leaves aside to save its trumps."""
    moves = safe_moves(view)
    if len(moves) == 1:
        return {moves[0]: 0}, []
    if settled := pick_choice(view) if view.choices else forced_way_out(view):
        return {settled: 0}, []
    is_early = count(view.hand_bits) >= LARGE_HAND and min(rival_hand_sizes(view)) > SHORT_HAND
    saves = is_early and view.table is not None
    saved = [move for move in moves if saves and spends_trump(move, view.revolution)]
    return weigh(view, [move for move in moves if move not in saved], _cost), saved


def _cost(view: View, planner: Planner, move: Move) -> float:
    if move is PASS:
        return planner.burden(view.hand_bits) + _cost_of_passing(view)
    after, rest = after_playing(view, move), view.hand_bits - move.bits
    if after.revolution != view.revolution:
        planner = planner.revolted
    burden, lead = planner.burden(rest), _worth_of_lead(view, planner, rest)
    rivals = [view.counts[seat] for seat in after.waiting]
    if not rivals or not can_answer(after, view.unseen_bits, max(rivals)):
        return burden - lead
    cost = burden - lead * planner.chance_to_stand(move, after, rivals)
    if move.size in rivals and not after.clearing:
        cost += RIVAL_GOES_OUT_ON_PLAY * planner.chance_to_go_out_on(move, after)
    return cost


def _worth_of_lead(view: View, planner: Planner, hand: int) -> float:
    worth = LEAD + LEAD_PER_CARD_LEFT * count(hand) + LEAD_ALREADY_HELD * (view.table is None)
    return worth + LEAD_SHARE_OF_HEAVIEST * planner.heaviest(hand)


def _cost_of_passing(view: View) -> float:
    state, table = view.state, view.table
    assert table is not None
    cost: float = PASSING
    if 0 < view.counts[state.owner] <= SHORT_HAND:
        cost += PASSING_LEAD_TO_SHORT_HAND
    if any(view.counts[seat] == table.size for seat in state.waiting[1:]):
        cost += PASSING_TABLE_TO_LAST_MELD / table.size
    return cost
