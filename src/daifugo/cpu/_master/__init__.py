"""達人: a network that taught itself, with exact tactics on top. docs/training.md says how."""

from __future__ import annotations

from dataclasses import dataclass

from ..._game.view import View
from ..._tactics.outlook import safe_moves
from ..._values.moves import Move
from .network import shipped_network
from .ranking import rank_moves

__all__ = ["Master"]


@dataclass(frozen=True)
class Master:
    seed: int

    def choose(self, view: View) -> Move:
        moves = safe_moves(view)
        if len(moves) == 1:
            return moves[0]
        return rank_moves(view, shipped_network(), self.seed, thorough=False)[0].move
