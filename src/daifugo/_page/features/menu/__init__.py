"""The one menu. Features add their items to it."""

from . import commands  # noqa: F401
from .commands import MENU, Item, offer

__all__ = ["MENU", "Item", "offer"]
