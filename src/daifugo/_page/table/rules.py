"""Rules, as the table tells them."""

from __future__ import annotations

from typing import cast

from ..._engine.seating import TITLES
from ..._rules import SWITCHES, Rules, switches_in_force, unmet_needs
from . import protocol
from .resizing import presets_at
from .scoring import Scoring

_TITLE_CODES: dict[str, protocol.Title] = {
    "大富豪": "tycoon",
    "富豪": "rich",
    "平民": "commoner",
    "貧民": "poor",
    "大貧民": "beggar",
}

USUAL_PARTS = [name for name, row in SWITCHES.items() if getattr(Rules, name) and row.needs]
"""Parts of another rule that go without saying, such as the usual kinds of foul."""


def titles_of(seats: int) -> list[protocol.Title]:
    """The code of each place's title."""
    return [_TITLE_CODES[title] for title in TITLES[seats]]


def describe_placing(place: int, seats: int) -> protocol.Placing:
    return {"place": place, "title": titles_of(seats)[place]}


def describe_scoring(scoring: Scoring) -> protocol.Scoring:
    rounds, sets, points, bonus = scoring
    return {"rounds_per_set": rounds, "sets": sets, "points": points, "bonus": bonus}


def values_of(rules: Rules) -> protocol.RuleValues:
    return cast("protocol.RuleValues", vars(rules))  # A TypedDict cannot leave its keys open.


def describe_rules(rules: Rules, has_ranking: bool = False) -> protocol.Rules:
    """An opening ranking puts 都落ち and its like in force even in a match of one round."""
    return {
        "values": values_of(rules),
        "titles": titles_of(rules.seats),
        "in_force": [
            name
            for name in SWITCHES
            if name in switches_in_force(rules, has_ranking) and name not in USUAL_PARTS
        ],
        "waived": [
            name for name in USUAL_PARTS if not (getattr(rules, name) or unmet_needs(rules, name))
        ],
        "preset": next(
            (name for name, preset in presets_at(rules.seats).items() if preset == rules), None
        ),
        "unusual_seats": None if rules.seats == Rules.seats else rules.seats,
        "unusual_jokers": None if rules.jokers == Rules.jokers else rules.jokers,
        "scoring": describe_scoring(Scoring.of(rules)),
    }
