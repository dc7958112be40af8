"""The rules in a position's line: `party downfall=off`, or `わいわい 都落ち なし`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from .._rules import PRESETS, SWITCHES, Rules
from .._values.errors import excerpt
from .marks import SET_BY
from .position_words import NO, PARTS, RULES, YES, read_flag, read_number


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(filter(None, words), key=len, reverse=True))


def _folded(word: str) -> str:
    return re.sub(_ANY_PART, lambda part: PARTS[part[0]], word)


_ANY_PART = _any_of(PARTS)
_JAPANESE = {_folded(word): name for word, name in RULES.items()}
_SEPARATORS = r"\s,、・()\[\]"
_BEFORE_A_VALUE = rf"\s*[=:]\s*|\s+(?=({_any_of(YES | NO)}|[-/\d]+)(?![^{_SEPARATORS}]))"


def write_rules(rules: Rules) -> str:
    # Stored puzzles are known by their text, so a later preset is read by name but not written so.
    for name in ("standard", "federation", "party"):
        if rules == PRESETS[name]:
            return name
    standard, words = vars(Rules(seats=rules.seats)), []
    for name, value in vars(rules).items():
        if value == standard[name]:
            continue
        if name in SWITCHES:
            words.append(name if value else f"{name}=off")
        else:
            words.append(f"{name}={'/'.join(map(str, value)) if name == 'points' else value}")
    return " ".join(words)


def read_rules(text: str, seats: int, facts: Mapping[str, object]) -> Rules:
    """A mark among the `facts` brings its rule, unless the text names that rule or a preset."""
    words = re.findall(f"[^{_SEPARATORS}]+", re.sub(_BEFORE_A_VALUE, "=", text.lower()))
    said = list(map(_name_and_value, words))
    preset = said.pop(0)[0] if said and said[0][0] in PRESETS and not said[0][1] else None
    changes: dict[str, object] = {"seats": seats}
    for name, value in said:
        try:
            changes[name] = _read_setting(name, value)
        except ValueError as error:
            raise ValueError(f"cannot read the rule {excerpt(name)}: {error}") from None
    for mark, rules in SET_BY.items():
        if facts.get(mark) is True and not preset and not any(map(changes.get, rules)):
            changes.setdefault(rules[0], True)
    return PRESETS[preset or "standard"].replace(**changes)


def _name_and_value(word: str) -> tuple[str, str]:
    """Japanese needs nothing between them: `8切りなし` is `eight_cut` and `なし`."""
    folded = _folded(word).replace("=", "")
    if known := max(filter(folded.startswith, _JAPANESE), key=len, default=None):
        return _JAPANESE[known], folded.removeprefix(known).removeprefix("は")
    name, _, value = word.partition("=")
    return name, value


def _read_setting(name: str, value: str) -> object:
    if name in SWITCHES or name not in vars(PRESETS["standard"]):
        return read_flag(value)
    return tuple(map(read_number, value.split("/"))) if name == "points" else read_number(value)
