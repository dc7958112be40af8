"""はじめての大富豪, and its offer to a newcomer."""

from . import commands  # noqa: F401
