"""Daifugo (大富豪): an exact engine for its local rules, and CPUs that see only their own cards."""

from typing import TYPE_CHECKING

from . import cpu
from ._game.match import Match
from ._game.round import Round
from ._game.view import View
from ._rules import Rules
from ._values.cards import Card
from ._values.errors import AmbiguousMove, IllegalMove, RecordError, UnreadableMove
from ._values.events import Event
from ._values.moves import Move

__version__ = "1.3.0"

__all__ = [
    "AmbiguousMove",
    "Card",
    "Event",
    "IllegalMove",
    "Match",
    "Move",
    "RecordError",
    "Round",
    "Rules",
    "UnreadableMove",
    "View",
    "cpu",
    "play",
]

if TYPE_CHECKING:
    from ._by_hand import play
else:

    def __getattr__(name: str) -> object:
        # Imported on use: it brings in the coach and the drawing, which most programs never need.
        if name == "play":
            from ._by_hand import play

            return play
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
