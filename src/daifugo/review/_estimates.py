"""The points to expect from a round, on the scale of its rules."""

from __future__ import annotations

from .._game.view import View
from .._rules import Rules
from .._values.errors import check_type
from .._values.moves import Move
from ..cpu._master.appraisal import SCORE_OF_A_PLACE, Appraisal, opening_chances
from ..cpu._master.chances import expected_points, worst_place
from ..cpu._master.network import shipped_network
from ..cpu._master.ranking import rank_moves

NOISE = 0.15
"""The largest loss that counts as no mistake, in places."""

_SEED = 0


def judge(view: View) -> list[tuple[Move, float]]:
    """Every legal move with the points to expect from this round after it, best first.

    The estimate uses only what the seat knows, and supposes that `master` plays on in every
    seat. The list is empty when the seat is not to move.
    """
    check_type("view", view, View)
    if not view.legal_moves():
        return []
    ranked = rank_moves(view, shipped_network(), _SEED, thorough=True)
    best = expected_points(ranked[0].chances, view.rules.points)
    judged = [(each.move, min(best, _points_after(each, ranked[0], view))) for each in ranked]
    return sorted(judged, key=lambda pair: -pair[1])


def opening_value(view: View) -> float:
    """The points to expect before the round's first move, whoever makes it."""
    if judged := judge(view):
        return judged[0][1]
    return expected_points(opening_chances(view, shipped_network()), view.rules.points)


def noise(rules: Rules) -> float:
    return NOISE * _points_a_place(rules)


def _points_after(move: Appraisal, best: Appraisal, view: View) -> float:
    """The mean of two readings of the network, whose errors differ: its estimate and its score."""
    rules = view.rules
    estimate = expected_points(move.chances, rules.points)
    if move is best or move.is_exact or best.is_exact:
        return estimate
    shortfall = (best.score - move.score) / SCORE_OF_A_PLACE * _points_a_place(rules)
    by_score = expected_points(best.chances, rules.points) - shortfall
    return (estimate + max(by_score, rules.points[worst_place(view.state)])) / 2


def _points_a_place(rules: Rules) -> float:
    return (rules.points[0] - rules.points[-1]) / (rules.seats - 1)
