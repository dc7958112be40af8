"""An exact search of the ending between the last two seats."""

from __future__ import annotations

from .._engine.dealing import generator, shuffled
from .._engine.legality import legal_moves
from .._engine.resolution import stepped
from .._engine.state import State
from .._game.view import View
from .._values.cards import count, pack, unpack
from .._values.moves import Move
from .budget import Budget

MAX_NODES = 4000
"""How many moves one decision may list."""
SAMPLES = 12
"""How many hands to try for the rival when some unseen cards are out of play."""


class Endgame:
    """The seat in turn against its one rival, each playing perfectly with the cards face up."""

    def __init__(self, view: View, seed: int) -> None:
        self._seat = view.seat
        self._prize = len(view.state.finished)
        self._budget = Budget(MAX_NODES)
        self._known: dict[object, bool] = {}
        self.worlds = _possible_worlds(view, seed)

    def wins(self, move: Move) -> int:
        """In how many of the worlds `move` wins. Raises OutOfNodes."""
        return sum(self._is_won(stepped(world, move)) for world in self.worlds)

    def _is_won(self, state: State) -> bool:
        if state.is_over:
            return state.place_of(self._seat) == self._prize
        key = (*state.hands, state.conditions())
        if key not in self._known:
            self._known[key] = self._search(state)
        return self._known[key]

    def _search(self, state: State) -> bool:
        is_mine = state.turn == self._seat
        moves = legal_moves(state)
        self._budget.spend(len(moves))
        # Large melds first: they make the shortest ways out.
        for move in sorted(moves, key=lambda move: -move.size):
            if self._is_won(stepped(state, move)) == is_mine:
                return is_mine
        return not is_mine


def is_duel(view: View) -> bool:
    return view.state.active.bit_count() == 2


def _possible_worlds(view: View, seed: int) -> list[State]:
    """The true position if the unseen cards are all the rival's, or else a sample."""
    state, unseen = view.state, view.unseen_bits
    (rival,) = state.after(view.seat, state.active)
    size, hands = view.counts[rival], [unseen]
    if count(unseen) > size:
        rng = generator("endgame", seed, view.hand_bits, unseen)
        hands = [pack(shuffled(unpack(unseen), rng)[:size]) for _ in range(SAMPLES)]
    return [
        view.suppose([hand if seat == rival else state.hands[seat] for seat in state.seats])
        for hand in hands
    ]
