"""The trained network, in integers, so that it gives the same numbers on every machine.

Each row of weights is packed into one int, a lane for each unit. Adding a row, or a multiple of
one, is then a single operation.
"""

from __future__ import annotations

import struct
import zlib
from functools import cache
from itertools import compress
from operator import mul
from pathlib import Path

from ..._rules import MAX_SEATS
from .layout import FEATURES

FIRST, SECOND, OUTPUTS = 128, 64, MAX_SEATS
"""The widths of the layers. The outputs are a move's score, then the logits of the chances
of finishing above at least one seat, at least two, and so on."""
ROW_SCALE, MATRIX_SCALE = 128, 1024
"""The stored value of a weight of 1, in the first layer and in the others."""
UNIT = ROW_SCALE * MATRIX_SCALE**2
"""An output of 1."""

HEADER_FORMAT = struct.Struct("<8s4H")
HEADER = HEADER_FORMAT.pack(b"daifugo2", FEATURES, FIRST, SECOND, OUTPUTS)
STORED_ZERO = 0x8080
"""Weights are stored as all their low bytes, then all their high bytes, which then barely vary."""
SHIPPED = Path(__file__).with_name("weights.bin")


class WeightsError(RuntimeError):
    """The network's weights cannot be used."""


class _Lanes:
    """The signed values of one layer, side by side in an int."""

    def __init__(self, count: int, code: str) -> None:
        self.count = count
        self._format = struct.Struct(f"<{count}{code}")
        self._bytes = self._format.size // count
        self._ones = int.from_bytes(self._format.pack(*[1] * count), "little")
        self._sign_shift = 8 * self._bytes - 1
        self._signs = self._ones << self._sign_shift

    def rows(self, low: bytes, high: bytes) -> list[int]:
        wide = bytearray(len(low) * self._bytes)
        wide[:: self._bytes], wide[1 :: self._bytes] = low, high
        size, zero = self._format.size, STORED_ZERO * self._ones
        starts = range(0, len(wide), size)
        return [int.from_bytes(wide[at : at + size], "little") - zero for at in starts]

    def values(self, packed: int) -> tuple[int, ...]:
        return self._unpack(packed + self._signs ^ self._signs)

    def rectified(self, packed: int) -> tuple[int, ...]:
        """The values, with 0 for each negative one."""
        raised = packed + self._signs
        positive = raised & self._signs
        return self._unpack(raised & positive - (positive >> self._sign_shift))

    def _unpack(self, packed: int) -> tuple[int, ...]:
        return self._format.unpack(packed.to_bytes(self._format.size, "little"))


_FIRST, _SECOND, _LAST = _Lanes(FIRST, "h"), _Lanes(SECOND, "i"), _Lanes(OUTPUTS, "q")
# The last row of each matrix is its bias.
_LAYERS = ((_FIRST, FEATURES), (_SECOND, FIRST + 1), (_LAST, SECOND + 1))
_WEIGHTS = sum(lanes.count * rows for lanes, rows in _LAYERS)


class Network:
    def __init__(self, path: Path = SHIPPED) -> None:
        planes = _read(path)
        low, high = planes[:_WEIGHTS], planes[_WEIGHTS:]
        layers, start = [], 0
        for lanes, rows in _LAYERS:
            end = start + lanes.count * rows
            layers.append(lanes.rows(low[start:end], high[start:end]))
            start = end
        self._rows, self._second, self._last = layers
        self._second_bias = self._second.pop() * ROW_SCALE
        self._last_bias = self._last.pop() * ROW_SCALE * MATRIX_SCALE

    def add_rows(self, rows: list[int], total: int = 0) -> int:
        """The first layer's sum for these features, on top of an earlier sum."""
        return sum(map(self._rows.__getitem__, rows), total)

    def outputs(self, total: int) -> tuple[int, ...]:
        """The outputs for a first layer's sum, in UNITs."""
        total = _weighted(_FIRST.rectified(total), self._second, self._second_bias)
        return _LAST.values(_weighted(_SECOND.rectified(total), self._last, self._last_bias))


@cache
def shipped_network() -> Network:
    return Network()


def _weighted(inputs: tuple[int, ...], rows: list[int], bias: int) -> int:
    total: int = sum(map(mul, filter(None, inputs), compress(rows, inputs)), bias)
    return total


def _read(path: Path) -> bytes:
    def unusable(cause: str) -> WeightsError:
        return WeightsError(f"the master CPU's weights, {path}, {cause}; reinstall daifugo")

    try:
        data = path.read_bytes()
    except OSError as error:
        raise unusable(f"cannot be read ({error.strerror})") from None
    if not data.startswith(HEADER):
        raise unusable("are damaged, or belong to another version of the network")
    try:
        planes = zlib.decompress(data[len(HEADER) :])
    except zlib.error as error:
        raise unusable(f"are damaged ({error})") from None
    if len(planes) != 2 * _WEIGHTS:
        raise unusable("are damaged (wrong length)")
    return planes
