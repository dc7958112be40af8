"""What the page builds its forms from, and shows of rules that are being edited."""

from __future__ import annotations

from ...._engine.seating import TITLES
from ...._game.record import MAX_RECORD_BYTES
from ...._rules import (
    MAX_JOKERS,
    MAX_POINTS,
    MAX_ROUNDS,
    PRESETS,
    SWITCHES,
    Rules,
    switches_in_force,
    unmet_needs,
)
from ....cpu import LEVELS
from ...core.fields import LONGEST_NAME
from ...core.rule_sets import MAX_NAME_LENGTH, MAX_RULE_SETS
from ...core.store import MAX_DOCUMENT_BYTES
from ...table.rules import USUAL_PARTS, describe_rules, values_of
from . import protocol


def describe_form(rules: Rules) -> protocol.Form:
    """What the form shows of rules being edited: the needs that are unmet, and each range."""
    points = (MAX_POINTS, *rules.points, -MAX_POINTS)
    return {
        **describe_rules(rules),
        "on": [name for name in SWITCHES if name in switches_in_force(rules)],
        "idle": [
            name
            for name in SWITCHES
            if getattr(rules, name) and unmet_needs(rules, name) and name not in USUAL_PARTS
        ],
        "unmet": {name: unmet_needs(rules, name) for name in SWITCHES},
        "ranges": {
            "jokers": (0, MAX_JOKERS),
            "rounds_per_set": (1, MAX_ROUNDS // rules.sets),
            "sets": (1, MAX_ROUNDS // rules.rounds_per_set),
            "bonus": (0, MAX_POINTS),
        },
        "point_ranges": list(zip(points[2:], points, strict=False)),
    }


def describe_catalogue() -> protocol.Catalogue:
    return {
        "switches": [
            {
                "name": name,
                "group": row.group,
                "example": row.example,
                "needs": row.needs + row.idle_without,
            }
            for name, row in SWITCHES.items()
        ],
        "format_fields": [
            name for name in vars(Rules()) if name not in SWITCHES and name != "seats"
        ],
        "presets": {name: values_of(rules) for name, rules in PRESETS.items()},
        "seats": list(TITLES),
        "levels": LEVELS,
        "max_rounds": MAX_ROUNDS,
        "max_points": MAX_POINTS,
        "rule_sets": {"most": MAX_RULE_SETS, "name_length": MAX_NAME_LENGTH},
        "friends": {"name_length": LONGEST_NAME},
        "megabytes": {"match": MAX_RECORD_BYTES // 10**6, "backup": MAX_DOCUMENT_BYTES // 10**6},
    }
