"""What one master CPU gains on a table of rivals, in places a round. Prints Markdown table rows.

Each deal is played with the master in every seat in turn, so an equal player gains 0.
"""

from __future__ import annotations

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean

from benchmarks.master_rounds import (
    FIRST_HOUSE_RULES,
    MASTER,
    TABLES,
    deal_of,
    dealt,
    rules_at,
    seats_below,
)
from benchmarks.released import load_released
from daifugo import Round, Rules, cpu
from daifugo.arena._statistics import margin_of
from daifugo.cpu._master.scene import BASE_RULES

RELEASED = "released"
RELEASED_TABLES = ("standard", "federation", "party", "random-first")
_release = cache(load_released)


def against_level(rules: Rules, number: int, seat: int, level: str) -> Round:
    game, rival = dealt(rules, number), cpu.create(level, 0)
    while not game.is_over:
        game.play((MASTER if game.turn == seat else rival).choose(game.view(game.turn)))
    return game


def against_released(rules: Rules, number: int, seat: int) -> Round:
    """The release needs its own Round and View, so it plays in a twin that gets moves as text."""
    old, game = _release(), dealt(rules, number)
    switches = {name: getattr(rules, name) for name in (*BASE_RULES, *FIRST_HOUSE_RULES)}
    twin = old.Round._from_deal(old.Rules(**switches), *deal_of(rules, number))
    rival = old.cpu.create("master", 0)
    while not game.is_over:
        player, seen = (MASTER, game) if game.turn == seat else (rival, twin)
        move = str(player.choose(seen.view(game.turn)))
        game.play(move)
        twin.play(move)
    return game


def gain_on(table: str, rival: str, number: int) -> float:
    rules = rules_at(table, number)
    play = against_released if rival == RELEASED else partial(against_level, level=rival)
    below = (seats_below(play(rules, number, seat), seat) for seat in range(rules.seats))
    return fmean(below) - (rules.seats - 1) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rival", choices=(RELEASED, "normal", "hard"))
    parser.add_argument("--table", action="append", choices=TABLES, help="default: all")
    parser.add_argument("--deals", type=int, default=500)
    options = parser.parse_args()
    known = RELEASED_TABLES if options.rival == RELEASED else TABLES
    if unknown := [table for table in options.table or () if table not in known]:
        parser.error(f"the release cannot play at {unknown[0]}")
    if options.rival == RELEASED:
        _release()  # Once, before the workers race to unpack it.
    with ProcessPoolExecutor() as workers:
        for table in options.table or known:
            work = partial(gain_on, table, options.rival)
            gains = list(workers.map(work, range(options.deals), chunksize=5))
            gain = f"{fmean(gains):+.3f} ± {margin_of(gains):.3f}"
            print(f"| `{table}` | {options.rival} | {len(gains):,} | {gain} |", flush=True)


if __name__ == "__main__":
    main()
