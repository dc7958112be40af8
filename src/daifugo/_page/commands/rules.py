"""The form that edits the rules, and the player's own sets of them."""

from __future__ import annotations

from ..._game.record import read_rules
from ..documents.fields import Data
from ..documents.rule_sets import read_rule_sets
from ..frames.resizing import presets_at, resized
from ..frames.rules import describe_draft, describe_rules
from .session import Session


def draft(
    session: Session, rules: Data, seats: int | None = None, preset: str | None = None
) -> Data:
    """The rules, after any change of `seats` or choice of a `preset`, which keeps the seats."""
    edited = read_rules(rules)
    edited = resized(edited, seats or edited.seats)
    return describe_draft(presets_at(edited.seats)[preset] if preset else edited)


def rule_sets(session: Session, stored: list[object]) -> Data:
    """The stored sets that can be read, one for each name."""
    sound = dict(read_rule_sets(stored))
    return {"sets": [{"name": name, "rules": describe_rules(each)} for name, each in sound.items()]}
