"""The coach: what each move is worth, which to make, and where a round was lost.

It knows only what the seat knew at the time, so it judges the decision and not the luck.
docs/coach.md has examples, and shows how far the estimates can be trusted.
"""

from __future__ import annotations

from collections.abc import Iterator

from .._game.match import Match
from .._game.round import Round
from .._game.view import View
from .._tactics.outlook import safe_moves
from .._values.errors import check_type
from ._estimates import judge, opening_value
from ._grades import GRADES
from ._habits import HABITS
from ._reasons import REASONS
from ._reports import Advice, Candidate, Decision, MatchReview, RoundReview, accuracy
from ._verdicts import advice_for, replayed

__all__ = [
    "GRADES",
    "HABITS",
    "REASONS",
    "Advice",
    "Candidate",
    "Decision",
    "MatchReview",
    "RoundReview",
    "accuracy",
    "advise",
    "deal_value",
    "decisions",
    "judge",
    "review_match",
    "review_round",
]


def advise(view: View) -> Advice:
    """The first move of `judge`, with a reason. Raises ValueError if the seat is not to move."""
    safe_moves(view)  # For its error.
    return advice_for(view)


def deal_value(game: Round, seat: int = 0) -> float:
    """The points that the seat could expect at the start of the round, from its own cards."""
    seat = _seat_in(game, seat)
    return opening_value(game.rewound().view(seat))


def decisions(game: Round, seat: int = 0) -> Iterator[Decision]:
    """Each move that the seat has made so far, forced ones included, judged only when asked for."""
    seat = _seat_in(game, seat)
    return replayed(game.rewound(), game.moves, seat)


def review_round(game: Round, seat: int = 0) -> RoundReview:
    """The seat's deal and decisions. The round need not be over."""
    seat = _seat_in(game, seat)
    place = game.view(seat).places[seat]
    points = None if place is None else game.rules.points[place]
    return RoundReview(seat, deal_value(game, seat), points, tuple(decisions(game, seat)))


def review_match(match: Match, seat: int = 0) -> MatchReview:
    """A review of every round that has begun."""
    check_type("match", match, Match)
    seat = _seat_in(match.round, seat)
    return MatchReview(seat, tuple(review_round(game, seat) for game in match.rounds))


def _seat_in(game: Round, seat: int) -> int:
    """`seat` as a plain int, once both arguments are checked."""
    check_type("game", game, Round)
    return game.view(seat).seat
