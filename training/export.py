"""From the trained floats to the integer weights that the wheel ships, and back."""

from __future__ import annotations

import struct
import zlib

import numpy as np

from daifugo.cpu._master.layout import FEATURES
from daifugo.cpu._master.network import (
    FIRST,
    HEADER,
    HEADER_FORMAT,
    MATRIX_SCALE,
    OUTPUTS,
    ROW_SCALE,
    SECOND,
    STORED_ZERO,
)

from .compiler import Record


def to_bytes(weights: Record) -> bytes:
    """The file that `daifugo.cpu._master.network` reads, for one WEIGHTS record."""
    layers = (
        weights.first[:FEATURES] * ROW_SCALE,
        np.vstack([weights.second, weights.second_bias]) * MATRIX_SCALE,
        np.vstack([weights.last, weights.last_bias])[:, :OUTPUTS] * MATRIX_SCALE,
    )
    stored = np.concatenate([np.rint(layer).ravel() for layer in layers]) + STORED_ZERO
    if not np.all((stored >= 0) & (stored < 1 << 16)):
        raise ValueError("a weight does not fit 16 bits: the training has diverged")
    high, low = np.divmod(stored.astype(np.uint16), 256)
    packer = zlib.compressobj(9, strategy=zlib.Z_FILTERED)
    planes = np.concatenate([low, high]).astype(np.uint8).tobytes()
    return HEADER + packer.compress(planes) + packer.flush()


def load_bytes(weights: Record, data: bytes) -> None:
    """Put a file's weights into one WEIGHTS record, as rounded as they were stored.

    A file with fewer features fills the first rows, so a new block can be trained in.
    """
    try:
        name, features, *widths = HEADER_FORMAT.unpack_from(data)
        planes = zlib.decompress(data[len(HEADER) :])
    except (struct.error, zlib.error):
        raise ValueError("it is damaged, or no file of weights") from None
    if features > FEATURES or HEADER_FORMAT.pack(name, FEATURES, *widths) != HEADER:
        raise ValueError("its weights are for a network of another shape")
    low, high = np.frombuffer(planes, np.uint8).reshape(2, -1)
    values = 256.0 * high + low - STORED_ZERO
    first, second, last = np.split(values, np.cumsum([features * FIRST, (FIRST + 1) * SECOND]))
    second, last = (
        second.reshape(-1, SECOND) / MATRIX_SCALE,
        last.reshape(-1, OUTPUTS) / MATRIX_SCALE,
    )
    weights.first[:features] = first.reshape(-1, FIRST) / ROW_SCALE
    weights.second[:], weights.second_bias[:] = second[:-1], second[-1]
    weights.last[:, :OUTPUTS], weights.last_bias[:OUTPUTS] = last[:-1], last[-1]
