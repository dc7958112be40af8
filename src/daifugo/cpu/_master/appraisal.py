"""The network's opinion of each move, on the position that the real engine makes of it.

The network knows the nine base rules. What the others add is settled here, before it looks.
"""

from __future__ import annotations

from typing import NamedTuple

from ..._engine.legality import legal_moves
from ..._engine.resolution import step
from ..._engine.seating import exchanges
from ..._engine.state import State
from ..._game.view import View
from ..._tactics.finishing import finishes
from ..._tactics.outlook import holds_only_fouls, supposed
from ..._values.cards import NATURALS, count, of_rank, pack, stronger_than, unpack
from ..._values.moves import PASS, Move
from .chances import SURE, Chances, best_place, certainly, from_logits, worst_place
from .features import Scene, describe_position, describe_scene
from .masks import weakest_rank
from .network import UNIT, Network
from .perception import Perception

DECISIVE = 1000 * UNIT
"""A score beyond any that the network gives."""
FOUL = -2 * DECISIVE
SCORE_OF_A_POINT = 64 * UNIT
"""Training draws each score towards its move's advantage, in points, times this."""

_MOST_MOVES = 200
"""How many moves the network scores one by one."""
_TRUMP_THREATS = 4
"""A card that fewer unseen cards beat is worth keeping when a rule offers to take it."""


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
    appraiser = _Appraiser(view, network)
    if view.state.exchanging:
        return appraiser.of_exchange(PASS).chances
    return appraiser.of_state(PASS, view.state).chances


class _Appraiser:
    def __init__(self, view: View, network: Network) -> None:
        self._view = view
        self._network = network
        self._perception = Perception(view)
        self._scenes: dict[int, tuple[Scene, int]] = {}

    def of_move(self, move: Move) -> Appraisal:
        view, before = self._view, self._view.state
        if before.exchanging:
            return self.of_exchange(move)
        if finishes(before, move):
            return Appraisal(move, DECISIVE, certainly(before, best_place(before)), is_exact=True)
        state = supposed(view)
        step(state, move)
        while state.choices:
            step(state, _likely_choice(state, view.unseen_bits))
        while state.clearing and state.waiting:  # 4止め seldom comes.
            step(state, PASS)
        hand = state.hands[view.seat]
        if view.seat in state.sunk:
            return Appraisal(move, FOUL, certainly(before, worst_place(before)), is_exact=True)
        bombed = of_rank(view.unseen_bits, move.low) if move.kind == "name" else 0
        appraisal = self.of_state(move, state, -bombed)
        if view.rules.foul_finish and holds_only_fouls(state, hand):
            return Appraisal(move, appraisal.score - DECISIVE, certainly(state, worst_place(state)))
        return appraisal

    def of_exchange(self, move: Move) -> Appraisal:
        """The round as it would begin, if the other seat's cards are typical ones."""
        view = self._view
        state = view.suppose(view.state.hands)
        given, received = _likely_exchange(view, state.offered[view.seat] + move.bits)
        state.hands[view.seat] += received - given
        state.choices, state.turn = (), state.ranking[-1]
        chances = self.of_state(move, state, given - received).chances
        # The policy never met this choice, so the estimate makes it.
        return Appraisal(move, sum(chances) * SCORE_OF_A_POINT // SURE, chances)

    def of_state(self, move: Move, state: State, newly_unseen: int = 0) -> Appraisal:
        scene, total = self._scene(self._view.unseen_bits + newly_unseen)
        rows: list[int] = []
        describe_position(rows, scene, self._perception.position(state))
        score, *logits = self._network.outputs(self._network.add_rows(rows, total))
        return Appraisal(move, score, from_logits(logits, state))

    def _scene(self, unseen: int) -> tuple[Scene, int]:
        if unseen not in self._scenes:
            scene = self._perception.scene._replace(unseen=unseen)
            rows: list[int] = []
            describe_scene(rows, scene)
            self._scenes[unseen] = scene, self._network.add_rows(rows)
        return self._scenes[unseen]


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


def _likely_choice(state: State, unseen: int) -> Move:
    """A quick guess at a choice still to come: be rid of the weakest lone card."""
    hand, reverse, moves = state.hands[state.turn], state.revolution, legal_moves(state)
    kind = state.choices[0].kind
    room = 4 if kind == "name" else state.choices.count(state.choices[0])
    left = hand & NATURALS
    while left:
        rank = weakest_rank(left, reverse)
        group = of_rank(left, rank)
        left -= group
        is_trump = count(unseen & stronger_than(rank, reverse)) < _TRUMP_THREATS
        if group.bit_count() <= room and not is_trump:
            return next(move for move in moves if move.low == rank)
    return next((move for move in moves if not of_rank(hand, move.low)), moves[-1])


def _likely_exchange(view: View, chosen: int) -> tuple[int, int]:
    """The cards that the seat would give, `chosen` among them, and typical ones to get back."""
    place = view.state.ranking.index(view.seat)
    pairs = [each for each in exchanges(view.rules.seats) if place in (each.rich, each.poor)]
    if not pairs:
        return 0, 0
    rich, _, cards = pairs[0]
    own, unseen = unpack(view.hand_bits - chosen), unpack(view.unseen_bits)
    if place == rich:
        unseen.reverse()
    else:
        own.reverse()
    # The other seat holds its share of the unseen cards, so about one in each so many.
    rivals = view.rules.seats - 1
    given, got = chosen + pack(own[: cards - count(chosen)]), pack(unseen[1::rivals][:cards])
    if view.rules.tribute_first:
        return (given, 0) if place == rich else (0, got)
    return given, got
