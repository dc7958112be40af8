"""Each feature through the API and the command, on a small input and a large one, in ms.

python -m benchmarks.features [--seed 0]
"""

from __future__ import annotations

import argparse
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import repeat

from daifugo import Match, Rules, View, arena, cpu, puzzles, review
from tests.support.records import played_out

SMALL = Rules(), "hand 3 5 5 8 K 2; counts 6 3 4 1", 10
TWO_SUITS = " ".join(suit + rank for suit in "SH" for rank in "3456789TJQKA2")
LARGE = (
    Rules.preset("party").replace(seats=3).replace(rounds_per_set=20),
    f"hand {TWO_SUITS} JK JK; counts 28 13 13; rules party",
    1000,
)


def command(*arguments: object) -> Callable[[], object]:
    line = [sys.executable, "-m", "daifugo", *map(str, arguments)]
    return lambda: subprocess.run(line, capture_output=True, check=True)


def times(match: Match, position: str, deals: int, file: Path) -> dict[str, float]:
    file.write_text(record := match.to_json(), encoding="utf-8")
    features: dict[str, Callable[[], object]] = {
        "`Match.from_json`": lambda: Match.from_json(record),
        "`match.rows`": match.rows,
        "`puzzles.missed`": lambda: [puzzles.missed(each, 0) for each in match.rounds],
        "`review_match`": lambda: review.review_match(match),
        "`daifugo review`": command("review", file),
        "`advise`": lambda: review.advise(View.from_text(position)),
        "`daifugo advise`": command("advise", position),
        "`arena.run`": lambda: arena.run(["hard", "normal"], deals=deals),
        "`daifugo arena`": command("arena", "hard", "normal", "--deals", deals),
    }
    return {name: min(repeat(use, number=1, repeat=3)) for name, use in features.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    seed = parser.parse_args().seed
    player = cpu.create("easy", seed)
    with TemporaryDirectory() as folder:
        file = Path(folder, "match.json")
        small, large = (
            times(played_out(Match(rules, seed), player), position, deals, file)
            for rules, position, deals in (SMALL, LARGE)
        )
    for name in small:
        print(f"| {name} | {1000 * small[name]:,.0f} | {1000 * large[name]:,.0f} |")


if __name__ == "__main__":
    main()
