"""手柄: what the person has pulled off, at any table."""

from . import commands  # noqa: F401
from .earned import Feats
from .rows import FEATS
from .scene import Scene

__all__ = ["FEATS", "Feats", "Scene"]
