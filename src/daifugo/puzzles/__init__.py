"""詰め大富豪: be the next to go out, however the unseen cards lie and whatever the others play."""

from __future__ import annotations

from .._game.view import View
from .._values.errors import excerpt, whole_number
from ._collection import entries
from ._puzzle import Attempt, Puzzle, Refutation
from ._spotting import missed

__all__ = ["COUNT", "Attempt", "Puzzle", "Refutation", "get", "missed"]

COUNT = len(entries())


def get(number: int) -> Puzzle:
    """A puzzle from 1 to COUNT. A number means the same puzzle in every release."""
    if (whole := whole_number(number)) is None or not 1 <= whole <= COUNT:
        raise ValueError(f"a puzzle's number is from 1 to {COUNT}, not {excerpt(number)}")
    grade, position = entries()[whole - 1]
    return Puzzle(View.from_text(position), number=whole, grade=grade)
