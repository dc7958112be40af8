"""成り上がり道中: its tables, their stars and the prizes."""

from . import commands  # noqa: F401
from .progress import Journey
from .tables import TABLES

__all__ = ["TABLES", "Journey"]
