"""身代: the fortune that all play adds to, and its stations. It stores nothing of its own."""

from . import commands  # noqa: F401
