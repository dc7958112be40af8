"""マイルール: the named rule sets in the settings."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import chain, count, starmap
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


def read_set_name(typed: str) -> str:
    from unicodedata import normalize

    name = re.sub(r"[\s\0-\x1f\x7f-\x9f\ufeff]+", " ", normalize("NFC", typed)).strip()
    if not name:
        raise RecordError("name_empty", "a rule set needs a name")
    if len(name) > MAX_NAME_LENGTH:
        raise RecordError("name_long", "the name is too long", n=len(name), most=MAX_NAME_LENGTH)
    return name


def read_rule_sets(entries: list[object]) -> list[RuleSet]:
    """Those that can be read."""
    sound = []
    for entry in entries[:_MOST_READ]:
        with suppress(RecordError):
            sound.append(RuleSet.from_data(entry))
    return sound


def merge_rule_sets(
    own: dict[str, Rules], theirs: dict[str, Rules]
) -> tuple[dict[str, Rules], dict[str, int]]:
    """The sets, and how many of theirs were added, renamed and left out."""
    held, counts = dict(own), dict.fromkeys(("added", "renamed", "left_out"), 0)
    for each in starmap(RuleSet, theirs.items()):
        if any(_are_copies(each, RuleSet(*one)) for one in held.items()):
            continue
        if len(held) >= MAX_RULE_SETS:
            counts["left_out"] += 1
            continue
        name = _free_name(held, each.name)
        held[name] = each.rules
        counts["added"] += 1
        counts["renamed"] += name != each.name
    return held, counts


def _are_copies(one: RuleSet, other: RuleSet) -> bool:
    """Another device may have numbered one, and cut its name to make room."""
    stems = {_stem(each.name)[: MAX_NAME_LENGTH - len(" (20)")] for each in (one, other)}
    return one.rules == other.rules and len(stems) == 1


def _free_name(held: dict[str, Rules], wanted: str) -> str:
    suffixes = (f" ({number})" for number in count(2))
    numbered = (_stem(wanted)[: MAX_NAME_LENGTH - len(each)] + each for each in suffixes)
    return next(name for name in chain([wanted], numbered) if name not in held)


def _stem(name: str) -> str:
    return re.sub(r"( \(\d*\)?)+$", "", name)
