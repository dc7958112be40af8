"""Choosing what to give, to discard and to name."""

from __future__ import annotations

from .._cards import count, of_rank
from .._legality import spendable
from .._moves import PASS, Move
from .._view import View
from ._planning import Planner
from ._tactics import forced_way_out, safe_moves
from ._threats import chance_of_holding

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
    if view.choices[0].kind == "name":
        return min(moves, key=lambda move: _cost_of_naming(view, move._low))
    planner = Planner(view._state, view._unseen, rival_hand_sizes(view))
    return min(moves, key=lambda move: _burden_after_parting(view, planner, move))


def rival_hand_sizes(view: View) -> list[int]:
    state = view._state
    return [view.counts[seat] for seat in state.after(view.seat, state.active)]


def _burden_after_parting(view: View, planner: Planner, move: Move) -> int:
    hand = spendable(view._state)
    burden = planner.burden(hand - move._bits)
    if move is PASS:
        return burden
    # Half of a weak pair looks like a poor gift, unless the other half can follow it.
    whole_set = of_rank(hand, move._low)
    if 1 < count(whole_set) <= view.choices.count(view.choices[0]):
        return min(burden, planner.burden(hand - whole_set))
    return burden


def _cost_of_naming(view: View, rank: int) -> int:
    bombed, rivals = of_rank(view._unseen, rank), rival_hand_sizes(view)
    planner = Planner(view._state, view._unseen - bombed, rivals)
    cost = planner.burden(view._hand - of_rank(view._hand, rank))
    cost += RIVAL_SHEDS_CARD * count(bombed)
    for size in rivals:
        emptied = chance_of_holding(size, count(bombed), size, count(view._unseen))
        cost += round(RIVAL_GOES_OUT * emptied)
    return cost
