"""マイルール: the named rule sets in the settings."""

from __future__ import annotations

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from ..._game.record import malformed, read_rules
from ..._rules import Rules
from ..._values.errors import RecordError
from .fields import Data, changed_rules, read

MAX_RULE_SETS = 20
MAX_NAME_LENGTH = 20
_MOST_READ = 10 * MAX_RULE_SETS
"""A file with more was not written by the page, and must not keep Python busy."""


class RuleSet(NamedTuple):
    name: str
    rules: Rules

    def to_data(self) -> Data:
        return {"name": self.name, "rules": changed_rules(self.rules)}

    @classmethod
    def from_data(cls, data: object) -> RuleSet:
        name = read(data, "name", str)
        if not name.strip() or len(name) > MAX_NAME_LENGTH:
            raise malformed("name", f"it must have 1 to {MAX_NAME_LENGTH} characters")
        return cls(name, read_rules(read(data, "rules", dict)))


def read_rule_sets(entries: list[object]) -> list[RuleSet]:
    """Those that can be read."""
    sound = []
    for entry in entries[:_MOST_READ]:
        with suppress(RecordError):
            sound.append(RuleSet.from_data(entry))
    return sound


def merge_rule_sets(ours: list[object], theirs: object) -> Data:
    """The entries to add to ours, and a count of each of theirs that is not added as it is."""
    entries = theirs if isinstance(theirs, list) else [] if theirs is None else [theirs]
    held, sound = dict(read_rule_sets(ours)), read_rule_sets(entries)
    unread = len(entries[_MOST_READ:])
    added: list[Data] = []
    renamed, left_out = 0, unread
    for each in sound:
        name = _name_among(held, each)
        if name in held:
            continue
        if len(held) >= MAX_RULE_SETS:
            left_out += 1
            continue
        held[name] = each.rules
        added.append(RuleSet(name, each.rules).to_data())
        renamed += name != each.name
    damaged = len(entries) - unread - len(sound)
    return {"added": added, "renamed": renamed, "left_out": left_out, "damaged": damaged}


def _name_among(held: dict[str, Rules], new: RuleSet) -> str:
    """Its name, numbered if other rules have it. Importing it twice finds the first copy."""
    name, numbers = new.name, count(2)
    while held.get(name, new.rules) != new.rules:
        suffix = f" ({next(numbers)})"
        name = new.name[: MAX_NAME_LENGTH - len(suffix)] + suffix
    return name
