"""What one master CPU gains on a table of rivals, in places a round. Prints Markdown table rows.

Each deal is played with the master in every seat in turn, so an equal player gains 0.
"""

from __future__ import annotations

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from daifugo import Round, Rules, cpu
from daifugo.arena._statistics import margin_of
from tests.support.rounds import MASTER, TABLES, dealt, rules_at, seats_below


def play(rules: Rules, number: int, seat: int, level: str) -> Round:
    game, rival = dealt(rules, number), cpu.create(level, 0)
    while not game.is_over:
        game.play((MASTER if game.turn == seat else rival).choose(game.view(game.turn)))
    return game


def gain_on(table: str, rival: str, number: int) -> float:
    rules = rules_at(table, number)
    below = (seats_below(play(rules, number, seat, rival), seat) for seat in range(rules.seats))
    return fmean(below) - (rules.seats - 1) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rival", choices=("normal", "hard"))
    parser.add_argument("--table", action="append", choices=TABLES, help="default: all")
    parser.add_argument("--deals", type=int, default=500)
    options = parser.parse_args()
    with ProcessPoolExecutor() as workers:
        for table in options.table or TABLES:
            work = partial(gain_on, table, options.rival)
            gains = list(workers.map(work, range(options.deals), chunksize=5))
            gain = f"{fmean(gains):+.3f} ± {margin_of(gains):.3f}"
            print(f"| `{table}` | {len(gains):,} | {gain} |", flush=True)


if __name__ == "__main__":
    main()
