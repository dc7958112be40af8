"""A row of numbers for each action, for a network that scores only the legal ones."""

from __future__ import annotations

from functools import cache

from .._values.moves import PASS, Move
from ._actions import MOVES
from ._rows import LOWEST_RANKS, Numbers, as_array, card_row, one_hot, slices

_KINDS = ("set", "run", "give", "discard", "name", "pass")


@cache
def action_features() -> Numbers:
    """A read-only array with a row for each action. `feature_layout` names its columns."""
    features = as_array(part for move in MOVES for part in _parts(move).values())
    features.flags.writeable = False
    return features.reshape(len(MOVES), -1)


def feature_layout() -> dict[str, slice]:
    """Where each part lies in an action's row."""
    return slices(_parts(PASS))


def _parts(move: Move) -> dict[str, bytes]:
    return {
        "cards": card_row(move.bits),
        "kind": one_hot(_KINDS, move.kind),
        "size": bytes([move.size]),
        "rank": one_hot(LOWEST_RANKS, None if move is PASS else move.low),
    }
