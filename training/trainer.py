"""A training run: its start, its schedule, its checkpoints and its learning curve."""

from __future__ import annotations

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from daifugo import Rules
from daifugo.cpu._master.appraisal import SCORE_OF_A_PLACE
from daifugo.cpu._master.layout import BASE_FEATURES
from daifugo.cpu._master.network import OUTPUTS, UNIT

from .export import load_bytes
from .network import GRADIENT, VALUES, WORKERS, as_floats, descend, new_network
from .rulebook import rulebooks
from .selfplay import SCORE, new_workspace, play_rounds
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

_RELEASED_WEIGHTS = "554f3d9:src/daifugo/cpu/_master/weights.bin"
_RELEASED_OUTPUTS = [0, 3, 2, 1, 1, 1]
"""Its outputs are the score and the chances of the top one, two and three. Each of ours starts
from the nearest."""
_HEAD_START = 100
"""The batches in which only the critic learns."""
_WARM_UP_BATCHES = 50
_COOLING = 0.6
"""The share of the earlier stages in which the rate falls to 0, and the temperature to its last."""
_FIRST_RATE = 0.005
_FIRST_TEMPERATURE = 0.028
_LAST_TEMPERATURE = UNIT / SCORE_OF_A_PLACE
_CHANGE_KEPT = 0.3
"""The share of their change that the inherited weights keep. The rest is mostly noise."""
_SETTLING_RATE = 0.0015
_ROUNDS_A_SET_OF_TABLES = 40_000
_TEST_SEED = 1


@dataclass(frozen=True)
class Plan:
    rounds: int = 1_200_000
    stages: int = 12
    """Each has new random tables, and ends with a test and a checkpoint. The last one settles."""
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


def released_weights() -> bytes:
    """The first release's network, which knows four seats and the nine base rules."""
    try:
        return subprocess.check_output(
            ["git", "show", _RELEASED_WEIGHTS], cwd=Path(__file__).parent
        )
    except subprocess.CalledProcessError:
        raise FileNotFoundError(
            f"training starts from {_RELEASED_WEIGHTS}: use a full clone"
        ) from None


class Trainer:
    def __init__(self, plan: Plan, released: bytes | None = None) -> None:
        """Both networks start from the `released` weights, with zeros for the newer features."""
        self.plan = plan
        self.actor, self.critic = new_network(), new_network()
        self.curve: list[Point] = []
        self.spaces = [new_workspace(GRADIENT + worker) for worker in range(WORKERS)]
        self._yardsticks = rulebooks(list(YARDSTICKS.values()))
        if released:
            weights = self.actor[VALUES]
            load_bytes(weights, released)
            weights.last[:, :OUTPUTS] = weights.last[:, _RELEASED_OUTPUTS]
            weights.last_bias[:OUTPUTS] = weights.last_bias[_RELEASED_OUTPUTS]
            self.critic[VALUES] = weights
        self._start = self.actor[:1].copy()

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
        is_settling = stage == plan.stages - 1
        if is_settling:
            self._pull_back()
        with ThreadPoolExecutor(WORKERS) as workers:
            for batch in batches:
                actor_rate, critic_rate, temperature = self._schedule(batch)
                draws = rng.choice(indices, (WORKERS, BATCH // WORKERS))
                self._play(workers, books, draws, rng, temperature)
                networks = as_floats(self.actor), as_floats(self.critic)
                list(
                    workers.map(descend, networks, (actor_rate, critic_rate), (is_settling, False))
                )
            gains = [self._test(workers, table) for table in range(len(YARDSTICKS))]
        seconds = time.process_time() - started + (self.curve[-1].seconds if self.curve else 0)
        self.curve.append(Point(batches.stop * BATCH, seconds, gains))
        return self.curve[-1]

    def _pull_back(self) -> None:
        """Take the inherited weights most of the way back, which restores the base game."""
        now, start = self.actor[VALUES], self._start[VALUES]
        for weights, first in (
            (now.first[:BASE_FEATURES], start.first[:BASE_FEATURES]),
            (now.second, start.second),
            (now.second_bias, start.second_bias),
            (now.last[:, SCORE], start.last[:, SCORE]),
        ):
            weights[:] = first + _CHANGE_KEPT * (weights - first)

    def _schedule(self, batch: int) -> tuple[float, float, float]:
        """The actor's learning rate, the critic's, and the temperature."""
        batches = (self.plan.stages - 1) * self.plan.batches_a_stage
        if batch >= batches:
            rate = _SETTLING_RATE * (1 - (batch - batches) / self.plan.batches_a_stage)
            return rate, rate, _LAST_TEMPERATURE
        left = min((1 - batch / batches) / _COOLING, 1)
        actor, critic = (
            _FIRST_RATE * left * min(max(batch + 1 - start, 0) / _WARM_UP_BATCHES, 1)
            for start in (_HEAD_START, 0)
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
        plan, start = astuple(self.plan), as_floats(self._start)
        np.savez(unfinished, plan=plan, curve=curve, actor=actor, critic=critic, start=start)
        unfinished.replace(path)

    @classmethod
    def load(cls, path: Path) -> Trainer:
        with np.load(path) as saved:
            trainer = cls(Plan(*map(int, saved["plan"])))
            as_floats(trainer.actor)[:] = saved["actor"]
            as_floats(trainer.critic)[:] = saved["critic"]
            as_floats(trainer._start)[:] = saved["start"]
            curve = saved["curve"].tolist()
            trainer.curve = [
                Point(int(rounds), seconds, gains) for rounds, seconds, *gains in curve
            ]
        return trainer
