"""Whether the rank measures skill: each level sits in the person's seat, and is ranked.

python -m benchmarks.rank_order --against normal --runs 60
"""

from __future__ import annotations

import argparse
from itertools import pairwise
from statistics import mean, stdev

from daifugo import cpu
from tests.support.records import rating_after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", choices=cpu.LEVELS, default="normal")
    parser.add_argument("--runs", type=int, default=60)
    parser.add_argument("--matches", type=int, default=30)
    options = parser.parse_args()
    runs = []
    for run in range(options.runs):
        runs.append([rating_after(options.matches, it, options.against, run) for it in cpu.LEVELS])
        print(f"run {run}: {runs[-1]}", flush=True)
    for level, ratings in zip(cpu.LEVELS, zip(*runs, strict=True), strict=True):
        spread = stdev(ratings) if len(ratings) > 1 else 0
        print(f"{level}: {mean(ratings):.0f}, standard deviation {spread:.0f}")
    in_order = sum(all(weak < strong for weak, strong in pairwise(run)) for run in runs)
    print(f"in order: {in_order} of {len(runs)}")


if __name__ == "__main__":
    main()
