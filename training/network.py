"""The network in floats, with its gradients and its optimiser. Actor and critic share the shape."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from daifugo.cpu._master.layout import BASE_FEATURES
from daifugo.cpu._master.network import FIRST, SECOND

from .compiler import Record, compiled, entry_point
from .observation import CRITIC_FEATURES
from .vectors import (
    MASK_LANES,
    add_scaled,
    aligned_records,
    dot,
    load,
    positive_lanes,
    relu,
    store,
    zeros_like,
)

OUTPUTS = 8
MOST_ROWS = 319

WEIGHTS = np.dtype(
    [
        ("first", np.float32, (CRITIC_FEATURES, FIRST)),
        ("second", np.float32, (FIRST, SECOND)),
        ("last", np.float32, (SECOND, OUTPUTS)),
        ("second_bias", np.float32, (SECOND,)),
        ("last_bias", np.float32, (OUTPUTS,)),
        ("padding", np.float32, (8,)),
    ]
)
VALUES, MEAN, SQUARE, GRADIENT = range(4)
WORKERS = 2
"""A network is WEIGHTS records: its values, Adam's two moments, and a gradient for each worker."""

TRACE = np.dtype(
    [
        ("first", np.float32, (FIRST,)),
        ("second", np.float32, (SECOND,)),
        ("outputs", np.float32, (OUTPUTS,)),
        ("errors", np.float32, (OUTPUTS,)),
        ("rows", np.int16, (MOST_ROWS + 1,)),
    ]
)
"""One input, and what it gave at each layer."""

_INHERITED, _SPARSE = BASE_FEATURES * FIRST, CRITIC_FEATURES * FIRST
_LAST_LAYER = _SPARSE + FIRST * SECOND
_INHERITED_RATE, _DENSE_RATE = 0.25, 0.07
"""As shares of the rate for the rows that start at zero, which have the most to learn."""
_DECAY = 0.01


def new_network() -> np.recarray[Any, Any]:
    return aligned_records(WEIGHTS, GRADIENT + WORKERS)


def as_floats(network: np.ndarray[Any, Any]) -> np.ndarray[Any, Any]:
    return np.asarray(network).view(np.float32).reshape(len(network), -1)


@compiled
def sum_rows(weights: Record, trace: Record, total: Any) -> Any:
    for cell in range(1, trace.rows[0] + 1):
        total = add_scaled(total, load(weights.first, trace.rows[cell]), 1.0)
    return total


@compiled
def forward(weights: Record, trace: Record, shared: Any) -> None:
    """Fill in a trace from its rows. `shared` is the sum of the rows that it does not list."""
    store(trace.first, 0, relu(sum_rows(weights, trace, shared)))
    store(trace.second, 0, relu(_dense(trace.first, weights.second, weights.second_bias)))
    store(trace.outputs, 0, _dense(trace.second, weights.last, weights.last_bias))
    store(trace.errors, 0, zeros_like(trace.errors))


@compiled
def _dense(inputs: Any, matrix: Any, bias: Any) -> Any:
    total = load(bias, 0)
    for block in range(len(inputs) // MASK_LANES):
        lanes = positive_lanes(inputs, block)
        while lanes:
            unit = block * MASK_LANES + (lanes & -lanes).bit_length() - 1
            lanes &= lanes - 1
            total = add_scaled(total, load(matrix, unit), inputs[unit])
    return total


@compiled
def backward(weights: Record, gradient: Record, trace: Record) -> Any:
    """Add the gradient of a trace's errors, and return that of the first layer's sum.

    Each layer's errors overwrite its activations, so a trace goes backward only once.
    """
    _dense_back(trace.second, weights.last, gradient.last, gradient.last_bias, trace.errors)
    _dense_back(trace.first, weights.second, gradient.second, gradient.second_bias, trace.second)
    errors = load(trace.first, 0)
    spread_over_rows(gradient, trace, errors)
    return errors


@compiled
def _dense_back(inputs: Any, matrix: Any, gradient: Any, bias_gradient: Any, outputs: Any) -> None:
    errors = load(outputs, 0)
    store(bias_gradient, 0, add_scaled(load(bias_gradient, 0), errors, 1.0))
    for block in range(len(inputs) // MASK_LANES):
        lanes = positive_lanes(inputs, block)
        while lanes:
            unit = block * MASK_LANES + (lanes & -lanes).bit_length() - 1
            lanes &= lanes - 1
            store(gradient, unit, add_scaled(load(gradient, unit), errors, inputs[unit]))
            inputs[unit] = dot(load(matrix, unit), errors)


@compiled
def spread_over_rows(gradient: Record, trace: Record, errors: Any) -> None:
    for cell in range(1, trace.rows[0] + 1):
        row = trace.rows[cell]
        store(gradient.first, row, add_scaled(load(gradient.first, row), errors, 1.0))


@compiled
def sigmoid(logit: float) -> float:
    return 1.0 / (1.0 + math.exp(-min(max(logit, -30.0), 30.0)))


@entry_point
def descend(floats: Any, rate: float, spares_inherited: bool) -> None:
    """One step of AdamW on `as_floats(network)`, which also clears the gradients.

    If it `spares_inherited`, only the newer rows, the last layer and the biases move.
    """
    single = np.float32
    values, mean, square = floats[VALUES], floats[MEAN], floats[SQUARE]
    gradient, other_gradient = floats[GRADIENT], floats[GRADIENT + 1]
    for index in range(len(values)):
        # The tiny terms keep the moments of unused rows from becoming slow subnormal floats.
        slope = gradient[index] + other_gradient[index] + single(1e-15)
        mean[index] += single(0.1) * (slope - mean[index])
        square[index] += single(0.002) * (slope * slope - square[index])
        step = mean[index] / (np.sqrt(square[index]) + single(1e-2))
        share = _INHERITED_RATE if index < _INHERITED else 1.0 if index < _SPARSE else _DENSE_RATE
        if spares_inherited and (index < _INHERITED or _SPARSE <= index < _LAST_LAYER):
            share = 0.0
        values[index] -= single(rate * share) * (step + single(_DECAY) * values[index])
        gradient[index] = other_gradient[index] = 0
