"""A position as one line: `hand C4 H9 JK; counts 3 6 2 9; table H7; table_seat 3; revolution`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import fields
from typing import Any

from .._rules import Rules
from .._rules.catalogue import MAX_SEATS, MIN_SEATS
from .._values.cards import RANKS, unpack
from .._values.errors import check_type, excerpt
from .._values.spelling import suits_in
from .marks import UNTURNED, implied_marks
from .position import Position
from .position_rules import read_rules, write_rules
from .position_words import FACTS, NO, YES, read_flag, read_number
from .suitless import read_typed
from .view import View

MAX_POSITION_LENGTH = 2000
_DEFAULTS = {field.name: field.default for field in fields(Position)}
_ALWAYS_WRITTEN = ("hand", "counts", "table_seat")
_NO_PLACE = "-"
_NAMES = {name: name for name in _DEFAULTS} | FACTS
_ANY_NAME = "|".join(sorted(_NAMES, key=len, reverse=True)).replace("_", "[-_ ]")
# Japanese needs no spaces, so 場 is a name in 場♦4 and in 場無し, but not in 場所.
_EDGE = "(?!(?<=[a-z_])[a-z_]|(?<=[一-龠])(?![中有無])[一-龠])"
_NAME = f"(?ai){_EDGE}({_ANY_NAME}){_EDGE}"
_WORD_BEFORE_LOCK = r"(?<![^\s;,、。])([^\s;,、。]+?)の?(?:縛り|しばり)(?:中|あり|有り)?"
_AROUND_A_VALUE = " \t\r:=,、。./|"


def write_position(view: View) -> str:
    """A fact is left out if the others give the same view without it, but a turned mark never."""
    facts = {name: getattr(view, name) for name in _DEFAULTS}
    facts = {name: value for name, value in facts.items() if value != _DEFAULTS[name]}
    implied = implied_marks(view.state)
    for name, unturned in UNTURNED.items():
        if facts[name] == unturned == implied[name]:
            del facts[name]
    # Stored puzzles are known by their text, which says who has passed beside any skip.
    has_skipped = view.table and view.state.waiting and view.state.effects[view.table].skips
    kept = ["passed"] if has_skipped else []
    for name in [name for name in facts if name not in (*_ALWAYS_WRITTEN, *UNTURNED, *kept)]:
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
    for typed, value in _statements(unicodedata.normalize("NFKC", text).lstrip("\ufeff")):
        name = _NAMES[re.sub("[- ]", "_", typed.lower())]
        if name in facts:
            raise ValueError(f"the position gives {typed} twice")
        try:
            facts[name] = _read_value(name, value)
        except ValueError as error:
            raise ValueError(f"cannot read {typed} {excerpt(value)}: {error}") from None
    rules = facts.pop("rules", "")
    if (
        MIN_SEATS <= (seats := len(facts.get("counts", ()))) <= MAX_SEATS
    ):  # Else `counts` is refused.
        facts["rules"] = read_rules(rules, seats, facts)
    if facts.get("locked_suits") is True:
        facts["locked_suits"] = _suits_on_the_table(facts.get("table") or "")
    return facts


def _statements(text: str) -> Iterator[tuple[str, str]]:
    """Each name as typed, and its value, which ends at the next name or at a semicolon."""
    for part in re.split(r"[;\n。]", re.sub(_WORD_BEFORE_LOCK, _lock_first, text)):
        before, *rest = re.split(_NAME, part)
        if unknown := before.strip(_AROUND_A_VALUE).split():
            raise ValueError(
                f"{excerpt(unknown[0])} is no fact of a position; "
                "write one like 'hand 4 9; counts 2 6 2 9; table 7'"
            )
        while rest:
            name, value, *rest = rest
            if _NAMES.get(name.lower()) == "rules":  # Some rules have the names of facts.
                value, rest = "".join([value, *rest]), []
            yield name, value.removeprefix("は").strip(_AROUND_A_VALUE)


def _lock_first(found: re.Match[str]) -> str:
    """`♥縛り` as `縛り ♥`. Any other word stays where it is, as the card in `♥J縛り` does."""
    try:
        return f"縛り {''.join(suits_in(found[1]))}"
    except ValueError:
        return found[0]


def _read_value(name: str, text: str) -> object:
    if name not in _READERS or (name == "locked_suits" and text.lower() in YES):
        return read_flag(text)
    return _READERS[name]("" if text.lower() in NO else text)


def _suits_on_the_table(text: str) -> str:
    """Those of a lock that does not say its own."""
    table = read_typed("table", text)
    cards = [card for card in unpack(table.bits) if card.suit]
    suits = {str(card.suit) for card in cards}
    is_run = len({card.rank for card in cards} | {RANKS[rank] for rank in table.bare}) > 1
    if not suits or (not is_run and len(suits) < len(table.terms) + table.bare.total()):
        raise ValueError("a lock needs its suits: write it like 'locked_suits H' or '縛り ♥'")
    return "".join(sorted(suits))


def _write(value: object) -> str:
    if isinstance(value, Rules):
        return write_rules(value)
    if isinstance(value, tuple):
        return " ".join(
            _NO_PLACE if each is None else str(getattr(each, "kind", each)) for each in value
        )
    if isinstance(value, bool):
        return "" if value else "off"
    return str(value)


def _numbers(text: str) -> list[int]:
    return [read_number(word) for word in _words(re.sub(r"枚|[/・]|(?<=\d)-", " ", text))]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,、()\[\]]+", text.lower())


_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("hand", "locked_suits", "offered", "played", "rules"), str),
    "table": lambda text: text or None,
    **dict.fromkeys(("seat", "turn", "table_seat", "direction", "fallen", "champion"), read_number),
    **dict.fromkeys(("counts", "passed", "ranking"), _numbers),
    "choices": _words,
    "places": lambda text: [
        None if word == _NO_PLACE else read_number(word) for word in _words(text)
    ],
}
