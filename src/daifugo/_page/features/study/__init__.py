"""Looking back at a match: its replay, the coach's review, a retry, and the person's habit."""

from . import commands  # noqa: F401
