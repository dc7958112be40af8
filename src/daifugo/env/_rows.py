"""Cards and moves as bytes, one for each number. Joining them is quicker than NumPy's calls."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sized
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from .._values.cards import JOKER, JOKER_RANK, JOKER_SHIFT, NATURALS, THREE

Numbers = NDArray[np.int8]

INT8 = np.dtype(np.int8)
COPIES = [1] * JOKER_SHIFT + [2]
"""The highest number in each column of a row of cards."""
LOWEST_RANKS = range(THREE - 1, JOKER_RANK + 1)
_DIGITS = bytes.maketrans(b"01", b"\0\1")


@lru_cache(maxsize=4096)
def card_row(bits: int) -> bytes:
    """A 1 for each natural card from ♣3 on, and then the number of jokers."""
    # The bit above the naturals keeps their leading zeros.
    naturals = bin(bits & NATURALS | JOKER)[:2:-1].encode().translate(_DIGITS)
    return naturals + bytes([bits >> JOKER_SHIFT])


def one_hot(among: Iterable[object], marked: object) -> bytes:
    return bytes([each == marked for each in among])


def as_array(rows: Iterable[bytes]) -> Numbers:
    """A new array, which its receiver may write to."""
    return np.frombuffer(bytearray().join(rows), INT8)


def slices(parts: Mapping[str, Sized]) -> dict[str, slice]:
    """Where each part lies, once they are joined."""
    edges = accumulate(map(len, parts.values()), initial=0)
    return {name: slice(*ends) for name, ends in zip(parts, pairwise(edges), strict=True)}
