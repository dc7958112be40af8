"""The network's opinion of each move, on the position that the real engine makes of it."""

from __future__ import annotations

from typing import NamedTuple

from ..._engine.legality import is_foul
from ..._engine.state import State
from ..._game.view import View
from ..._tactics.finishing import finishes
from ..._values.moves import Move
from .chances import Chances, best_place, certainly, from_logits, worst_place
from .features import describe_position, describe_scene
from .network import UNIT, Network
from .perception import Perception

DECISIVE = 1000 * UNIT
"""A score beyond any that the network gives."""
FOUL = -2 * DECISIVE
SCORE_OF_A_PLACE = 64 * UNIT
"""Training draws each score towards its move's advantage, in places, times this."""

_MOST_MOVES = 200
"""How many moves the network scores one by one."""


class Appraisal(NamedTuple):
    move: Move
    score: int
    """How much the policy likes the move. Only differences within one decision mean anything."""
    chances: Chances
    is_exact: bool = False
    """Whether the chances are proved, and not estimated."""


def appraise(view: View, network: Network) -> list[Appraisal]:
    """Every legal move, best first."""
    appraiser = _Appraiser(view, network)
    moves = view.legal_moves()
    if len(moves) <= _MOST_MOVES:
        appraisals = list(map(appraiser.of_move, moves))
    else:
        appraisals = _appraise_crowd(appraiser, view.state, moves)
    return sorted(appraisals, key=lambda each: -each.score)


def opening_chances(view: View, network: Network) -> Chances:
    """The prospects of a hand before the round's first move."""
    return _Appraiser(view, network).estimate(None)[1]


class _Appraiser:
    def __init__(self, view: View, network: Network) -> None:
        self._state = view.state
        self._network = network
        self._perception = Perception(view)
        rows: list[int] = []
        describe_scene(rows, self._perception.scene)
        self._scene_total = network.add_rows(rows)

    def of_move(self, move: Move) -> Appraisal:
        state = self._state
        if state.fouling or is_foul(state, move):
            return Appraisal(move, FOUL, certainly(state, worst_place(state)), is_exact=True)
        if finishes(state, move):
            return Appraisal(move, DECISIVE, certainly(state, best_place(state)), is_exact=True)
        return Appraisal(move, *self.estimate(move))

    def estimate(self, move: Move | None) -> tuple[int, Chances]:
        rows: list[int] = []
        describe_position(rows, self._perception.scene, self._perception.position(move))
        score, *logits = self._network.outputs(self._network.add_rows(rows, self._scene_total))
        return score, from_logits(logits, self._state)


def _appraise_crowd(appraiser: _Appraiser, state: State, moves: list[Move]) -> list[Appraisal]:
    """A long suit and two jokers make up to 1,500 moves, nearly all of them runs that spend a
    joker to keep a card. Each of those is ranked just below the same run with the fewest jokers.
    """
    appraisals, plainest = [], {}
    for move in moves:
        is_ordinary_run = move.kind == "run" and not finishes(state, move)
        shape = (move.suit_bits, move.low, move.size) if is_ordinary_run else move
        if shape not in plainest:
            plainest[shape] = appraiser.of_move(move)
        plain = plainest[shape]
        appraisals.append(plain._replace(move=move, score=plain.score - (move is not plain.move)))
    return appraisals
