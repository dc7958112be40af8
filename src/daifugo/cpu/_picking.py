"""Picking a move by the hand that it leaves, and so what to give, to discard and to name."""

from __future__ import annotations

from collections.abc import Callable
from operator import itemgetter

from .._engine.legality import spendable
from .._game.view import View
from .._tactics.budget import Budget, OutOfNodes
from .._tactics.outlook import safe_moves
from .._tactics.threats import chance_of_holding
from .._tactics.unbroken import forced_way_out
from .._values.cards import count, of_rank
from .._values.moves import PASS, Move, jokers_in
from ._planning import Planner

MAX_NODES = 100_000
"""How many melds the planner may look at for one decision, before it turns to rough splits."""
MAX_ROUGH_MOVES = 100
"""How many moves are weighed then: the largest of those that spend the fewest jokers."""

# What a 12ボンバー costs, in the planner's unit, by lightening the other hands too.
RIVAL_SHEDS_CARD = 20
RIVAL_GOES_OUT = 300


def pick_choice(view: View) -> Move:
    """The choice that leaves the best hand."""
    moves = safe_moves(view)
    if not view.choices:
        raise ValueError(f"seat {view.seat} has nothing to give, discard or name")
    if sure := forced_way_out(view):
        return sure
    is_naming = view.choices[0].kind == "name"
    return next(iter(weigh(view, moves, _cost_of_naming if is_naming else _burden_after_parting)))


def weigh(
    view: View, moves: list[Move], cost: Callable[[View, Planner, Move], float]
) -> dict[Move, float]:
    """The moves with their costs, the least first. All are weighed exactly, or else all roughly."""

    def costs(moves: list[Move], budget: Budget | None) -> dict[Move, float]:
        planner = Planner(view.state, view.unseen_bits, rival_hand_sizes(view), budget)
        return cheapest_first({move: cost(view, planner, move) for move in moves})

    try:
        return costs(moves, Budget(MAX_NODES))
    except OutOfNodes:
        plainest = sorted(moves, key=lambda move: (jokers_in(move), -move.size))
        return costs(plainest[:MAX_ROUGH_MOVES], None)


def cheapest_first(costs: dict[Move, float]) -> dict[Move, float]:
    return dict(sorted(costs.items(), key=itemgetter(1)))


def rival_hand_sizes(view: View) -> list[int]:
    state = view.state
    return [view.counts[seat] for seat in state.after(view.seat, state.active)]


def _burden_after_parting(view: View, planner: Planner, move: Move) -> int:
    hand = spendable(view.state)
    burden = planner.burden(hand - move.bits)
    if move is PASS:
        return burden
    # Half of a weak pair looks like a poor gift, unless the other half can follow it.
    whole_set = of_rank(hand, move.low)
    if 1 < count(whole_set) <= view.choices.count(view.choices[0]):
        return min(burden, planner.burden(hand - whole_set))
    return burden


def _cost_of_naming(view: View, planner: Planner, move: Move) -> int:
    bombed = of_rank(view.unseen_bits, move.low)
    cost = planner.without(bombed).burden(view.hand_bits - of_rank(view.hand_bits, move.low))
    cost += RIVAL_SHEDS_CARD * count(bombed)
    for size in rival_hand_sizes(view):
        emptied = chance_of_holding(size, count(bombed), size, count(view.unseen_bits))
        cost += round(RIVAL_GOES_OUT * emptied)
    return cost
