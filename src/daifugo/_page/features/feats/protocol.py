"""手柄."""

from typing import Literal, TypedDict

from ...table.protocol import Medal

Shelf = Literal["play", "finish", "match", "rivals"]


class ShelvedMedal(Medal):
    is_earned: bool


class MedalShelf(TypedDict):
    name: Shelf
    medals: list[ShelvedMedal]


class Collection(TypedDict):
    earned: int
    total: int
    shelves: list[MedalShelf]
