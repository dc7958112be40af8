"""The one history of finished matches, and the figures and the rank that follow from it."""

from . import commands, importing  # noqa: F401
from .commands import RESET, has_seen
from .figures import caveats, day_name, places_in, versus
from .records import Records
from .results import Result, key_of

__all__ = [
    "RESET",
    "Records",
    "Result",
    "caveats",
    "day_name",
    "has_seen",
    "key_of",
    "places_in",
    "versus",
]
