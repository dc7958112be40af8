"""A position as one line: `hand C4 H9 JK; counts 3 6 2 9; table H7; table_seat 3; revolution`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from typing import Any

from .._rules import PRESETS, SWITCHES, Rules
from .._values.errors import check_type, excerpt
from .marks import UNTURNED, implied_marks
from .position import Position
from .view import View

MAX_POSITION_LENGTH = 2000
_DEFAULTS = {field.name: field.default for field in fields(Position)}
_ALWAYS_WRITTEN = ("hand", "counts", "table_seat")
_NO_PLACE = "-"


def write_position(view: View) -> str:
    """A fact is left out if the others give the same view without it, but a turned mark never."""
    facts = {name: getattr(view, name) for name in _DEFAULTS}
    facts = {name: value for name, value in facts.items() if value != _DEFAULTS[name]}
    implied = implied_marks(view.state)
    for name, unturned in UNTURNED.items():
        if facts[name] == unturned == implied[name]:
            del facts[name]
    for name in [name for name in facts if name not in (*_ALWAYS_WRITTEN, *UNTURNED)]:
        others = {other: value for other, value in facts.items() if other != name}
        with suppress(ValueError):
            if View.from_position(**others) == view:
                facts = others
    return "; ".join(f"{name} {_write(value)}".strip() for name, value in facts.items())


def read_position(text: str) -> dict[str, Any]:
    """The arguments for `View.from_position`."""
    check_type("text", text, str)
    if len(text) > MAX_POSITION_LENGTH:
        raise ValueError(f"a position is at most {MAX_POSITION_LENGTH} characters long")
    facts: dict[str, Any] = {}
    for part in re.split(r"[;\n]", unicodedata.normalize("NFKC", text).lstrip("\ufeff")):
        if not (found := re.fullmatch(r"\s*([^\s:=]+)[\s:=]*(.*?)\s*", part)):
            continue
        name, value = found[1].lower().replace("-", "_"), found[2]
        if name not in _DEFAULTS:
            raise ValueError(
                f"{excerpt(found[1])} is no fact of a position; "
                "write one like 'hand C4 H9; counts 2 6 2 9; table H7'"
            )
        if name in facts:
            raise ValueError(f"the position gives {name} twice")
        try:
            facts[name] = _READERS.get(name, _flag)(value)
        except ValueError as error:
            raise ValueError(f"cannot read {name} {excerpt(value)}: {error}") from None
    if "rules" in facts and "counts" in facts:
        facts["rules"] = _rules(facts["rules"], len(facts["counts"]))
    return facts


def _write(value: object) -> str:
    if isinstance(value, Rules):
        return _write_rules(value)
    if isinstance(value, tuple):
        return " ".join(
            _NO_PLACE if each is None else str(getattr(each, "kind", each)) for each in value
        )
    if isinstance(value, bool):
        return "" if value else "off"
    return str(value)


def _write_rules(rules: Rules) -> str:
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


def _rules(words: list[str], seats: int) -> Rules:
    rules = PRESETS[words.pop(0)] if words and words[0] in PRESETS else Rules()
    changes: dict[str, object] = {"seats": seats}
    for name, _, value in (word.partition("=") for word in words):
        try:
            if name in SWITCHES or name not in vars(rules):
                changes[name] = _flag(value)
            else:
                changes[name] = (
                    tuple(map(_number, value.split("/"))) if name == "points" else _number(value)
                )
        except ValueError as error:
            raise ValueError(f"cannot read the rule {excerpt(name)}: {error}") from None
    return rules.replace(**changes)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,、()\[\]]+", text.lower())


def _number(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,4}", text):
        raise ValueError(f"{excerpt(text)} is not a number")
    return int(text)


def _flag(text: str) -> bool:
    if text.lower() not in ("", "on", "true", "off", "false"):
        raise ValueError("it takes no value, or on or off")
    return text.lower() not in ("off", "false")


_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("hand", "table", "locked_suits", "offered", "played"), str),
    **dict.fromkeys(("seat", "turn", "table_seat", "direction", "fallen", "champion"), _number),
    **dict.fromkeys(("counts", "passed", "ranking"), lambda text: [*map(_number, _words(text))]),
    **dict.fromkeys(("choices", "rules"), _words),
    "places": lambda text: [None if word == _NO_PLACE else _number(word) for word in _words(text)],
}
