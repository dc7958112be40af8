"""Daifugo (大富豪): an exact engine for its local rules, and CPUs that see only their own cards."""

from . import cpu
from ._cards import Card
from ._errors import AmbiguousMove, IllegalMove, RecordError, UnreadableMove
from ._events import Event
from ._match import Match
from ._moves import Move
from ._round import Round
from ._rules import Rules
from ._view import View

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
