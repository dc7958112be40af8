"""Links for friends who are apart, and the table of their results on the same deals."""

from . import commands  # noqa: F401
from .links import Played, read_link, write_link

__all__ = ["Played", "read_link", "write_link"]
