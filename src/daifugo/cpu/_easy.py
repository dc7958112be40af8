"""かんたん: any meld that can be played, without thought."""

from __future__ import annotations

from dataclasses import dataclass

from .._engine.dealing import generator, pick
from .._game.view import View
from .._tactics.finishing import finishing_move
from .._tactics.outlook import safe_moves
from .._values.moves import PASS, Move


@dataclass(frozen=True)
class Easy:
    seed: int

    def choose(self, view: View) -> Move:
        plays = [move for move in safe_moves(view) if move is not PASS]
        if len(plays) <= 1:
            return plays[0] if plays else PASS
        # Seeded by the position, so that asking again, as after a reload, gives the same move.
        rng = generator("easy", self.seed, view.hand_bits, view.unseen_bits, len(view.history))
        return finishing_move(view) or pick(plays, rng)
