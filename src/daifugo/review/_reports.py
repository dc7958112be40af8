"""What the coach hands back."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from .._game.record import Row
from .._values.drawn import Drawn
from .._values.moves import Move
from ._grades import Grade


@dataclass(frozen=True, repr=False)
class Candidate:
    """One thing that the seat could do."""

    moves: tuple[Move, ...]
    """One move, or all those of a choice of several cards or ranks."""
    expected: float
    chances: tuple[float, ...]

    def __repr__(self) -> str:
        return f"<Candidate {', '.join(map(str, self.moves))!r} expected={self.expected:.2f}>"


@dataclass(frozen=True, repr=False)
class Advice(Drawn):
    """The move that the coach would make."""

    move: Move
    expected: float
    reason: str | None
    """One of `REASONS`: why this move, and not `instead_of`."""
    # Reports are equal if the fields above are, so that one made from those alone still compares.
    details: dict[str, Any] = field(default_factory=dict, compare=False)
    """What it takes to say the reason, as plain data."""
    instead_of: Move | None = field(default=None, compare=False)
    chances: tuple[float, ...] = field(default=(), compare=False)
    """The chance of each place, the first place first."""
    line: tuple[Move, ...] = field(default=(), compare=False)
    """The seat's own moves in a sure way out, if it has one."""
    candidates: tuple[Candidate, ...] = field(default=(), compare=False)
    """Up to three options that really differ. The first is the advised one."""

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
    grade: Grade = field(default="forced", compare=False)
    accuracy: float | None = field(default=None, compare=False)
    """From 0 to 100, or None if the grade is "forced"."""
    chances: tuple[float, ...] = field(default=(), compare=False)
    best_chances: tuple[float, ...] = field(default=(), compare=False)
    reason: str | None = field(default=None, compare=False)
    """Why the best beats the move made. If the grade is "best" or "great", why that was right."""
    details: dict[str, Any] = field(default_factory=dict, compare=False)
    moves: tuple[Move, ...] = field(default=(), compare=False)
    """`move`, and the rest of the choice that it starts."""
    best_line: tuple[Move, ...] = field(default=(), compare=False)
    """A sure way out, or else the best move or whole choice."""
    continues: bool = field(default=False, compare=False)
    """Whether it is a later move of a choice. The first bears the verdict on them all."""
    habit: str | None = field(default=None, compare=False)
    """One of `HABITS`, if it is a mistake of such a kind."""

    @property
    def loss(self) -> float:
        return self.best_expected - self.expected

    def __repr__(self) -> str:
        made = f"Decision {self.index}: {str(self.move)!r} expected={self.expected:.2f}"
        if self.move is self.best:
            return f"<{made}>"
        return f"<{made} best={str(self.best)!r} loss={self.loss:.2f}>"


def accuracy(decisions: Iterable[Decision]) -> float | None:
    """The mean accuracy of the free decisions among these, from 0 to 100. None without any."""
    scores = [decision.accuracy for decision in decisions if decision.accuracy is not None]
    return sum(scores) / len(scores) if scores else None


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

    @property
    def accuracy(self) -> float | None:
        return accuracy(self.decisions)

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
                "grade": decision.grade,
                "accuracy": decision.accuracy,
                "reason": decision.reason,
                "habit": decision.habit,
                "continues": decision.continues,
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

    @property
    def accuracy(self) -> float | None:
        return accuracy(decision for review in self.rounds for decision in review.decisions)

    def rows(self) -> list[Row]:
        """A row for each decision. `round` and `index` are those of `Match.rows`."""
        rounds = enumerate(self.rounds)
        return [{"round": number, **row} for number, review in rounds for row in review.rows()]

    def __repr__(self) -> str:
        mistakes = sum(len(review.mistakes) for review in self.rounds)
        return f"<MatchReview seat={self.seat} rounds={len(self.rounds)} mistakes={mistakes}>"
