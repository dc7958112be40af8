"""A training run: its start, its schedule, its checkpoints and its learning curve."""

from __future__ import annotations

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from daifugo import Rules
from daifugo.cpu._master.appraisal import SCORE_OF_A_PLACE
from daifugo.cpu._master.network import UNIT

from .export import load_bytes
from .network import GRADIENT, START, VALUES, WORKERS, as_floats, descend, new_network, randomize
from .rulebook import rulebooks
from .selfplay import new_workspace, play_rounds
from .tables import training_tables

BATCH = 200
YARDSTICKS = {
    "standard": Rules(),
    "federation": Rules.preset("federation"),
    "party": Rules.preset("party"),
    "3 seats": Rules(seats=3),
    "6 seats": Rules(seats=6),
}
"""The tables of the learning curve."""

_HEAD_START = 100
"""The batches in which only the critic learns, so that it can't mislead a trained actor."""
_WARM_UP_BATCHES = 50
_COOLING = 0.7
"""The share of the run in which the rate falls to 0, and the temperature to its last."""
_FIRST_RATE = 0.0035
_FIRST_TEMPERATURE = 0.028
_LAST_TEMPERATURE = UNIT / SCORE_OF_A_PLACE
_ROUNDS_A_SET_OF_TABLES = 40_000
_TEST_SEED = 1


@dataclass(frozen=True)
class Plan:
    rounds: int = 3_600_000
    stages: int = 18
    """Each has new random tables, and ends with a test and a checkpoint."""
    test_rounds: int = 2_000
    seed: int = 0

    @property
    def batches_a_stage(self) -> int:
        return max(self.rounds // (self.stages * BATCH), 1)


class Point(NamedTuple):
    """One point of the learning curve."""

    rounds: int
    seconds: float
    """Of processor time."""
    gains: list[float]
    """In places a round against weakest-first players, at each of YARDSTICKS."""


class Trainer:
    def __init__(self, plan: Plan, start: bytes | None = None) -> None:
        """Both networks start from this file of weights, or without one from nothing."""
        self.plan = plan
        self.actor, self.critic = new_network(), new_network()
        self.curve: list[Point] = []
        self._yardsticks = rulebooks(list(YARDSTICKS.values()))
        if start is None:
            rng = np.random.default_rng([plan.seed, plan.stages])  # No stage has this key.
            randomize(self.actor[VALUES], rng)
            randomize(self.critic[VALUES], rng)
        else:
            load_bytes(self.actor[START], start)
            self.actor[VALUES] = self.critic[VALUES] = self.actor[START]
        self._note_the_start()

    def _note_the_start(self) -> None:
        self.inherited_rows = len(np.trim_zeros(self.actor.first[START].any(axis=1), "b"))
        self.spaces = [
            new_workspace(GRADIENT + worker, has_start=self.inherited_rows > 0)
            for worker in range(WORKERS)
        ]

    @property
    def is_done(self) -> bool:
        return len(self.curve) == self.plan.stages

    def train_stage(self) -> Point:
        plan, stage, started = self.plan, len(self.curve), time.process_time()
        batches = range(stage * plan.batches_a_stage, (stage + 1) * plan.batches_a_stage)
        # A generator for each stage, so that a resumed run is the same as an unbroken one.
        rng = np.random.default_rng([plan.seed, stage])
        size = 1 + len(batches) * BATCH // _ROUNDS_A_SET_OF_TABLES
        tables, menu = training_tables(plan.seed, stage, size=size)
        books, indices = rulebooks(tables), np.array(menu)
        with ThreadPoolExecutor(WORKERS) as workers:
            for batch in batches:
                actor_rate, critic_rate, temperature = self._schedule(batch)
                draws = rng.choice(indices, (WORKERS, BATCH // WORKERS))
                self._play(workers, books, draws, rng, temperature)
                networks = as_floats(self.actor), as_floats(self.critic)
                rows = [self.inherited_rows] * len(networks)
                list(workers.map(descend, networks, (actor_rate, critic_rate), rows))
            gains = [self._test(workers, table) for table in range(len(YARDSTICKS))]
        seconds = time.process_time() - started + (self.curve[-1].seconds if self.curve else 0)
        self.curve.append(Point(batches.stop * BATCH, seconds, gains))
        return self.curve[-1]

    def _schedule(self, batch: int) -> tuple[float, float, float]:
        """The actor's learning rate, the critic's, and the temperature."""
        batches = self.plan.stages * self.plan.batches_a_stage
        left = min((1 - batch / batches) / _COOLING, 1)
        actor, critic = (
            _FIRST_RATE * left * min(max(batch + 1 - start, 0) / _WARM_UP_BATCHES, 1)
            for start in (_HEAD_START if self.inherited_rows else 0, 0)
        )
        return actor, critic, _LAST_TEMPERATURE + (_FIRST_TEMPERATURE - _LAST_TEMPERATURE) * left**2

    def _test(self, workers: ThreadPoolExecutor, table: int) -> float:
        draws = np.full((WORKERS, max(self.plan.test_rounds // WORKERS, 1)), table)
        beaten = self._play(
            workers, self._yardsticks, draws, np.random.default_rng(_TEST_SEED), 0.0
        )
        return beaten - (int(self._yardsticks.seats[table]) - 1) / 2

    def _play(
        self,
        workers: ThreadPoolExecutor,
        books: Any,
        draws: Any,
        rng: np.random.Generator,
        temperature: float,
    ) -> float:
        """Each worker plays its row of `draws`. Returns how many seats seat 0 beat, on average."""
        seeds = rng.integers(1 << 32, size=WORKERS).tolist()
        jobs = [
            workers.submit(
                play_rounds, space, self.actor, self.critic, books, row, seed, temperature
            )
            for space, row, seed in zip(self.spaces, draws, seeds, strict=True)
        ]
        return sum(job.result() for job in jobs) / WORKERS

    def save(self, path: Path) -> None:
        unfinished = path.with_suffix(".partial.npz")
        actor, critic = as_floats(self.actor), as_floats(self.critic)
        curve = [(rounds, seconds, *gains) for rounds, seconds, gains in self.curve]
        np.savez(unfinished, plan=astuple(self.plan), curve=curve, actor=actor, critic=critic)
        unfinished.replace(path)

    @classmethod
    def load(cls, path: Path) -> Trainer:
        with np.load(path) as saved:
            trainer = cls(Plan(*map(int, saved["plan"])))
            as_floats(trainer.actor)[:] = saved["actor"]
            as_floats(trainer.critic)[:] = saved["critic"]
            trainer._note_the_start()
            curve = saved["curve"].tolist()
            trainer.curve = [
                Point(int(rounds), seconds, gains) for rounds, seconds, *gains in curve
            ]
        return trainer
