"""Links that carry a rule set, a finished match or a challenge in the URL fragment."""

from __future__ import annotations

import base64
import re
import zlib
from typing import NamedTuple

from ..._game.match import Match
from ..._game.record import (
    MAX_RECORD_BYTES,
    load_json,
    malformed,
    read_rules,
    too_large,
    write_rules,
)
from ..._rules import Rules
from ..._values.errors import RecordError
from .fields import Data, Format, dumps, read, read_level
from .save import match_from_data

LINK = Format("daifugo-link", 1)
_FRAGMENT = re.compile(r"(rules|replay|challenge)=([A-Za-z0-9_-]+)")
"""Matched at the start only: a chat message leaves its 。 or ) stuck to the end."""
_PAYLOAD_GOES_ON = re.compile(r"[A-Za-z0-9_-]{3}")


class Challenge(NamedTuple):
    """Deals yet to be played, against the same CPUs as the sender's."""

    match: Match
    level: str
    cpu_seed: int
    target: int


def write_link(content: Rules | Match | Challenge) -> str:
    """The fragment, without its `#`."""
    if isinstance(content, Rules):
        return _encode("rules", rules=_changed(content))
    if isinstance(content, Match):
        return _encode("replay", match=_short_record(content))
    unplayed: Data = _short_record(content.match) | {"moves": [[]]}
    return _encode("challenge", **content._asdict() | {"match": unplayed})


def read_link(fragment: str) -> Rules | Match | Challenge:
    kind, link = _decode(fragment)
    if kind == "rules":
        return read_rules(link.get("rules"))
    match = match_from_data(link.get("match"))
    if kind == "replay":
        return match
    if match.rounds[0].moves:
        raise malformed("moves", "a challenge starts before the first move")
    return Challenge(
        match, read_level(link), read(link, "cpu_seed", int), read(link, "target", int)
    )


def _changed(rules: Rules) -> Data:
    defaults = write_rules(Rules())
    written = write_rules(rules)
    return {name: value for name, value in written.items() if value != defaults.get(name)}


def _short_record(match: Match) -> Data:
    return match.to_record().to_data() | {"rules": _changed(match.rules)}


def _encode(kind: str, **content: object) -> str:
    packed = zlib.compress(dumps(LINK.wrap(**content)).encode(), 9)
    return f"{kind}={base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def _decode(fragment: str) -> tuple[str, Data]:
    if len(fragment) > MAX_RECORD_BYTES:
        raise too_large(MAX_RECORD_BYTES)
    parts = _FRAGMENT.match(fragment)
    if not parts:
        raise RecordError("link_altered", "the link is empty or holds foreign characters")
    kind, payload = parts.groups()
    # A lone last character is less than a byte: drop it, and the cut shows below.
    whole = payload[:-1] if len(payload) % 4 == 1 else payload
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(whole + "=="), MAX_RECORD_BYTES + 1)
    except zlib.error:
        raise RecordError("link_altered", "the link fails its checksum") from None
    if len(text) > MAX_RECORD_BYTES:
        raise too_large(MAX_RECORD_BYTES)
    if not inflater.eof and _PAYLOAD_GOES_ON.search(fragment, parts.end()):
        raise RecordError("link_altered", "the link holds foreign characters")
    if not inflater.eof:
        raise RecordError("link_cut_off", "the link is cut off")
    return kind, LINK.check(load_json(text))
