"""The backup."""

from typing import TypedDict

from ...core.protocol import Phrase


class Exported(TypedDict):
    text: str


class Imported(TypedDict):
    lines: list[Phrase]
    """What was added, what was not, and what became of the rank."""
