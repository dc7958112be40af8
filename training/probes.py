"""Fixed positions on which the shipped integers are held to the floats that they came from."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from daifugo import Round
from daifugo._engine.dealing import generator, pick
from daifugo._tactics.finishing import finishes
from daifugo.cpu._master.features import describe_position, describe_scene
from daifugo.cpu._master.network import OUTPUTS
from daifugo.cpu._master.perception import Perception

from .compiler import Record
from .tables import random_rules

TRAINED_OUTPUTS = Path(__file__).parent.parent / "tests" / "master" / "trained_outputs.json"
_EVERY_NTH_MOVE = 5


def probe_inputs() -> Iterator[list[int]]:
    """The features of some moves from a few random rounds."""
    for seed in range(6):
        rng = generator("probes", seed)
        game = Round(rules=random_rules(rng) if seed else None, seed=seed)
        while not game.is_over:
            move = pick(game.legal_moves(), rng)
            goes_on = move.bits != game.state.hands[game.turn] and not finishes(game.state, move)
            if len(game.moves) % _EVERY_NTH_MOVE == 0 and goes_on:
                perception = Perception(game.view(game.turn))
                rows: list[int] = []
                describe_scene(rows, perception.scene)
                describe_position(rows, perception.scene, perception.position(move))
                yield rows
            game.play(move)


def float_outputs(weights: Record, rows: list[int]) -> list[float]:
    first = np.maximum(weights.first[rows].sum(axis=0), 0)
    second = np.maximum(first @ weights.second + weights.second_bias, 0)
    return [float(output) for output in second @ weights.last + weights.last_bias][:OUTPUTS]


def write_trained_outputs(weights: Record) -> None:
    outputs = ([round(x, 3) for x in float_outputs(weights, rows)] for rows in probe_inputs())
    TRAINED_OUTPUTS.write_text("[\n" + ",\n".join(map(json.dumps, outputs)) + "\n]\n")
