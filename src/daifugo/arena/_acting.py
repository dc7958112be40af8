"""What a worker is doing, in memory that its parent can read if it hangs or dies."""

from __future__ import annotations

import ctypes

from .._game.match import Match
from .._game.record import MAX_RECORD_BYTES
from .._values.moves import Move


class Acting(ctypes.Structure):
    """The entrant last called, and the game that it was called in.

    `since` is when a timed call began, and 0 between such calls. The moves are noted only under
    a time limit.
    """

    _fields_ = (
        ("entrant", ctypes.c_int),
        ("deal", ctypes.c_int64),
        ("since", ctypes.c_double),
        ("is_loading", ctypes.c_bool),
        ("length", ctypes.c_int),
        ("moves", ctypes.c_ubyte * MAX_RECORD_BYTES),
    )

    def note(self, move: Move) -> None:
        line = f"{move}\n".encode()
        self.moves[self.length : self.length + len(line)] = line
        self.length += len(line)

    def replayed(self, match: Match) -> Match:
        """A new `match` of the same deal, played on to the noted position."""
        for move in bytes(self.moves[: self.length]).decode().splitlines():
            match.play(move)
            if match.round.is_over and not match.is_over:
                match.next_round()
        return match
