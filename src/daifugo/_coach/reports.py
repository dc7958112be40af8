"""What the coach hands back, and how a notebook draws it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from .._moves import Move


@dataclass(frozen=True, repr=False)
class Advice:
    """The move that the coach would make."""

    move: Move
    expected: float
    reason: str | None
    """One of `REASONS`, or None if none of them is true of the move."""

    def __repr__(self) -> str:
        return f"<Advice {str(self.move)!r} expected={self.expected:.2f} reason={self.reason!r}>"

    def _repr_html_(self) -> str:
        row = (self.move, f"{self.expected:.2f}", self.reason or "")
        return _table(("advice", "expected points", "reason"), [row])


@dataclass(frozen=True, repr=False)
class Decision:
    """One move of a round, beside the best that the seat could have found."""

    index: int
    """Its position in `Round.moves`."""
    move: Move
    expected: float
    """The points to expect after it."""
    best: Move
    best_expected: float
    is_mistake: bool
    """Whether the loss is beyond the estimate's noise."""

    @property
    def loss(self) -> float:
        return self.best_expected - self.expected

    def __repr__(self) -> str:
        made = f"Decision {self.index}: {str(self.move)!r} expected={self.expected:.2f}"
        if self.move is self.best:
            return f"<{made}>"
        return f"<{made} best={str(self.best)!r} loss={self.loss:.2f}>"

    def _repr_html_(self) -> str:
        return _decision_table([self])


@dataclass(frozen=True, repr=False)
class RoundReview:
    """One seat's round."""

    seat: int
    deal_value: float
    points: int | None
    """What the seat's place scores, without any bonus. None while it has no place."""
    decisions: tuple[Decision, ...]

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """The costliest first."""
        mistakes = (decision for decision in self.decisions if decision.is_mistake)
        return tuple(sorted(mistakes, key=lambda decision: -decision.loss))

    def __repr__(self) -> str:
        return (
            f"<RoundReview seat={self.seat} deal_value={self.deal_value:.2f} points={self.points}"
            f" decisions={len(self.decisions)} mistakes={len(self.mistakes)}>"
        )

    def _repr_html_(self) -> str:
        return f"<div>{_table(_SUMMARY, [_summary(self)])}{_decision_table(self.decisions)}</div>"


@dataclass(frozen=True, repr=False)
class MatchReview:
    """One seat's match, round by round."""

    seat: int
    rounds: tuple[RoundReview, ...]

    def __repr__(self) -> str:
        mistakes = sum(len(review.mistakes) for review in self.rounds)
        return f"<MatchReview seat={self.seat} rounds={len(self.rounds)} mistakes={mistakes}>"

    def _repr_html_(self) -> str:
        rows = [(number, *_summary(review)) for number, review in enumerate(self.rounds, 1)]
        return _table(("round", *_SUMMARY), rows)


_SUMMARY = ("seat", "deal value", "points", "mistakes", "costliest", "better", "loss")


def _summary(review: RoundReview) -> tuple[object, ...]:
    mistakes, points = review.mistakes, "" if review.points is None else review.points
    costliest = (mistakes[0].move, *_correction(mistakes[0])) if mistakes else ("", "", "")
    return review.seat, f"{review.deal_value:.2f}", points, len(mistakes), *costliest


def _correction(decision: Decision) -> tuple[object, object]:
    return (decision.best, f"{decision.loss:.2f}") if decision.is_mistake else ("", "")


def _decision_table(decisions: Iterable[Decision]) -> str:
    rows = [(d.index, d.move, f"{d.expected:.2f}", *_correction(d)) for d in decisions]
    return _table(("move", "made", "expected points", "better", "loss"), rows)


def _table(headers: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    from .._display import table_html  # The page never draws, so it never loads this.

    return table_html(headers, rows)
