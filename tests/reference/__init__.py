"""The rules written a second time, for clarity and not for speed, sharing no code with the engine.

The tests hold the engine to it, and `engine_speed.py` uses it as a yardstick.
"""

from .melds import DECK, JOKER, RANKS, SUITS, all_melds
from .opening import opening
from .referee import ReferenceRound

__all__ = ["DECK", "JOKER", "RANKS", "SUITS", "ReferenceRound", "all_melds", "opening"]
