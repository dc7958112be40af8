"""A table of one's own with any rivals that have been met, and the record against each."""

from . import commands  # noqa: F401
