"""A sentence for the page to word."""

from __future__ import annotations

from . import protocol


def say(code: str, **params: str | int | list[str] | protocol.Phrase) -> protocol.Phrase:
    return {"code": code, "params": params}
