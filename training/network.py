"""The network in floats, with its gradients and its optimiser. Actor and critic share the shape."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from daifugo.cpu._master.network import FIRST, SECOND

from .compiler import Record, aligned_records, compiled, entry_point
from .observation import CRITIC_FEATURES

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
VALUES, START, MEAN, SQUARE, GRADIENT = range(5)
WORKERS = 2
"""A network is WEIGHTS records: its values, those of the file that it started from, if any,
Adam's two moments, and a gradient for each worker."""

TRACE = np.dtype(
    [
        ("first", np.float32, (FIRST,)),
        ("second", np.float32, (SECOND,)),
        ("outputs", np.float32, (OUTPUTS,)),
        ("errors", np.float32, (OUTPUTS,)),
        ("rows", np.uint16, (MOST_ROWS + 1,)),
        ("active", np.uint8, (FIRST,)),  # Room to list a layer's positive units.
    ]
)
"""One input, and what it gave at each layer."""

_SPARSE = CRITIC_FEATURES * FIRST
_INHERITED_RATE, _DENSE_RATE = 0.4, 0.1
"""As shares of the rate for the rows that have learnt nothing yet, which have the most to learn."""
_DECAY = 0.015


def new_network() -> np.recarray[Any, Any]:
    return aligned_records(WEIGHTS, GRADIENT + WORKERS)


def randomize(weights: Record, rng: np.random.Generator) -> None:
    for layer, spread in (("first", 0.06), ("second", FIRST**-0.5), ("last", 0.03)):
        weights[layer][:] = rng.normal(0, spread, WEIGHTS[layer].shape)


def as_floats(network: np.ndarray[Any, Any]) -> np.ndarray[Any, Any]:
    return np.asarray(network).view(np.float32).reshape(len(network), -1)


@compiled
def sum_rows(weights: Record, trace: Record) -> None:
    """Add a trace's rows to its first layer. Four at a time spare most of the stores."""
    rows, matrix, last = trace.rows, weights.first, np.int64(trace.rows[0])
    for cell in range(1, last - 2, 4):
        a, b, c, d = rows[cell], rows[cell + 1], rows[cell + 2], rows[cell + 3]
        for unit in range(FIRST):
            trace.first[unit] += (
                matrix[a, unit] + matrix[b, unit] + matrix[c, unit] + matrix[d, unit]
            )
    for cell in range(last - last % 4 + 1, last + 1):
        a = rows[cell]
        for unit in range(FIRST):
            trace.first[unit] += matrix[a, unit]


@compiled
def clear(values: Any) -> None:
    for index in range(len(values)):
        values[index] = 0


@compiled
def add(total: Any, values: Any) -> None:
    for index in range(len(total)):
        total[index] += values[index]


@compiled
def forward(weights: Record, trace: Record) -> None:
    """Fill in a trace, whose first layer starts as the sum of the rows that it does not list."""
    sum_rows(weights, trace)
    _dense(trace.first, trace.active, weights.second, weights.second_bias, trace.second)
    _dense(trace.second, trace.active, weights.last, weights.last_bias, trace.outputs)
    clear(trace.errors)


@compiled
def _rectify(units: Any, active: Any) -> int:
    """List the positive units, without a branch to mispredict. Returns how many there are."""
    listed = np.uint64(0)
    for unit in range(len(units)):
        active[listed] = unit
        listed += np.uint64(units[unit] > 0)
    for unit in range(len(units)):
        units[unit] = max(units[unit], np.float32(0))
    return int(listed)


@compiled
def _dense(inputs: Any, active: Any, matrix: Any, bias: Any, outputs: Any) -> None:
    for out in range(len(outputs)):
        outputs[out] = bias[out]
    for cell in range(_rectify(inputs, active)):
        unit = active[cell]
        value = inputs[unit]
        for out in range(len(outputs)):
            outputs[out] += value * matrix[unit, out]


@compiled
def backward(weights: Record, gradient: Record, trace: Record) -> None:
    """Add the gradient of a trace's errors.

    Each layer's errors overwrite its activations, so a trace goes backward only once.
    """
    add(gradient.last_bias, trace.errors)
    _dense_back(trace.second, trace.active, weights.last, gradient.last, trace.errors)
    add(gradient.second_bias, trace.second)
    _dense_back(trace.first, trace.active, weights.second, gradient.second, trace.second)
    spread_over_rows(gradient, trace)


@compiled
def _dense_back(inputs: Any, active: Any, matrix: Any, gradient: Any, errors: Any) -> None:
    for cell in range(_rectify(inputs, active)):
        unit = active[cell]
        value, total = inputs[unit], np.float32(0)
        for out in range(len(errors)):
            gradient[unit, out] += value * errors[out]
            total += matrix[unit, out] * errors[out]
        inputs[unit] = total


@compiled
def spread_over_rows(gradient: Record, trace: Record) -> None:
    for cell in range(1, trace.rows[0] + 1):
        row = trace.rows[cell]
        for unit in range(FIRST):
            gradient.first[row, unit] += trace.first[unit]


@compiled
def sigmoid(logit: float) -> float:
    return 1.0 / (1.0 + math.exp(-min(max(logit, -30.0), 30.0)))


@entry_point
def descend(floats: Any, rate: float, inherited_rows: int) -> None:
    """One step of AdamW on `as_floats(network)`, which also clears the gradients."""
    single, inherited = np.float32, inherited_rows * FIRST
    values, mean, square = floats[VALUES], floats[MEAN], floats[SQUARE]
    gradient, other_gradient = floats[GRADIENT], floats[GRADIENT + 1]
    for index in range(len(values)):
        # The tiny terms keep the moments of unused rows from becoming slow subnormal floats.
        slope = gradient[index] + other_gradient[index] + single(1e-15)
        mean[index] += single(0.1) * (slope - mean[index])
        square[index] += single(0.002) * (slope * slope - square[index])
        step = mean[index] / (np.sqrt(square[index]) + single(1e-2))
        share = _INHERITED_RATE if index < inherited else 1.0 if index < _SPARSE else _DENSE_RATE
        values[index] -= single(rate * share) * (step + single(_DECAY) * values[index])
        gradient[index] = other_gradient[index] = 0
