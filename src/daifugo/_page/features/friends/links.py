"""Links that carry a rule set, a finished match or a challenge in the URL fragment."""

from __future__ import annotations

import base64
import re
import zlib
from typing import NamedTuple

from ...._game.match import Match
from ...._game.record import FORMAT, MAX_RECORD_BYTES, load_json, malformed, read_rules, too_large
from ...._rules import Rules
from ...._values.errors import RecordError
from ...core.fields import (
    Data,
    Format,
    changed_rules,
    dumps,
    read,
    read_level,
    read_optional,
    read_total,
)
from ..match import match_from_data, read_edition
from .entries import MOST_PEOPLE, Entry, ranked
from .packing import LINK_LEVELS, LinkPacker, LinkUnpacker

LINK = Format("daifugo-link", 3)
"""A link has the earliest version that says all there is, since a friend's page may be older."""
_FRAGMENT = re.compile(r"(rules|replay|challenge)(?:=|%3[Dd])([A-Za-z0-9_-]+)")
"""Matched at the start only: a chat message leaves its 。 or ) stuck to the end."""
_OURS = r"#((rules|replay|challenge|join)(=|%3[Dd]|\Z)\S*|daily(?![A-Za-z0-9_]))"
_PAYLOAD_GOES_ON = re.compile(r"[A-Za-z0-9_-]{3}")
_MOST_PACKED_BYTES = 8000
"""Twice what the longest match takes. Unpacking is quadratic in them."""
_PEOPLE = range(1, MOST_PEOPLE + 1)


class Challenge(NamedTuple):
    """Deals to play against the same CPUs as the sender's, and those who have played them."""

    match: Match
    level: str
    cpu_seed: int
    people: list[Entry]


class Played(NamedTuple):
    """A match to watch, and whose it is."""

    match: Match
    name: str


def write_link(content: Rules | Played | Challenge) -> str:
    """The fragment, without its `#`."""
    if isinstance(content, Rules):
        return _encode("rules", LINK.wrap(version=1, rules=changed_rules(content)))
    rules, deals, moves, ranking = content.match.to_record()
    header = LINK.wrap(rules=changed_rules(rules))
    header |= {"ranking": ranking} if ranking else {"version": 2}
    packer = LinkPacker()
    for hands in deals:
        packer.deal(hands, rules)
    if isinstance(content, Played):
        packer.name(content.name)
        packer.put(len(moves), range(1, len(deals) + 1))
        for texts in moves:
            packer.moves(texts)
        return _encode("replay", header, packer.to_bytes())
    packer.put(content.level, LINK_LEVELS)
    packer.seed(content.cpu_seed)
    packer.put(len(content.people), _PEOPLE)
    for entry in content.people:
        packer.entry(entry, rules)
    editions = [entry.cpus for entry in content.people]
    return _encode("challenge", header | {"cpus": editions}, packer.to_bytes())


def fragment_in(text: str) -> str | None:
    """That of the first of this page's links in any text, with whatever is stuck to its end."""
    found = re.search(_OURS, text)
    return found[1] if found else None


def read_link(fragment: str) -> Rules | Played | Challenge:
    kind, header, packed = _decode(fragment)
    if kind == "rules":
        return read_rules(header.get("rules"))
    if packed is None:
        return _read_version_1(kind, header)
    rules, unpacker = read_rules(header.get("rules")), LinkUnpacker(packed)
    deals = [unpacker.deal(rules) for _ in range(rules.total_rounds)]
    record = {"format": FORMAT, "version": 1, "rules": header["rules"], "deals": deals}
    if header["version"] > 2:
        record |= {"version": 2, "ranking": header.get("ranking")}
    if kind == "replay":
        name = unpacker.name()
        moves = [unpacker.moves() for _ in range(unpacker.take(range(1, len(deals) + 1)))]
        unpacker.end()
        return Played(match_from_data(record | {"moves": moves}), name)
    level, seed = unpacker.take(LINK_LEVELS), unpacker.seed()
    read({"cpu_seed": seed}, "cpu_seed", int)  # As a save will, when it is opened again.
    people = [unpacker.entry(rules) for _ in range(unpacker.take(_PEOPLE))]
    unpacker.end()
    editions = read_optional(header, "cpus", list) or []
    for at, edition in enumerate(editions[: len(people)]):
        people[at] = people[at]._replace(cpus=read_edition({"cpus": edition}))
    return Challenge(match_from_data(record | {"moves": [[]]}), level, seed, ranked(people))


def _read_version_1(kind: str, link: Data) -> Played | Challenge:
    match = match_from_data(link.get("match"))
    if kind == "replay":
        return Played(match, "")
    if match.rounds[0].moves:
        raise malformed("moves", "a challenge starts before the first move")
    level = read_level(link)
    sender = Entry.of_total(level, read_total(link, "target"))
    return Challenge(match, level, read(link, "cpu_seed", int), [sender])


def _encode(kind: str, header: Data, *packed: bytes) -> str:
    """Every version starts with the header, so that any release can tell that a link is newer."""
    streams = b"".join(zlib.compress(part, 9) for part in (dumps(header).encode(), *packed))
    payload = base64.urlsafe_b64encode(streams).decode().rstrip("=")
    # Link finders drop a final - or _. Readers ignore the spare byte that is put after it.
    return f"{kind}={payload}{'AA' if payload[-1] in '-_' else ''}"


def _decode(fragment: str) -> tuple[str, Data, bytes | None]:
    if len(fragment) > MAX_RECORD_BYTES:
        raise too_large(MAX_RECORD_BYTES)
    parts = _FRAGMENT.match(fragment)
    if not parts:
        raise RecordError("link_altered", "the link is empty or holds foreign characters")
    kind, payload = parts.groups()
    goes_on = bool(_PAYLOAD_GOES_ON.search(fragment, parts.end()))
    # A lone last character is less than a byte: drop it, and the cut shows below.
    whole = payload[:-1] if len(payload) % 4 == 1 else payload
    text, rest = _inflate(base64.urlsafe_b64decode(whole + "=="), goes_on)
    header = LINK.check(load_json(text))
    if header["version"] == 1:
        return kind, header, None
    packed, _ = _inflate(rest, goes_on)
    if len(packed) > _MOST_PACKED_BYTES:
        raise malformed("link", "it is longer than any match")
    return kind, header, packed


def _inflate(streams: bytes, goes_on: bool) -> tuple[bytes, bytes]:
    """The first stream's content, and the bytes after it."""
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(streams, MAX_RECORD_BYTES + 1)
    except zlib.error:
        raise RecordError("link_altered", "the link fails its checksum") from None
    if len(content) > MAX_RECORD_BYTES:
        raise too_large(MAX_RECORD_BYTES)
    if not inflater.eof and goes_on:
        raise RecordError("link_altered", "the link holds foreign characters")
    if not inflater.eof:
        raise RecordError("link_cut_off", "the link is cut off")
    return content, inflater.unused_data
