"""かんたん: any meld that can be played, without thought."""

from __future__ import annotations

from dataclasses import dataclass

from .._dealing import generator, pick
from .._moves import PASS, Move
from .._view import View
from ._finishing import finishing_move
from ._tactics import safe_moves


@dataclass(frozen=True)
class Easy:
    seed: int

    def choose(self, view: View) -> Move:
        plays = [move for move in safe_moves(view) if move is not PASS]
        if len(plays) <= 1:
            return plays[0] if plays else PASS
        # Seeded by the position, so that asking again, as after a reload, gives the same move.
        rng = generator("easy", self.seed, view._hand, view._unseen, len(view.history))
        return finishing_move(view) or pick(plays, rng)
