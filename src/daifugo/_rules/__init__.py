"""The rules of a table: the catalogue of switches, and what they make each meld do."""

from .catalogue import (
    MAX_JOKERS,
    MAX_POINTS,
    MAX_ROUNDS,
    MAX_SEATS,
    MIN_SEATS,
    PRESETS,
    SWITCHES,
    Rules,
    default_points,
    unmet_needs,
)
from .effects import Effects, EffectsByMeld, effects_of, effects_under, switches_in_force

__all__ = [
    "MAX_JOKERS",
    "MAX_POINTS",
    "MAX_ROUNDS",
    "MAX_SEATS",
    "MIN_SEATS",
    "PRESETS",
    "SWITCHES",
    "Effects",
    "EffectsByMeld",
    "Rules",
    "default_points",
    "effects_of",
    "effects_under",
    "switches_in_force",
    "unmet_needs",
]
