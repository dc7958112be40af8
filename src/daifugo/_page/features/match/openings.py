"""The first rounds that the build prepares, so that a newcomer has a hand before Python starts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from ...._game.match import Match
from .save import Save


def opening_seeds() -> Iterator[int]:
    """Of deals in which the person leads, and so has a card to play before any CPU has moved."""
    return (seed for seed in count() if Match(seed=seed).round.turn == 0)


def with_opening(save: Save, seed: int) -> Save:
    """Only the first round's deal is the seed's."""
    record, prepared = save.match.to_record(), Match(save.match.rules, seed).to_record()
    deals = [prepared.deals[0], *record.deals[1:]]
    return replace(save, match=Match.from_record(record._replace(deals=deals)))
