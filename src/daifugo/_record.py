"""A match as plain data, and the checks that all outside data passes. See docs/formats.md."""

from __future__ import annotations

import json
from dataclasses import asdict, fields
from typing import Any, NamedTuple

from ._cards import unpack, write_cards
from ._dealing import Deal, check_whole_deal, read_hands
from ._errors import RecordError, excerpt
from ._rules import Rules

FORMAT = "daifugo-match"
VERSION = 1
MAX_RECORD_BYTES = 1_000_000
_LONGEST_HAND_TEXT = 200


class Record(NamedTuple):
    """The rules, every deal of the match, and the moves of each round that has begun."""

    rules: Rules
    deals: list[Deal]
    moves: list[list[str]]

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "rules": write_rules(self.rules),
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
        return cls(rules, [_read_deal(d, rules, n) for n, d in enumerate(deals, 1)], moves)


def load_json(text: str | bytes, limit: int = MAX_RECORD_BYTES) -> object:
    """Parse outside JSON of at most `limit` bytes."""
    if not isinstance(text, str | bytes):
        raise RecordError("not_json", f"expected JSON text, not {type(text).__name__}")
    raw = text[: limit + 1].encode(errors="replace") if isinstance(text, str) else text
    if len(raw) > limit:
        raise too_large(limit)
    try:
        return json.loads(raw)  # Given bytes, it skips a BOM.
    except (ValueError, RecursionError) as error:
        raise RecordError("not_json", f"the text is cut off or is not JSON: {error}") from None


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
    return asdict(rules) | {"points": list(rules.points)}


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


def _text_lists(document: dict[str, Any], field: str) -> list[list[str]]:
    lists = document.get(field)
    if isinstance(lists, list) and all(
        isinstance(texts, list) and all(isinstance(text, str) for text in texts) for texts in lists
    ):
        return lists
    raise malformed(field, "they must be lists of texts")


def _read_deal(texts: list[str], rules: Rules, number: int) -> Deal:
    try:
        if len(texts) != 4 or max(map(len, texts)) > _LONGEST_HAND_TEXT:
            raise ValueError("it is not four hands")
        hands = read_hands(texts, rules)
        check_whole_deal(hands, rules)
    except ValueError as error:
        raise RecordError(
            "bad_deal", f"bad deal in round {number}: {error}", round=number
        ) from None
    return hands
