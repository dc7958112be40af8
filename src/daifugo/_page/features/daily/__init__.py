"""今日の一戦: the same deals for everyone, 達人's par on them, and the calendar."""

from . import commands  # noqa: F401
from .days import day_of

__all__ = ["day_of"]
