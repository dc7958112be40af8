"""The computer players. Each decides from its `View` alone; docs/cpu.md says how."""

from __future__ import annotations

from typing import Protocol, runtime_checkable

from .._engine.dealing import seed_or_random
from .._game.view import View
from .._values.errors import excerpt
from .._values.moves import Move
from ._easy import Easy
from ._hard import Hard
from ._normal import Normal

__all__ = ["LEVELS", "Player", "create"]

LEVELS = ("easy", "normal", "hard", "master")


@runtime_checkable
class Player(Protocol):
    """Anything that picks a move from a view."""

    def choose(self, view: View) -> Move | str:
        """One of `view.legal_moves()`, or its text."""


class Cpu(Player, Protocol):
    """A built-in player: its move is a pure function of its seed and the view."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`. Raises ValueError if there is none."""


def create(level: str, seed: int | None = None) -> Cpu:
    """The CPU of one of `LEVELS`."""
    seed = seed_or_random(seed)
    match level:
        case "easy":
            return Easy(seed)
        case "normal":
            return Normal()
        case "hard":
            return Hard()
        case "master":
            from ._master import Master  # Only those who play it wait for its weights.

            return Master(seed)
    raise ValueError(f"unknown CPU level {excerpt(level)}; choose from {', '.join(LEVELS)}")
