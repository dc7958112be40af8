"""The points to expect from a round, on the scale of its rules, and the chances behind them."""

from __future__ import annotations

import math
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from .._game.match import Match
from .._game.round import Round
from .._game.view import View
from .._rules import Rules
from .._tactics.endings import is_open_duel
from .._tactics.ways_out import WaysOut
from .._values.errors import check_type
from .._values.moves import Move
from ..cpu._master.appraisal import DECISIVE, SCORE_OF_A_PLACE, Appraisal, appraise, opening_chances
from ..cpu._master.chances import SURE, Chances, best_place, expected_points, worst_place
from ..cpu._master.network import shipped_network
from ..cpu._master.ranking import rank_with

_SEED = 0
_MOST_TILT = 30.0


class Rating(NamedTuple):
    move: Move
    expected: float
    appraisal: Appraisal
    line: tuple[Move, ...] = ()
    """The sure way out that the best move starts."""
    ends_duel: bool = False
    """Whether the position is an ending that is won, though the rival may get to play."""

    @property
    def is_sure(self) -> bool:
        """Whether the move goes out, or starts a sure way out."""
        return self.appraisal.score == DECISIVE


def judge(view: View) -> list[tuple[Move, float]]:
    """Every legal move with the points to expect from this round after it, best first.

    The estimate uses only what the seat knows, and supposes that `master` plays on in every
    seat. The list is empty when the seat is not to move.
    """
    check_type("view", view, View)
    return [(each.move, each.expected) for each in rate(view)] if view.legal_moves() else []


def rate(view: View) -> list[Rating]:
    """`judge`, with the network's own opinions. The seat must be to move."""
    ways = WaysOut(view)
    best, *others = _rated(rank_with(ways, view, shipped_network(), _SEED, thorough=True), view)
    if not (best.is_sure and view.hand_bits):
        return [best, *others]
    if is_open_duel(view) and not ways.unbroken:
        return [each._replace(ends_duel=True) for each in (best, *others)]
    return [best._replace(line=ways.line(best.move)), *others]


def rate_within_choice(view: View, *, searches: bool) -> list[Rating]:
    """`rate` for a later move of a choice, which needs no line."""
    ways = WaysOut(view, searches=searches)
    return _rated(rank_with(ways, view, shipped_network(), _SEED, thorough=True), view)


def skim(view: View) -> list[Rating]:
    """`rate` without the searches, which take most of its time."""
    return _rated(appraise(view, shipped_network()), view)


def _rated(ranked: list[Appraisal], view: View) -> list[Rating]:
    best = expected_points(ranked[0].chances, view.rules.points)
    rated = [Rating(a.move, min(best, _points_after(a, ranked[0], view)), a) for a in ranked]
    return sorted(rated, key=lambda each: -each.expected)


def opening_value(view: View) -> float:
    """The points to expect before the round's first move, whoever makes it."""
    if judged := judge(view):
        return judged[0][1]
    return expected_points(opening_chances(view, shipped_network()), view.rules.points)


def luck_of_deals(match: Match, seat: int) -> float:
    """The points that the seat's hands were worth above the table's average, over the match.

    It takes them as dealt, since an exchange is earned, so it is the same however they are played.
    """
    luck, rules, network = 0.0, match.rules, shipped_network()
    for hands in match.to_record().deals:
        round_ = Round.from_deal(rules, hands)
        worths = [
            expected_points(opening_chances(round_.view(each), network), rules.points)
            for each in range(rules.seats)
        ]
        luck += worths[seat] - sum(worths) / rules.seats
    return luck


def in_places(points: float, rules: Rules) -> float:
    """A difference in points, as a number of average steps from one place to the next."""
    return points and points / _points_a_place(rules)


def by_place(chances: Chances) -> tuple[float, ...]:
    return tuple((more - less) / SURE for less, more in pairwise((0, *chances, SURE)))


def chances_worth(expected: float, like: Chances, view: View) -> tuple[float, ...]:
    """An estimate's chance of each place, tilted up or down until they are worth `expected`.

    All the options of one decision are tilts of one estimate. So the one with more points is never
    less likely to reach any place or better, as the network's separate opinions could make it.
    """
    state, points = view.state, view.rules.points
    free = range(best_place(state), worst_place(state) + 1)
    # What is only an estimate rules out no place.
    base = [(p in free) * max(chance, 0.1 / SURE) for p, chance in enumerate(by_place(like))]
    low, high = -_MOST_TILT, _MOST_TILT
    for _ in range(40):
        tilt = (low + high) / 2
        weights = [chance * math.exp(-tilt * place) for place, chance in enumerate(base)]
        chances = tuple(weight / sum(weights) for weight in weights)
        excess = sum(map(mul, chances, points)) - expected
        if abs(excess) < 1e-9:
            break
        low, high = (low, tilt) if excess > 0 else (tilt, high)
    return chances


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
