"""The trainer's forward and backward passes in `training/vectors.py`, against plain numba loops."""

from __future__ import annotations

from time import process_time
from typing import Any

import numpy as np

from daifugo.cpu._master.network import FIRST, SHIPPED
from training.compiler import Record, compiled, entry_point
from training.export import load_bytes
from training.network import GRADIENT, TRACE, VALUES, backward, forward, new_network
from training.probes import probe_inputs
from training.vectors import aligned_records, zeros_like

_REPEATS = 100


@entry_point
def with_vectors(network: Any, traces: Any) -> None:
    for trace in traces:
        forward(network[VALUES], trace, zeros_like(trace.first))
        trace.errors[0] = 1
        backward(network[VALUES], network[GRADIENT], trace)


@entry_point
def with_loops(network: Any, traces: Any) -> None:
    weights, gradient = network[VALUES], network[GRADIENT]
    for trace in traces:
        for unit in range(FIRST):
            trace.first[unit] = 0
        for cell in range(1, trace.rows[0] + 1):
            row = np.uint64(trace.rows[cell])
            for unit in range(FIRST):
                trace.first[unit] += weights.first[row, unit]
        _dense(trace.first, weights.second, weights.second_bias, trace.second)
        _dense(trace.second, weights.last, weights.last_bias, trace.outputs)
        trace.errors[0] = 1
        _dense_back(trace.second, weights.last, gradient.last, gradient.last_bias, trace.errors)
        _dense_back(
            trace.first, weights.second, gradient.second, gradient.second_bias, trace.second
        )
        for cell in range(1, trace.rows[0] + 1):
            row = np.uint64(trace.rows[cell])
            for unit in range(FIRST):
                gradient.first[row, unit] += trace.first[unit]


@compiled
def _dense(inputs: Record, matrix: Record, bias: Record, outputs: Record) -> None:
    for out in range(len(outputs)):
        outputs[out] = bias[out]
    for unit in range(len(inputs)):
        value = inputs[unit]
        if value > 0:
            for out in range(len(outputs)):
                outputs[out] += value * matrix[unit, out]


@compiled
def _dense_back(inputs: Any, matrix: Any, gradient: Any, bias_gradient: Any, errors: Any) -> None:
    for out in range(len(errors)):
        bias_gradient[out] += errors[out]
    for unit in range(len(inputs)):
        total = np.float32(0)
        value = inputs[unit]
        if value > 0:
            for out in range(len(errors)):
                gradient[unit, out] += value * errors[out]
                total += matrix[unit, out] * errors[out]
        inputs[unit] = total


def main() -> None:
    inputs = list(probe_inputs())
    traces = aligned_records(TRACE, len(inputs))
    for cells, rows in zip(traces.rows, inputs, strict=True):
        cells[: len(rows) + 1] = [len(rows), *rows]
    networks = {with_vectors: new_network(), with_loops: new_network()}
    seconds = dict.fromkeys(networks, 0.0)
    for passes, network in networks.items():
        load_bytes(network[VALUES], SHIPPED.read_bytes())
        passes(network, traces)
    one, other = (network.first[GRADIENT] for network in networks.values())
    np.testing.assert_allclose(one, other, atol=0.01)
    for _ in range(_REPEATS):
        for passes, network in networks.items():
            started = process_time()
            passes(network, traces)
            seconds[passes] += process_time() - started
    print(f"vectors are {seconds[with_loops] / seconds[with_vectors]:.1f} times as fast as loops")


if __name__ == "__main__":
    main()
