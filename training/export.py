"""From the trained floats to the integer weights that the wheel ships."""

from __future__ import annotations

import zlib

import numpy as np

from daifugo.cpu._master.features import FEATURES
from daifugo.cpu._master.network import HEADER, MATRIX_SCALE, OUTPUTS, ROW_SCALE, STORED_ZERO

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
