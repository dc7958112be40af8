"""詰め大富豪, and the person's own missed ways out."""

from . import commands  # noqa: F401
from .progress import HELPED, SOLVED, Progress

__all__ = ["HELPED", "SOLVED", "Progress"]
