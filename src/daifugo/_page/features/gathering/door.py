"""Opening a table, and coming to one: what the page's commands do with the codes."""

from __future__ import annotations

from ...._values.errors import RecordError
from ...core.session import Session
from . import protocol
from .codes import Code, Endpoint, read_code, write_code
from .phones import Guest, Host, Phone


def invite(phone: Phone | None, sdp: str, release: str) -> protocol.Code:
    endpoint, host = Endpoint.from_sdp(sdp), _host(phone)
    code = Code("invite", host.table.id, host.invite(endpoint), endpoint)
    return {"link": code.link, "text": write_code(code, release)}


def scan(phone: Phone | None, text: str, release: str) -> protocol.Scanned:
    """A reply is let in at once. An invitation is only read, for the person to accept."""
    code = read_code(text, release)
    scanned = protocol.Scanned(kind=code.kind, link=code.link, sdp=code.sdp, reopens=None)
    if code.kind == "reply":
        scanned["link"], reopened = _host(phone).accept(code)
        if reopened:
            scanned["reopens"] = {"name": reopened.name, "password": reopened.password}
    elif isinstance(phone, Host) and code.table == phone.table.id:
        raise RecordError("code_own", "it is this table's own invitation")
    elif isinstance(phone, Host) and not phone.is_alone:
        raise RecordError("at_table", "this phone has a table of its own")
    return scanned


def join(session: Session, text: str, sdp: str, release: str) -> tuple[Guest, str]:
    """With the reply."""
    invitation, endpoint = read_code(text, release), Endpoint.from_sdp(sdp)
    reply = write_code(invitation._replace(kind="reply", endpoint=endpoint), release)
    return Guest(session, invitation), reply


def _host(phone: Phone | None) -> Host:
    if not isinstance(phone, Host):
        raise RecordError("code_foreign", "this phone has no table")
    return phone
