"""How often each level, in the person's seat, earns each star of the journey.

python -m benchmarks.journey [LEVEL | --minutes] [--tries 100]
"""

from __future__ import annotations

import argparse
from math import sqrt
from statistics import fmean

from benchmarks.pacing import seconds
from daifugo import cpu
from daifugo._page.core.fields import dumps
from daifugo._page.features.journey.tables import TABLES
from daifugo._page.features.match.save import Save
from tests.support.journey import play
from tests.support.pacing import shown_in

PERSONS_SECONDS = {"your-turn": 4, "round-over": 5}


def minutes(name: str, seed: int) -> float:
    """The page's pauses at the usual speed, and a guess for the person's time."""
    save = Save.at(name, TABLES[name].deal(seed), TABLES[name].seats, f"{seed:x}")
    match = list(shown_in(seed, dumps(save.to_data()), speed="normal"))
    own = sum(PERSONS_SECONDS.get(shown["frame"]["phase"], 0) for shown in match)
    return (seconds(match, "normal") + own) / 60


def share(hits: int, tries: int) -> str:
    """With Wilson's 95% interval."""
    z = 1.96
    middle = (hits + z * z / 2) / (tries + z * z)
    margin = z * sqrt(hits * (tries - hits) / tries + z * z / 4) / (tries + z * z)
    return f"{hits / tries:.0%} ({100 * max(0, middle - margin):.0f}-{100 * (middle + margin):.0f})"


def report(name: str, level: str, seeds: range) -> str:
    matches = [play(TABLES[name], level, seed) for seed in seeds]
    stars = [TABLES[name].stars(match) for match in matches]
    shares = "".join(f"{share(sum(column), len(seeds)):16}" for column in zip(*stars, strict=True))
    feat = next((seed for seed, earned in zip(seeds, stars, strict=True) if earned[2]), "none")
    return f"{name:12}{shares}{feat}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=cpu.LEVELS, nargs="?", default="normal")
    parser.add_argument("--tries", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="that of the first try")
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=TABLES)
    parser.add_argument("--minutes", action="store_true", help="time each table instead")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.tries)
    if options.minutes:
        for name in options.tables:
            print(f"{name:12}{fmean(minutes(name, seed) for seed in seeds):.1f}", flush=True)
        return
    print(f"{'table':12}{'cleared':16}{'won well':16}{'feat':16}first seed with the feat")
    for name in options.tables:
        print(report(name, options.level, seeds), flush=True)


if __name__ == "__main__":
    main()
