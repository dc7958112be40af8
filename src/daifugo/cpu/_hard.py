"""つよい: the move that leaves the lightest hand, given the cards already played."""

from __future__ import annotations

from dataclasses import dataclass

from .._cards import count
from .._moves import PASS, Move
from .._state import State
from .._view import View
from ._picking import pick_choice, rival_hand_sizes
from ._planning import Planner
from ._tactics import after_playing, forced_way_out, safe_moves
from ._threats import can_answer

# In the planner's unit: hundredths of a lead.
LEAD_WHEN_EMPTY = 150
LEAD_PER_CARD = -6
"""A lead is worth less while the hand is large, so trumps wait."""
PASS_COST = 15
"""Each turn passed is a turn for the others to go out in."""
LEADING_STRONG = 30
RIVAL_GOES_OUT = 120
RIVAL_TAKES_LEAD = 60
SHORT_HAND = 3


@dataclass(frozen=True)
class Hard:
    def choose(self, view: View) -> Move:
        moves = safe_moves(view)
        if len(moves) == 1:
            return moves[0]
        if view.choices:
            return pick_choice(view)
        if sure := forced_way_out(view):
            return sure
        planner = Planner(view._state, view._unseen, rival_hand_sizes(view))
        return min(moves, key=lambda move: _cost(view, planner, move))


def _cost(view: View, planner: Planner, move: Move) -> float:
    if move is PASS:
        return planner.burden(view._hand) + PASS_COST + _danger_of_passing(view)
    after = after_playing(view, move)
    rest = view._hand - move._bits
    burden = (planner if after.revolution == view.revolution else planner.revolted).burden(rest)
    rivals = [view.counts[seat] for seat in after.waiting]
    if not rivals or not can_answer(after, view._unseen, max(rivals)):
        stands, danger = 1.0, 0.0
    else:
        stands = planner.chance_to_stand(move, after, rivals)
        danger = _danger_of_playing(planner, after, move, rivals)
    lead = LEAD_WHEN_EMPTY + LEAD_PER_CARD * count(rest)
    if view.table is None:
        lead -= LEADING_STRONG
    return burden - lead * stands + danger


def _danger_of_playing(planner: Planner, after: State, meld: Move, rivals: list[int]) -> float:
    """The risk that a rival goes out on `meld`."""
    if meld._size not in rivals:
        return 0
    return RIVAL_GOES_OUT * planner.chance_to_go_out_on(meld, after)


def _danger_of_passing(view: View) -> float:
    """The risk of leaving the table to a rival that is about to go out."""
    state, table = view._state, view.table
    assert table is not None
    may_lead_out = 0 < view.counts[state.owner] <= SHORT_HAND
    may_follow_out = any(view.counts[seat] == table._size for seat in state.waiting[1:])
    return RIVAL_TAKES_LEAD * may_lead_out + RIVAL_GOES_OUT / table._size * may_follow_out
