"""A round beside the match, of which nothing is stored or counted."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable

from ..._game.round import Round
from ..._values.moves import Move
from ..documents.fields import Data
from ..frames.table import Scoreboard


class Practice(ABC):
    """While the session holds one, the commands of a turn act on its round."""

    round: Round
    scoreboard = Scoreboard()

    @property
    def plays_itself(self) -> bool:
        """Whether the next move is only to be watched, even if it is the person's."""
        return False

    @abstractmethod
    def admit(self, moves: list[Move]) -> list[Move]:
        """Those of the person's legal moves that are to be made."""

    @abstractmethod
    def cpus_moves(self) -> Iterable[Move]:
        """What the CPU in turn does."""

    @abstractmethod
    def hint(self) -> Data:
        """The reply to the person's call for a hint."""

    @abstractmethod
    def annotate(self, frame: Data) -> Data:
        """What to set in a frame of the round: `practice`, and anything to be overruled."""
