"""達人: a network that taught itself, with exact tactics on top. docs/training.md says how."""

from __future__ import annotations

from dataclasses import dataclass

from ..._game.view import View
from ..._tactics.endings import is_duel
from ..._tactics.outlook import safe_moves
from ..._values.moves import Move
from .appraisal import SCORE_OF_A_PLACE
from .network import shipped_network
from .playouts import is_short
from .ranking import rank_moves

__all__ = ["Master"]


@dataclass(frozen=True)
class Master:
    seed: int

    def choose(self, view: View) -> Move:
        return next(iter(self.costs(view)))

    def costs(self, view: View) -> dict[Move, float]:
        """In places. Where a search has had its say, the scores no longer rank the moves."""
        moves = safe_moves(view)
        if len(moves) == 1:
            return {moves[0]: 0}
        ranked = rank_moves(view, shipped_network(), self.seed, thorough=False)
        if view.choices or ranked[0].is_exact or is_duel(view) or is_short(view):
            return {ranked[0].move: 0}
        return {each.move: -each.score / SCORE_OF_A_PLACE for each in ranked}
