"""What the menu offers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...core.protocol import Phrase
from ...core.registry import Hook, command
from ...core.session import Session
from ...table.stage import Stage
from . import protocol


class Item(NamedTuple):
    order: int
    """The lowest comes first."""
    option: str
    about: Sequence[Phrase] = ()
    badge: Phrase | None = None
    action: str | None = None
    """The page's, if it has another name than the option."""
    match_id: str | None = None
    is_anywhere: bool = False
    """Whether it is offered at a table with friends too."""


MENU = Hook[[Session], list[Item]]()


def offer(*items: Item) -> None:
    """Add items that never change."""
    MENU.listen(lambda _: [*items])


offer(Item(120, "guide", is_anywhere=True))


@command()
def menu(session: Session) -> protocol.Menu:
    """Asked afresh, since a move that is not yet shown may have changed it."""
    items = sorted((item for some in MENU(session) for item in some), key=lambda item: item.order)
    return {
        "items": [
            {
                "option": item.option,
                "action": item.action or item.option,
                "about": [*item.about],
                "badge": item.badge,
                "match_id": item.match_id,
            }
            for item in items
            if item.is_anywhere or not session[Stage].visit
        ]
    }
