"""Test files of weights against three `normal` CPUs in the simulator, without tactics.

It plays enough rounds to tell apart weights that the arena cannot.
"""

from __future__ import annotations

import argparse
from pathlib import Path
from statistics import fmean

from daifugo.arena._statistics import margin_of
from daifugo.cpu._master.network import Network

from .export import load_bytes
from .network import VALUES
from .trainer import Plan, Trainer

_SEEDS = range(100, 140)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.compare", description=__doc__)
    parser.add_argument("weights", nargs="+", type=Path)
    trainer = Trainer(Plan(test_rounds=10_000))
    for path in parser.parse_args().weights:
        Network(path)  # For its clear error, if the file is unusable.
        load_bytes(trainer.actor[VALUES], path.read_bytes())
        points = [trainer.test(seed) for seed in _SEEDS]
        rounds = len(points) * trainer.plan.test_rounds
        print(f"{path}: {fmean(points):.3f} ± {margin_of(points):.3f} in {rounds:,} rounds")


if __name__ == "__main__":
    main()
