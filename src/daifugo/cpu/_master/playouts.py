"""A short hand played out on sampled deals, to catch the combinations that the network misses."""

from __future__ import annotations

from ..._engine.legality import legal_moves
from ..._engine.resolution import stepped
from ..._engine.state import State
from ..._game.view import View
from ..._tactics.budget import Budget
from ..._values.cards import count
from ..._values.moves import Move
from .._normal import Normal
from .chances import SURE, Chances, best_place

_MOST_OWN_CARDS, _MOST_CARDS = 4, 12
_MAX_NODES = 1500
"""How many moves one decision may list."""
_SAMPLES = 12


def is_short(view: View) -> bool:
    in_play = (view.counts[seat] for seat in view.state.seats if view.state.active >> seat & 1)
    return count(view.hand_bits) <= _MOST_OWN_CARDS and sum(in_play) <= _MOST_CARDS


class Playouts:
    """The seat plays its best for each deal, and `normal` plays the other hands."""

    def __init__(self, view: View, seed: int) -> None:
        self._seat = view.seat
        self._budget = Budget(_MAX_NODES)
        self._worlds = [view.sample(seed=seed + number).state for number in range(_SAMPLES)]

    def chances(self, move: Move) -> Chances:
        """Raises OutOfNodes."""
        places = [self._place(stepped(world, move)) for world in self._worlds]
        tops = self._worlds[0].seats[:-1]
        return tuple(SURE * sum(place <= top for place in places) // _SAMPLES for top in tops)

    def _place(self, state: State) -> int:
        if (place := state.place_of(self._seat)) is not None:
            return place
        moves = legal_moves(state)
        self._budget.spend(len(moves))
        if state.turn != self._seat and len(moves) > 1:
            moves = [Normal().choose(View(state, state.turn, ()))]
        place = len(state.seats)
        for move in moves:
            place = min(place, self._place(stepped(state, move)))
            if place == best_place(state):
                break
        return place
