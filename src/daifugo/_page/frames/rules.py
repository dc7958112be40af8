"""Rules, for the table and for the form that edits them."""

from __future__ import annotations

from ..._game.record import MAX_RECORD_BYTES, write_rules
from ..._rules import MAX_JOKERS, MAX_POINTS, MAX_ROUNDS, PRESETS, SWITCHES, Rules
from ...cpu import LEVELS
from ..documents.backup import MAX_DOCUMENT_BYTES
from ..documents.fields import Data
from ..documents.results import Scoring


def describe_rules(rules: Rules) -> Data:
    return {
        "values": write_rules(rules),
        "in_force": [name for name in SWITCHES if getattr(rules, name) and not _unmet(rules, name)],
        "preset": next((name for name, preset in PRESETS.items() if preset == rules), None),
        "unusual_jokers": None if rules.jokers == Rules.jokers else rules.jokers,
        "scoring": Scoring.of(rules).to_data(),
    }


def describe_draft(rules: Rules) -> Data:
    """What the form shows of rules being edited: the needs that are unmet, and each range."""
    points = (MAX_POINTS, *rules.points, -MAX_POINTS)
    return describe_rules(rules) | {
        "unmet": {name: _unmet(rules, name) for name in SWITCHES},
        "ranges": {
            "jokers": (0, MAX_JOKERS),
            "rounds_per_set": (1, MAX_ROUNDS // rules.sets),
            "sets": (1, MAX_ROUNDS // rules.rounds_per_set),
            "bonus": (0, MAX_POINTS),
        },
        "point_ranges": list(zip(points[2:], points, strict=False)),
    }


def catalogue() -> Data:
    """All that the page needs to build its settings forms."""
    return {
        "switches": [
            {"name": name, "group": row.group, "example": row.example, "needs": _needs(name)}
            for name, row in SWITCHES.items()
        ],
        "format_fields": [name for name in write_rules(Rules()) if name not in SWITCHES],
        "presets": {name: write_rules(rules) for name, rules in PRESETS.items()},
        "levels": LEVELS,
        "max_rounds": MAX_ROUNDS,
        "megabytes": {"match": MAX_RECORD_BYTES // 10**6, "backup": MAX_DOCUMENT_BYTES // 10**6},
    }


def _needs(name: str) -> list[str]:
    return [*SWITCHES[name].needs, *["later_rounds"] * SWITCHES[name].between_rounds]


def _unmet(rules: Rules, name: str) -> list[str]:
    facts = vars(rules) | {"later_rounds": rules.rounds_per_set > 1}
    return [need for need in _needs(name) if not facts[need]]
