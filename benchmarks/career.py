"""How many standard matches each station takes, with a CPU in the person's seat.

python -m benchmarks.career [--matches 100] [--careers 1000]

Each pairing plays its matches once. A career then draws its places from those, at random.
"""

from __future__ import annotations

import argparse
from random import Random
from statistics import fmean, median

from daifugo import Match, Rules, cpu
from daifugo._page.features.career.fortune import worth
from daifugo._page.features.career.stations import STATIONS
from daifugo._page.table.scoring import Scoring

PAIRINGS = (
    ("easy", "easy"),
    ("easy", "normal"),
    ("normal", "normal"),
    ("hard", "normal"),
    ("hard", "hard"),
)
"""The level in the person's seat, and the rivals'."""


def takings(level: str, against: str, seed: int) -> int:
    match = Match(seed=seed)
    players = [cpu.create(against if seat else level, seed=seed + seat) for seat in range(4)]
    while not match.is_over:
        round_ = match.next_round() if match.round.is_over else match.round
        round_.play(players[round_.turn].choose(round_.view(round_.turn)))
    return worth(against, Scoring.of(Rules()), match.standings.index(0))


def career(purses: list[int], rng: Random) -> list[int]:
    """The matches played when each station after the first is reached."""
    reached, fortune, played = [], 0, 0
    for station in STATIONS[1:]:
        while fortune < station.fortune:
            fortune, played = fortune + rng.choice(purses), played + 1
        reached.append(played)
    return reached


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--careers", type=int, default=1000)
    options, rng = parser.parse_args(), Random(0)
    print("Median matches (and the most) to:", *(station.name for station in STATIONS[1:]))
    for level, against in PAIRINGS:
        purses = [takings(level, against, seed) for seed in range(options.matches)]
        careers = [career(purses, rng) for _ in range(options.careers)]
        counts = (f"{median(each):.0f} ({max(each)})" for each in zip(*careers, strict=True))
        print(f"{level} against {against}, {fmean(purses):.0f} a match:", *counts, flush=True)


if __name__ == "__main__":
    main()
