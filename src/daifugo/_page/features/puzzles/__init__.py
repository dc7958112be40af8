"""詰め大富豪, and the person's own missed ways out."""

from . import commands  # noqa: F401
