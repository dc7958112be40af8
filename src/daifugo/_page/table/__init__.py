"""Seats, activities, one viewer's frames, and the schedule that paces them."""

from . import commands  # noqa: F401
