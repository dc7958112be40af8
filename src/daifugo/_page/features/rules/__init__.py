"""The form that edits the rules, and the player's own sets of them."""

from . import commands  # noqa: F401
