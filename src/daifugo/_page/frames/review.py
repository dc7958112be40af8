"""The coach's review of one round, a few decisions at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from ..._game.round import Round
from ..documents.fields import Data
from ..person import PERSON
from .moves import describe_move

_DECISIONS_PER_REPLY = 2
"""Python cannot be interrupted, so short replies are what lets the page show progress or stop."""
_MISTAKES_SHOWN = 3
_NOTABLE_DEAL = 0.12
"""How far from the average, as a share of the points' range, a deal is called good or poor."""


class Review:
    def __init__(self, round_: Round) -> None:
        from ... import review  # The weights load only when they are wanted.

        self._moves = len(round_.moves)
        self._scale = scale = round_.rules.points
        points = scale[round_.standings.index(PERSON)] if round_.is_over else None
        self._so_far = review.RoundReview(PERSON, review.deal_value(round_, PERSON), points, ())
        self._to_come = review.decisions(round_, PERSON)

    def head(self) -> Data:
        deal_value, scale = self._so_far.deal_value, self._scale
        average = sum(scale) / len(scale)
        return {
            "deal_value": deal_value,
            "average": average,
            "verdict": _verdict(deal_value - average, scale),
            "points": self._so_far.points,
            "scale": scale,
        }

    def go_on(self) -> Data:
        """The next few decisions, none once it is done, and the costliest mistakes so far."""
        new = tuple(islice(self._to_come, _DECISIONS_PER_REPLY))
        self._so_far = replace(self._so_far, decisions=self._so_far.decisions + new)
        return {
            "decisions": [
                {
                    "index": decision.index,
                    "move": describe_move(decision.move),
                    "expected": decision.expected,
                    "best": describe_move(decision.best),
                    "best_expected": decision.best_expected,
                    "loss": decision.loss,
                    "is_mistake": decision.is_mistake,
                }
                for decision in new
            ],
            "progress": new[-1].index / self._moves if new else 1,
            "mistakes": [mistake.index for mistake in self._so_far.mistakes[:_MISTAKES_SHOWN]],
        }


def _verdict(above_average: float, scale: Sequence[int]) -> str:
    luck = above_average / (scale[0] - scale[-1] or 1)
    if abs(luck) < _NOTABLE_DEAL:
        return "even"
    return "good" if luck > 0 else "poor"
