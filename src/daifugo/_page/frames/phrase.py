"""A sentence for the page to word."""

from __future__ import annotations

from typing import TypedDict


class Phrase(TypedDict):
    code: str
    """A key of the locale files."""
    params: dict[str, str | int]
    """The page words a `level`, a `day` and a `standing`, and puts in the rest as they are."""


def say(code: str, **params: str | int) -> Phrase:
    return {"code": code, "params": params}
