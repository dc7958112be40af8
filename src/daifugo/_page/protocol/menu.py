"""What the menu offers."""

from __future__ import annotations

from typing import Literal, TypedDict

from .envelope import Phrase


class MenuItem(TypedDict):
    option: str
    """Its name is under "menu.<option>.name"."""
    action: str
    about: list[Phrase]
    badge: Phrase | None
    match_id: str | None
    """Of a match that waits, which can also be given up."""


class MenuGroup(TypedDict):
    name: Literal["play", "learn", "records", "options"]
    items: list[MenuItem]


class Menu(TypedDict):
    groups: list[MenuGroup]
