"""達人: a network that taught itself, with exact tactics on top. docs/training.md says how."""

from __future__ import annotations

from dataclasses import dataclass

from ..._game.view import View
from ..._tactics.endings import is_duel
from ..._tactics.outlook import safe_moves
from ..._values.cards import count
from ..._values.moves import Move
from .appraisal import SCORE_OF_A_PLACE
from .network import shipped_network
from .ranking import rank_moves

__all__ = ["Master"]

_SHORT_HAND, _FEW_IN_PLAY = 4, 12


@dataclass(frozen=True)
class Master:
    seed: int

    def choose(self, view: View) -> Move:
        return next(iter(self.costs(view)))

    def costs(self, view: View) -> dict[Move, float]:
        """In places. A style gets no say after a search, or in the round's last few cards."""
        moves = safe_moves(view)
        if len(moves) == 1:
            return {moves[0]: 0}
        ranked = rank_moves(view, shipped_network(), self.seed, thorough=False)
        if view.choices or ranked[0].is_exact or is_duel(view) or _is_short(view):
            return {ranked[0].move: 0}
        return {each.move: -each.score / SCORE_OF_A_PLACE for each in ranked}


def _is_short(view: View) -> bool:
    in_play = (view.counts[seat] for seat in view.state.seats if view.state.active >> seat & 1)
    return count(view.hand_bits) <= _SHORT_HAND and sum(in_play) <= _FEW_IN_PLAY
