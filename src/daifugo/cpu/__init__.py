"""The computer players. Each decides from its `View` alone; docs/cpu.md says how."""

from __future__ import annotations

from typing import Protocol, runtime_checkable

from .._engine.dealing import seed_or_random
from .._game.view import View
from .._values.errors import excerpt
from .._values.moves import Move
from . import _styles
from ._easy import Easy
from ._hard import Hard
from ._normal import Normal

__all__ = ["LEVELS", "STYLES", "Player", "create"]

LEVELS = ("easy", "normal", "hard", "master")
STYLES = tuple(_styles.ROWS)


@runtime_checkable
class Player(Protocol):
    """Anything that picks a move from a view."""

    def choose(self, view: View) -> Move | str:
        """One of `view.legal_moves()`, or its text."""


class Cpu(Player, Protocol):
    """A built-in player: its move is a pure function of its seed and the view."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`. Raises ValueError if there is none."""


def create(level: str, seed: int | None = None, *, style: str | None = None) -> Cpu:
    """The CPU of one of `LEVELS`. Any but `easy` can have one of `STYLES`."""
    seed = seed_or_random(seed)
    if style is not None and not (isinstance(style, str) and style in STYLES):
        raise ValueError(f"unknown CPU style {excerpt(style)}; choose from {', '.join(STYLES)}")
    if isinstance(level, str) and level == "easy":
        if style:
            raise ValueError("easy plays at random, so it has no style; choose a higher level")
        return Easy(seed)
    plain = _thinking(level, seed)
    if style is None:
        return plain
    row = _styles.ROWS[style]
    return _styles.Styled(plain, row.liking, getattr(row, level))


def _thinking(level: str, seed: int) -> _styles.Level:
    match level:
        case "normal":
            return Normal()
        case "hard":
            return Hard()
        case "master":
            from ._master import Master  # Only those who play it wait for its weights.

            return Master(seed)
    raise ValueError(f"unknown CPU level {excerpt(level)}; choose from {', '.join(LEVELS)}")
