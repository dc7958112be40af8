"""A mistake, put to its player again: find the better move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from .._game.round import Round
from .._values.moves import Move
from ._estimates import in_places
from ._grades import ABOUT_EQUAL, NOISE, SLIPS, grade_of
from ._options import Options
from ._outcomes import Outcome
from ._reasons import reason_for
from ._reports import Decision

Mark = Literal["right", "closer", "same", "wrong"]


class Question:
    def __init__(self, game: Round, index: int) -> None:
        """Of the decision that starts with move number `index`."""
        start = game.rewound(index)
        self._index, self._options = index, Options(start.view(start.turn), start)
        self._made = self._options.tried(self._options.whole(game.moves[index:]))
        self.made, self.best = self._made.moves, self._options.best.moves
        self.is_choice = bool(start.state.choices)

    @property
    def has_answer(self) -> bool:
        return self._loss(self.made) > NOISE

    def mark(self, moves: Sequence[Move]) -> Mark | None:
        """None for half a choice. A right answer is no slip, and at least halves the loss."""
        if not self._options.is_whole(tried := tuple(moves)):
            return None
        loss, before = self._loss(tried), self._loss(self.made)
        if grade_of(loss) not in SLIPS and loss <= before / 2:
            return "right"
        if self._options.of(tried).is_same(self._made):
            return "same"
        return "closer" if before - loss > ABOUT_EQUAL else "wrong"

    def explain(self, moves: Sequence[Move]) -> Decision:
        """The mistake, with this answer in the place of the best."""
        options, made = self._options, self._made
        view, answer, loss = options.view, options.tried(tuple(moves)), self._loss(self.made)
        reason, details = reason_for(Outcome(view, answer), Outcome(view, made))
        return Decision(
            *(self._index, made.moves[0], made.expected, moves[0], answer.expected, loss > NOISE),
            grade=grade_of(loss),
            chances=options.chances(made),
            best_chances=options.chances(answer),
            reason=reason,
            details=details,
            moves=made.moves,
            best_line=answer.moves,
        )

    def _loss(self, moves: tuple[Move, ...]) -> float:
        options = self._options
        return in_places(options.best.expected - options.tried(moves).expected, options.view.rules)
