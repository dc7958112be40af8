"""The cast. A rival is a row here, a face in web/art/sprite.html, and words in cast.*.js."""

from __future__ import annotations

from .seats import Seat

RIVALS = {
    "mouse": "revolutionary",
    "rabbit": "striker",
    "calico": "locksmith",
    "tanuki": "hoarder",
    "panda": "builder",
    "monkey": "hunter",
    "fox": "revolutionary",
    "owl": "locksmith",
    "tiger": "hunter",
}
"""Each one's style. At a plain table the same animals play without it."""


def rival(character: str, level: str) -> Seat:
    """The easy CPU weighs no moves, so it has no style."""
    style = None if level == "easy" else RIVALS[character]
    return Seat("cpu", character=character, level=level, style=style)
