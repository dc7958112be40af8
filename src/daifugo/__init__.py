"""Daifugo (大富豪): an exact engine for its local rules, and CPUs that see only their own cards."""

from . import cpu
from ._game.match import Match
from ._game.round import Round
from ._game.view import View
from ._rules import Rules
from ._values.cards import Card
from ._values.errors import AmbiguousMove, IllegalMove, RecordError, UnreadableMove
from ._values.events import Event
from ._values.moves import Move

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
]
