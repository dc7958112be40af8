"""The two codes that connect a guest: the host's invitation, and the reply.

Each is the little of a session description that a data channel needs. Only those checked fields
reach the other browser, never the sender's own text.
"""

from __future__ import annotations

import base64
import re
import zlib
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal, NamedTuple

from ...._values.errors import RecordError
from ...core.digits import Packer, Unpacker

Kind = Literal["invite", "reply"]
IDS = range(1 << 24)
"""Of tables and of links."""

_VERSION = b"\1"
_PREFIXES: dict[Kind, str] = {"invite": "join", "reply": "daifugo-reply"}
_CODE = re.compile(r"(join|daifugo-reply)(?:=|%3[Dd])([A-Za-z0-9_-]{0,1000})")
_END = "Z"
"""Link finders drop a final - or _."""
_LONGEST_TEXT = 10_000
_ICE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_NAME_LENGTHS, _PASSWORD_LENGTHS = range(4, 65), range(22, 65)
_BYTES, _PORTS = range(256), range(1024, 1 << 16)
_ROUTE_COUNTS = range(1, 7)
_FORMS = {"ipv4": 4, "mdns": 16, "ipv6": 16}
"""The bytes of each form of address, the likeliest to connect first."""


class Route(NamedTuple):
    """Where a phone listens on its own network."""

    form: str
    address: bytes
    port: int

    @classmethod
    def read(cls, host: str, port: int) -> Route | None:
        if re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local", host):
            return cls("mdns", bytes.fromhex(host[:36].replace("-", "")), port)
        with suppress(ValueError):
            address = ip_address(host)
            if not (address.is_multicast or address.is_unspecified):
                return cls(f"ipv{address.version}", address.packed, port)
        return None

    @property
    def host(self) -> str:
        if self.form == "mdns":
            return re.sub(
                "(.{8})(.{4})(.{4})(.{4})(.+)", r"\1-\2-\3-\4-\5.local", self.address.hex()
            )
        return str(IPv4Address(self.address) if self.form == "ipv4" else IPv6Address(self.address))


class Endpoint(NamedTuple):
    name: str
    password: str
    fingerprint: bytes
    routes: tuple[Route, ...]

    @property
    def needs_multicast(self) -> bool:
        """A browser hides its addresses behind `.local` names until it may use the camera."""
        return all(route.form == "mdns" for route in self.routes)

    @classmethod
    def from_sdp(cls, sdp: str) -> Endpoint:
        """From this browser's own description."""
        name = re.search(r"^a=ice-ufrag:([A-Za-z0-9+/]{4,64})\s", sdp, re.M)
        password = re.search(r"^a=ice-pwd:([A-Za-z0-9+/]{22,64})\s", sdp, re.M)
        digits = re.search(r"^a=fingerprint:sha-256 ((?:[0-9A-F]{2}:?){32})\s", sdp, re.M | re.I)
        if not (name and password and digits):
            raise RecordError("no_webrtc", "the browser describes its connection in an unknown way")
        found = re.findall(r"^a=candidate:\S+ 1 udp \d+ (\S+) (\d{1,5}) typ host", sdp, re.M | re.I)
        routes = [Route.read(host, int(port)) for host, port in found if int(port) in _PORTS]
        best = sorted(filter(None, routes), key=lambda route: [*_FORMS].index(route.form))
        if not best:
            raise RecordError("no_network", "the device is on no network")
        fingerprint = bytes.fromhex(digits[1].replace(":", ""))
        return cls(name[1], password[1], fingerprint, tuple(best[: max(_ROUTE_COUNTS)]))


class Code(NamedTuple):
    kind: Kind
    table: int
    link: int
    endpoint: Endpoint

    @property
    def sdp(self) -> str:
        name, password, fingerprint, routes = self.endpoint
        lines = [
            *("v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0"),
            *("m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0"),
            *(f"a=ice-ufrag:{name}", f"a=ice-pwd:{password}", "a=sctp-port:5000"),
            f"a=fingerprint:sha-256 {fingerprint.hex(':').upper()}",
            # The host begins the handshake, so that no guest can spoil another's by answering too.
            f"a=setup:{'active' if self.kind == 'invite' else 'passive'}",
            *(
                f"a=candidate:{at} 1 udp {2_000_000_000 - at} {route.host} {route.port} typ host"
                for at, route in enumerate(routes)
            ),
        ]
        return "\r\n".join([*lines, ""])


def write_code(code: Code, release: str) -> str:
    """An invitation is a link's fragment. A reply is no link, which would open a second tab."""
    packer, (name, password, fingerprint, routes) = Packer(), code.endpoint
    packer.put(code.table, IDS)
    packer.put(code.link, IDS)
    for text, lengths in ((name, _NAME_LENGTHS), (password, _PASSWORD_LENGTHS)):
        packer.put(len(text), lengths)
        packer.put_all(text, _ICE_LETTERS)
    packer.put_all(fingerprint, _BYTES)
    packer.put(len(routes), _ROUTE_COUNTS)
    for form, address, port in routes:
        packer.put(form, [*_FORMS])
        packer.put_all(address, _BYTES)
        packer.put(port, _PORTS)
    body = _header(release) + packer.to_bytes()
    payload = base64.urlsafe_b64encode(body + _checksum(body)).decode().rstrip("=")
    return f"{_PREFIXES[code.kind]}={payload}{_END}"


def read_code(text: str, release: str) -> Code:
    """The first code in any text."""
    if not (found := _CODE.search(text[:_LONGEST_TEXT])):
        raise RecordError("no_code", "the text holds no code of a table")
    packed = b""
    with suppress(ValueError):
        packed = base64.urlsafe_b64decode(found[2][: -len(_END)] + "==")
    body, header = packed[:-4], _header(release)
    if not body or packed[-4:] != _checksum(body):
        raise _damaged()
    if not body.startswith(header):
        raise RecordError("other_release", "the other phone has another release")
    try:
        kind: Kind = "invite" if found[1] == _PREFIXES["invite"] else "reply"
        return _unpack(kind, Unpacker(body[len(header) :]))
    except RecordError:
        raise _damaged() from None


def _unpack(kind: Kind, unpacker: Unpacker) -> Code:
    table, link = unpacker.take_all(2, IDS)
    name, password = (
        "".join(unpacker.take_all(unpacker.take(lengths), _ICE_LETTERS))
        for lengths in (_NAME_LENGTHS, _PASSWORD_LENGTHS)
    )
    fingerprint, routes = bytes(unpacker.take_all(32, _BYTES)), []
    for _ in range(unpacker.take(_ROUTE_COUNTS)):
        form = unpacker.take([*_FORMS])
        route = Route(form, bytes(unpacker.take_all(_FORMS[form], _BYTES)), unpacker.take(_PORTS))
        if not Route.read(route.host, route.port):
            raise _damaged()
        routes.append(route)
    unpacker.end()
    return Code(kind, table, link, Endpoint(name, password, fingerprint, tuple(routes)))


def _header(release: str) -> bytes:
    """Frames are drawn by the page that was built with them, so only equal releases connect."""
    return _VERSION + _checksum(release.encode())


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)


def _damaged() -> RecordError:
    return RecordError("code_damaged", "the code is cut off or altered")
