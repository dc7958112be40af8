"""The ending between the last two seats, when counting cannot tell the rival's hand."""

from __future__ import annotations

from .._engine.dealing import generator, shuffled
from .._engine.state import State
from .._game.view import View
from .._values.cards import count, each_card, of_rank, pack, unpack
from .._values.moves import Move
from .outlook import unseen_in_play
from .pool import Pool
from .search import Search

MAX_NODES = 3000
"""For all the moves of one decision."""
SAMPLES = 12
"""How many hands to try for a rival with several cards."""


class Endgame:
    """The seat in turn against its one rival, each playing perfectly with the cards face up."""

    def __init__(self, view: View, seed: int) -> None:
        self._search = Search(Pool(view, remembers_gifts=True), MAX_NODES)
        self.worlds = _possible_worlds(view, seed)

    def wins(self, move: Move) -> int:
        """In how many of the worlds `move` wins. Raises OutOfNodes."""
        return sum(self._search.wins_after(world, move) for world in self.worlds)


def is_duel(view: View) -> bool:
    return view.state.active.bit_count() == 2


def is_open_duel(view: View) -> bool:
    """Whether the one rival must hold just the unseen cards."""
    return is_duel(view) and count(unseen_in_play(view)) == view.counts[_rival(view)]


def _rival(view: View) -> int:
    return view.state.after(view.seat, view.state.active)[0]


def _possible_worlds(view: View, seed: int) -> list[State]:
    """A sample of hands, or every last card, since a sample would miss the few that matter."""
    state, unseen, rival = view.state, unseen_in_play(view), _rival(view)
    if (size := view.counts[rival]) == 1:
        # One card stands for its rank, so that the search is short.
        ranks = (of_rank(unseen, card.bit_length() - 1 >> 2) for card in each_card(unseen))
        hands = [each_card(cards)[-1] for cards in ranks]
    elif count(unseen) > size:
        rng = generator("endgame", seed, view.hand_bits, unseen)
        hands = [pack(shuffled(unpack(unseen), rng)[:size]) for _ in range(SAMPLES)]
    else:
        hands = [unseen]
    return [
        view.suppose([hand if seat == rival else state.hands[seat] for seat in state.seats])
        for hand in hands
    ]
