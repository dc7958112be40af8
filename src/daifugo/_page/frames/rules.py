"""Rules, for the table and for the form that edits them."""

from __future__ import annotations

from typing import cast

from ..._engine.seating import TITLES
from ..._game.record import MAX_RECORD_BYTES
from ..._rules import (
    MAX_JOKERS,
    MAX_POINTS,
    MAX_ROUNDS,
    PRESETS,
    SWITCHES,
    Rules,
    switches_in_force,
    unmet_needs,
)
from ...cpu import LEVELS
from .. import protocol
from ..documents.backup import MAX_DOCUMENT_BYTES
from ..documents.fields import LONGEST_NAME
from ..documents.results import Scoring
from ..documents.rule_sets import MAX_NAME_LENGTH, MAX_RULE_SETS
from .resizing import presets_at

_TITLE_CODES: dict[str, protocol.Title] = {
    "大富豪": "tycoon",
    "富豪": "rich",
    "平民": "commoner",
    "貧民": "poor",
    "大貧民": "beggar",
}

_USUAL_PARTS = [name for name, row in SWITCHES.items() if getattr(Rules, name) and row.needs]
"""Parts of another rule that go without saying, such as the usual kinds of foul."""


def titles_of(seats: int) -> list[protocol.Title]:
    """The code of each place's title."""
    return [_TITLE_CODES[title] for title in TITLES[seats]]


def describe_placing(place: int, seats: int) -> protocol.Placing:
    return {"place": place, "title": titles_of(seats)[place]}


def describe_scoring(scoring: Scoring) -> protocol.Scoring:
    rounds, sets, points, bonus = scoring
    return {"rounds_per_set": rounds, "sets": sets, "points": points, "bonus": bonus}


def _values(rules: Rules) -> protocol.RuleValues:
    return cast("protocol.RuleValues", vars(rules))  # A TypedDict cannot leave its keys open.


def describe_rules(rules: Rules, has_ranking: bool = False) -> protocol.Rules:
    """An opening ranking puts 都落ち and its like in force even in a match of one round."""
    return {
        "values": _values(rules),
        "titles": titles_of(rules.seats),
        "in_force": [
            name
            for name in SWITCHES
            if name in switches_in_force(rules, has_ranking) and name not in _USUAL_PARTS
        ],
        "waived": [
            name for name in _USUAL_PARTS if not (getattr(rules, name) or unmet_needs(rules, name))
        ],
        "preset": next(
            (name for name, preset in presets_at(rules.seats).items() if preset == rules), None
        ),
        "unusual_seats": None if rules.seats == Rules.seats else rules.seats,
        "unusual_jokers": None if rules.jokers == Rules.jokers else rules.jokers,
        "scoring": describe_scoring(Scoring.of(rules)),
    }


def describe_form(rules: Rules) -> protocol.Form:
    """What the form shows of rules being edited: the needs that are unmet, and each range."""
    points = (MAX_POINTS, *rules.points, -MAX_POINTS)
    return {
        **describe_rules(rules),
        "on": [name for name in SWITCHES if name in switches_in_force(rules)],
        "idle": [
            name
            for name in SWITCHES
            if getattr(rules, name) and unmet_needs(rules, name) and name not in _USUAL_PARTS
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


def catalogue() -> protocol.Catalogue:
    """All that the page needs to build its settings forms."""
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
        "presets": {name: _values(rules) for name, rules in PRESETS.items()},
        "seats": list(TITLES),
        "levels": LEVELS,
        "max_rounds": MAX_ROUNDS,
        "max_points": MAX_POINTS,
        "rule_sets": {"most": MAX_RULE_SETS, "name_length": MAX_NAME_LENGTH},
        "friends": {"name_length": LONGEST_NAME},
        "megabytes": {"match": MAX_RECORD_BYTES // 10**6, "backup": MAX_DOCUMENT_BYTES // 10**6},
    }
