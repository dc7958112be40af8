"""What the coach hands back."""

from __future__ import annotations

from dataclasses import dataclass

from .._game.record import Row
from .._values.drawn import Drawn
from .._values.moves import Move


@dataclass(frozen=True, repr=False)
class Advice(Drawn):
    """The move that the coach would make."""

    move: Move
    expected: float
    reason: str | None
    """One of `REASONS`, or None if none of them is true of the move."""

    def __repr__(self) -> str:
        return f"<Advice {str(self.move)!r} expected={self.expected:.2f} reason={self.reason!r}>"


@dataclass(frozen=True, repr=False)
class Decision(Drawn):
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


@dataclass(frozen=True, repr=False)
class RoundReview(Drawn):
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

    def rows(self) -> list[Row]:
        """A row for each decision."""
        return [
            {
                "index": decision.index,
                "seat": self.seat,
                "move": str(decision.move),
                "expected": decision.expected,
                "best": str(decision.best),
                "best_expected": decision.best_expected,
                "loss": decision.loss,
                "is_mistake": decision.is_mistake,
                "deal_value": self.deal_value,
            }
            for decision in self.decisions
        ]

    def __repr__(self) -> str:
        return (
            f"<RoundReview seat={self.seat} deal_value={self.deal_value:.2f} points={self.points}"
            f" decisions={len(self.decisions)} mistakes={len(self.mistakes)}>"
        )


@dataclass(frozen=True, repr=False)
class MatchReview(Drawn):
    """One seat's match, round by round."""

    seat: int
    rounds: tuple[RoundReview, ...]

    def rows(self) -> list[Row]:
        """A row for each decision. `round` and `index` are those of `Match.rows`."""
        rounds = enumerate(self.rounds)
        return [{"round": number, **row} for number, review in rounds for row in review.rows()]

    def __repr__(self) -> str:
        mistakes = sum(len(review.mistakes) for review in self.rounds)
        return f"<MatchReview seat={self.seat} rounds={len(self.rounds)} mistakes={mistakes}>"
