"""The options, and the backup that carries all that the person has to another browser."""

from . import commands  # noqa: F401
from .backup import IMPORTING, Backup, Intake, fill_up

__all__ = ["IMPORTING", "Backup", "Intake", "fill_up"]
