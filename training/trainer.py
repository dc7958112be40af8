"""A training run: its schedule, its checkpoints and its learning curve."""

from __future__ import annotations

import time
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from daifugo.cpu._master.appraisal import SCORE_OF_A_POINT
from daifugo.cpu._master.network import UNIT

from .network import as_floats, descend, new_network
from .selfplay import new_workspace, play_rounds, seed_simulator

BATCH = 200
_FIRST_RATE = 0.003
_WARM_UP_BATCHES = 100
_FIRST_TEMPERATURE = 0.06
_LAST_TEMPERATURE = UNIT / SCORE_OF_A_POINT
_TEST_SEED = 1


@dataclass(frozen=True)
class Plan:
    rounds: int = 7_500_000
    stages: int = 30
    """Each ends with a test and a checkpoint."""
    test_rounds: int = 20_000
    seed: int = 0

    @property
    def batches_a_stage(self) -> int:
        return max(self.rounds // (self.stages * BATCH), 1)


class Point(NamedTuple):
    """One point of the learning curve."""

    rounds: int
    seconds: float
    """Of processor time."""
    points: float
    """Against three weakest-first players."""


def _share_left(batch: int, batches: int) -> float:
    """From 1 down to 0, slowly at first. The learning rate and the temperature follow it."""
    return min(1 - batch / (4 * batches / 3), 1.2 * (1 - batch / batches))


class Trainer:
    def __init__(self, plan: Plan) -> None:
        rng = np.random.default_rng(plan.seed)
        self.plan = plan
        self.actor, self.critic = new_network(rng), new_network(rng)
        self.curve: list[Point] = []
        self._space = new_workspace()

    @property
    def is_done(self) -> bool:
        return len(self.curve) == self.plan.stages

    def train_stage(self) -> Point:
        plan, stage, started = self.plan, len(self.curve), time.process_time()
        # A seed for each stage, so that a resumed run is the same as an unbroken one.
        seed_simulator(int(np.random.SeedSequence([plan.seed, stage]).generate_state(1)[0]))
        batches = range(stage * plan.batches_a_stage, (stage + 1) * plan.batches_a_stage)
        for batch in batches:
            left = _share_left(batch, plan.stages * plan.batches_a_stage)
            temperature = _LAST_TEMPERATURE + (_FIRST_TEMPERATURE - _LAST_TEMPERATURE) * left**2
            play_rounds(self._space, self.actor, self.critic, BATCH, temperature)
            rate = _FIRST_RATE * left * min((batch + 1) / _WARM_UP_BATCHES, 1)
            descend(as_floats(self.actor), rate)
            descend(as_floats(self.critic), rate)
        points = self.test()
        seconds = time.process_time() - started + (self.curve[-1].seconds if self.curve else 0)
        self.curve.append(Point(batches.stop * BATCH, seconds, points))
        return self.curve[-1]

    def test(self, seed: int = _TEST_SEED) -> float:
        seed_simulator(seed)
        return play_rounds(self._space, self.actor, self.critic, self.plan.test_rounds, 0.0)

    def save(self, path: Path) -> None:
        unfinished = path.with_suffix(".partial.npz")
        actor, critic = as_floats(self.actor), as_floats(self.critic)
        np.savez(unfinished, plan=astuple(self.plan), curve=self.curve, actor=actor, critic=critic)
        unfinished.replace(path)

    @classmethod
    def load(cls, path: Path) -> Trainer:
        with np.load(path) as saved:
            trainer = cls(Plan(*map(int, saved["plan"])))
            as_floats(trainer.actor)[:] = saved["actor"]
            as_floats(trainer.critic)[:] = saved["critic"]
            trainer.curve = [Point(int(rounds), *rest) for rounds, *rest in saved["curve"].tolist()]
        return trainer
