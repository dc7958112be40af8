"""What the menu offers."""

from typing import TypedDict

from ...core.protocol import Phrase


class MenuItem(TypedDict):
    option: str
    """Its name is under "menu.<option>.name"."""
    action: str
    about: list[Phrase]
    """Only where the name is not enough. An item without it takes half a row."""
    badge: Phrase | None
    match_id: str | None
    """Of a match that waits, which can also be given up."""


class Menu(TypedDict):
    items: list[MenuItem]
