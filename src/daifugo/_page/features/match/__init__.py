"""The stored match, and those that wait. It knows no other feature: they listen on its hooks."""

from . import commands, importing  # noqa: F401
from .commands import costs_of_restart
from .hooks import MATCH_ENDED, OCCASION, OFFERS, OPENED, ROUND_ENDED, SHEET, TAB, TAKEN_UP
from .importing import ENDED, carry_on
from .matches import Matches
from .protocol import Exit, MatchFacts, Sheet, SheetPart
from .save import (
    CPU_EDITION,
    ROOMS,
    SAVE,
    VENUES,
    Save,
    deals_id,
    deals_of_the_day,
    match_from_data,
    match_id,
    read_edition,
)
from .seen import Seen
from .sheet import bare_sheet, way
from .switching import set_aside_for, switch

__all__ = [
    "CPU_EDITION",
    "ENDED",
    "MATCH_ENDED",
    "OCCASION",
    "OFFERS",
    "OPENED",
    "ROOMS",
    "ROUND_ENDED",
    "SAVE",
    "SHEET",
    "TAB",
    "TAKEN_UP",
    "VENUES",
    "Exit",
    "MatchFacts",
    "Matches",
    "Save",
    "Seen",
    "Sheet",
    "SheetPart",
    "bare_sheet",
    "carry_on",
    "costs_of_restart",
    "deals_id",
    "deals_of_the_day",
    "match_from_data",
    "match_id",
    "read_edition",
    "set_aside_for",
    "switch",
    "way",
]
