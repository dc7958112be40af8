"""A table of several phones. The rest of its code loads when it is wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...._values.errors import CodedError
from ...core.phrase import say
from ...core.registry import command
from ...core.session import Session
from ...table.stage import Stage
from ..match import VENUES
from ..menu import MENU, Item

if TYPE_CHECKING:
    from . import protocol
    from .phones import Phone

VENUE = "gathering"

VENUES[VENUE] = say("menu.gather.name")


class Gathering:
    phone: Phone | None = None


@MENU.listen
def _items(session: Session) -> list[Item]:
    stand_up = [Item(150, "stand_up", is_anywhere=True)] * bool(session[Stage].visit)
    return [Item(50, "gather", is_anywhere=True), *stand_up]


@command()
def open_table(session: Session) -> None:
    """Become a host, of the stored match if there is one."""
    from .phones import Host

    session[Gathering].phone = Host(session)


@command()
def invite(session: Session, sdp: str, release: str) -> protocol.Code:
    from . import door

    return door.invite(session[Gathering].phone, sdp, release)


@command()
def scan(session: Session, text: str, release: str) -> protocol.Scanned:
    from . import door

    return door.scan(session[Gathering].phone, text, release)


@command()
def join_table(session: Session, text: str, sdp: str, release: str) -> protocol.Joining:
    """Accept the invitation in `text`."""
    from . import door

    session[Gathering].phone, reply = door.join(session, text, sdp, release)
    return {"reply": reply}


@command()
def relay(
    session: Session, arrivals: list[tuple[int, str | None]], intentions: list[protocol.Intention]
) -> protocol.Update:
    """Take what the links have brought, where null is a link's end, and what the person does."""
    phone = _phone(session)
    update = phone.update(arrivals, intentions)
    session[Stage].visit = phone.chair if phone.chair.frame and not phone.is_over else None
    if phone.is_over:
        session[Gathering].phone = None
    return update


@command()
def leave_table(session: Session) -> protocol.Update:
    """The last, with the goodbyes."""
    _phone(session).leave()
    return relay(session, [], [])


@command()
def forget_table(session: Session) -> None:
    """A guest who was cut off has been told the way back, and once is enough."""
    from .kept import Kept

    if not session[Kept].save:
        session[Kept].keep()


def _phone(session: Session) -> Phone:
    if not (phone := session[Gathering].phone):
        raise CodedError("declined", "this phone has left the table")
    return phone
