"""A match as plain data, and the checks that all outside data passes. See docs/formats.md."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import fields
from itertools import accumulate
from math import isfinite
from typing import Any, NamedTuple

from .._engine.dealing import Deal, check_whole_deal, read_hands
from .._rules import Rules
from .._values.cards import unpack, write_cards
from .._values.errors import RecordError, excerpt, in_words, plain, whole_number

FORMAT = "daifugo-match"
VERSION = 2
"""It adds the opening ranking. Without one a record stays at 1, which every release reads."""
MAX_RECORD_BYTES = 1_000_000
MAX_JSON_DEPTH = 32
_LONGEST_HAND_TEXT = 200

_NOT_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'"[]{}')
_BRACKETS_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_LONGEST_FLOAT = b"0" * 309

Row = dict[str, str | int | float | bool | None]
"""One line of a table. `pandas.DataFrame` and `csv.DictWriter` take a list of them as it is."""


class Record(NamedTuple):
    """The rules, every deal of the match, and the moves of each round that has begun."""

    rules: Rules
    deals: list[Deal]
    moves: list[list[str]]
    ranking: tuple[int, ...] = ()
    """The standings of a round before the first, if the match was given any."""

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION if self.ranking else 1,
            "rules": write_rules(self.rules),
            **({"ranking": list(self.ranking)} if self.ranking else {}),
            "deals": [[write_cards(unpack(hand)) for hand in hands] for hands in self.deals],
            "moves": self.moves,
        }

    @classmethod
    def from_data(cls, data: object) -> Record:
        """Check everything but the moves' legality, which only playing them shows."""
        document = check_format(data, FORMAT, VERSION)
        rules = read_rules(document.get("rules"))
        deals = _text_lists(document, "deals")
        moves = _text_lists(document, "moves")
        if len(deals) != rules.total_rounds:
            raise malformed("deals", f"there must be {rules.total_rounds}, not {len(deals)}")
        if not 1 <= len(moves) <= len(deals):
            raise malformed("moves", f"there must be a list for 1 to {len(deals)} rounds")
        ranking = _read_ranking(document.get("ranking"), rules) if document["version"] > 1 else ()
        return cls(rules, [_read_deal(d, rules, n) for n, d in enumerate(deals, 1)], moves, ranking)


def checked_ranking(ranking: object, rules: Rules) -> tuple[int, ...]:
    """Every seat once, from 大富豪 down, or else nothing."""
    seats, given = range(rules.seats), plain(ranking)
    is_list = isinstance(given, Sequence) and not isinstance(given, str | bytes)
    if is_list and len(given) in (0, len(seats)):
        numbers = [whole_number(seat) for seat in given]
        if not numbers or set(numbers) == set(seats):
            return tuple(map(int, given))
    raise ValueError(
        f"ranking must list each seat from 0 to {seats[-1]} once, first place first, "
        f"not {excerpt(given)}"
    )


def load_json(text: str | bytes, limit: int = MAX_RECORD_BYTES) -> object:
    """Parse outside JSON of at most `limit` bytes and MAX_JSON_DEPTH levels."""
    if not isinstance(text, str | bytes):
        raise RecordError("not_json", f"expected JSON text, not {type(text).__name__}")
    raw = text[: limit + 1].encode(errors="replace") if isinstance(text, str) else text
    if len(raw) > limit:
        raise too_large(limit)
    try:
        decoded = raw.decode(json.detect_encoding(raw), "surrogatepass")  # As json.loads does.
        ascii_only = decoded.encode("ascii", "ignore")
        _check_depth(ascii_only)
        # A call for each whole number is slow, so it is made only where one could overflow.
        whole = _whole if _LONGEST_FLOAT in ascii_only.translate(_DIGITS_AS_ZEROS) else int
        return json.loads(decoded, parse_int=whole, parse_float=_finite, parse_constant=_finite)
    except RecordError:
        raise
    except ValueError as error:
        raise RecordError("not_json", f"the text is cut off or is not JSON: {error}") from None


def _check_depth(text: bytes) -> None:
    """The parser recurses, and in Pyodide a full stack ends the interpreter."""
    if b"\\" in text:
        text = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = text.translate(_BRACKETS_AS_STEPS, _NOT_STRUCTURE).replace(b'""', b"")
    outside_strings = re.sub(b'"[^"]*"?', b"", marks)
    if MAX_JSON_DEPTH + 1 in accumulate(memoryview(outside_strings).cast("b")):
        raise RecordError("not_json", f"the JSON is nested more than {MAX_JSON_DEPTH} levels deep")


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):
        raise RecordError("not_json", f"the JSON holds {excerpt(text)}, which is no finite number")
    return number


def _whole(text: str) -> int:
    _finite(text)  # JavaScript would read it as Infinity.
    return int(text)


def too_large(limit: int) -> RecordError:
    megabytes = limit // 1_000_000
    return RecordError("too_large", f"the data is larger than {megabytes} MB", megabytes=megabytes)


def malformed(field: str, problem: str) -> RecordError:
    return RecordError("malformed", f"bad {field}: {problem}", field=field)


def check_format(data: object, name: str, latest: int) -> dict[str, Any]:
    """`data`, if it is a document of format `name` that this release can read."""
    if not isinstance(data, dict) or data.get("format") != name:
        raise RecordError("wrong_format", f"the data is not in the {name} format")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise malformed("version", f"{excerpt(version)} is no format version")
    if version > latest:
        message = f"format version {excerpt(version)} is newer than {latest}; update daifugo"
        raise RecordError("newer", message)
    return data


def write_rules(rules: Rules) -> dict[str, Any]:
    written = {field.name: getattr(rules, field.name) for field in fields(rules)}
    return written | {"points": list(rules.points)}


def read_rules(data: object) -> Rules:
    """A field that is left out has its default, so older records open when a rule is added."""
    if not isinstance(data, dict):
        raise malformed("rules", "they must be an object")
    if unknown := sorted(data.keys() - {field.name for field in fields(Rules)}):
        message = f"unknown rule {excerpt(unknown[0])}; it may come from a newer daifugo"
        raise RecordError("unknown_rule", message, rule=unknown[0][:40])
    try:
        return Rules(**data)
    except ValueError as error:
        raise malformed("rules", str(error)) from None


def _read_ranking(data: object, rules: Rules) -> tuple[int, ...]:
    try:
        return checked_ranking(data, rules)
    except ValueError as error:
        raise malformed("ranking", str(error)) from None


def _text_lists(document: dict[str, Any], field: str) -> list[list[str]]:
    lists = document.get(field)
    if isinstance(lists, list) and all(
        isinstance(texts, list) and all(isinstance(text, str) for text in texts) for texts in lists
    ):
        return lists
    raise malformed(field, "they must be lists of texts")


def _read_deal(texts: list[str], rules: Rules, number: int) -> Deal:
    try:
        if len(texts) != rules.seats or max(map(len, texts)) > _LONGEST_HAND_TEXT:
            raise ValueError(f"it is not {in_words(rules.seats)} hands")
        hands = read_hands(texts, rules)
        check_whole_deal(hands, rules)
    except ValueError as error:
        raise RecordError(
            "bad_deal", f"bad deal in round {number}: {error}", round=number
        ) from None
    return hands
