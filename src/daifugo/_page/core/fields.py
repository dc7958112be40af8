"""Reading and writing the page's JSON documents, which docs/formats.md describes."""

from __future__ import annotations

import hashlib
import json
import re
from datetime import date
from typing import Any, NamedTuple, TypeVar

from ..._game.record import check_format, malformed, write_rules
from ..._rules import Rules
from ..._values.errors import RecordError
from ...cpu import LEVELS

T = TypeVar("T")
Data = dict[str, Any]
"""JSON from outside, or on its way there."""

_LARGEST_EXACT_INT = 2**53 - 1  # The page reads these numbers as doubles.
_LONGEST_TEXT = 64
LARGEST_TOTAL = 9999
LONGEST_NAME = 12
_UNSEEN = "[\0-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
"""Control characters, and those that would turn the text after a name round."""


class Format(NamedTuple):
    """A kind of document, and the version of it that this release writes."""

    name: str
    version: int

    def wrap(self, **content: Any) -> Data:
        return {"format": self.name, "version": self.version, **content}

    def check(self, data: object) -> Data:
        return check_format(data, self.name, self.version)


def dumps(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def digest(*parts: object) -> str:
    """Twelve hex digits that name these parts."""
    return hashlib.sha256(":".join(map(str, parts)).encode(errors="replace")).hexdigest()[:12]


def changed_rules(rules: Rules) -> Data:
    """The fields that differ from the standard rules."""
    standard = write_rules(Rules())
    return {name: each for name, each in write_rules(rules).items() if each != standard.get(name)}


def refuse_newer(kind: Format, data: object) -> None:
    """Any other fault is left for the reader to find."""
    try:
        kind.check(data)
    except RecordError as error:
        if error.reason == "newer":
            raise


def read(data: object, name: str, kind: type[T]) -> T:
    """The field `name`, which must be exactly of type `kind`, and of a sane size."""
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise malformed(name, f"it must be of type {kind.__name__}")
    if isinstance(value, int) and abs(value) > _LARGEST_EXACT_INT:
        raise malformed(name, "the number is too large")
    if isinstance(value, str) and len(value) > _LONGEST_TEXT:
        raise malformed(name, "the text is too long")
    return value


def read_optional(data: Data, name: str, kind: type[T]) -> T | None:
    return None if data.get(name) is None else read(data, name, kind)


def read_between(data: object, name: str, least: int, most: int) -> int:
    value = read(data, name, int)
    if not least <= value <= most:
        raise malformed(name, f"it must be from {least} to {most}")
    return value


def read_total(data: object, name: str) -> int:
    return read_between(data, name, -LARGEST_TOTAL, LARGEST_TOTAL)


def read_day(data: Data, name: str) -> str | None:
    day = read_optional(data, name, str)
    if day is not None and not is_day(day):
        raise malformed(name, "it must be a date such as 2027-01-15")
    return day


def clean_name(name: str) -> str:
    spaced = " ".join(name[: 10 * LONGEST_NAME].split())
    return re.sub(_UNSEEN, "", spaced).strip()[:LONGEST_NAME].rstrip()


def is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def read_level(data: object) -> str:
    level = read(data, "level", str)
    if level not in LEVELS:
        raise malformed("level", f"it must be one of {', '.join(LEVELS)}")
    return level
