"""A table of several phones. Its code loads when it is wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._values.errors import CodedError
from .. import protocol
from .session import Session

if TYPE_CHECKING:
    from ..gathering.phones import Phone


def open_table(session: Session, stored: str | None) -> protocol.Opening:
    """Become a host, of the stored match if there is one."""
    from ..gathering import door

    session.phone, opening = door.open_table(session, stored)
    return opening


def invite(session: Session, sdp: str, release: str) -> protocol.Code:
    from ..gathering import door

    return door.invite(session.phone, sdp, release)


def scan(session: Session, text: str, release: str) -> protocol.Scanned:
    from ..gathering import door

    return door.scan(session.phone, text, release)


def join_table(
    session: Session, text: str, sdp: str, release: str, stored: str | None
) -> protocol.Joining:
    """Accept the invitation in `text`."""
    from ..gathering import door

    session.phone, joining = door.join(session, text, sdp, release, stored)
    return joining


def relay(
    session: Session, arrivals: list[tuple[int, str | None]], intentions: list[protocol.Intention]
) -> protocol.Update:
    """Take what the links have brought, where null is a link's end, and what the person does."""
    update = _phone(session).update(arrivals, intentions)
    if update["wake"] is None:
        session.phone = None
    return update


def leave_table(session: Session) -> protocol.Update:
    """The last, with the goodbyes."""
    _phone(session).leave()
    return relay(session, [], [])


def _phone(session: Session) -> Phone:
    if not session.phone:
        raise CodedError("declined", "this phone has left the table")
    return session.phone
