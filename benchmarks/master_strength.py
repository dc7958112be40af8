"""The master CPU against `hard` under many rules, or against earlier weights of its own.

Prints Markdown table rows.
"""

from __future__ import annotations

import argparse
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from daifugo import Move, Rules, View, arena
from daifugo.arena._entrants import PlayerSpec
from daifugo.arena._statistics import margin_of
from daifugo.cpu._master.features import BASE_RULES
from daifugo.cpu._master.network import Network
from daifugo.cpu._master.ranking import rank_moves

load_network = cache(Network)


@dataclass(frozen=True)
class Earlier:
    """The master CPU with other weights."""

    weights: Path

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        return rank_moves(view, load_network(self.weights), 0, thorough=False)[0].move


@dataclass(frozen=True)
class Bench:
    deals: int
    workers: int | None

    def run(
        self, player: PlayerSpec, rival: PlayerSpec, rules: Rules, *, matches: bool = False
    ) -> arena.Result:
        """About as many rounds whether they come singly or in matches."""
        deals = max(self.deals // rules.total_rounds, 2) if matches else self.deals
        players = {"player": player, "rival": rival}
        return arena.run(players, deals=deals, rules=rules, matches=matches, workers=self.workers)

    def rules(self) -> None:
        default = Rules()
        self._against_hard("Default rules", default)
        for name in BASE_RULES:
            is_on = not getattr(default, name)
            label = f"`{name}` {'on' if is_on else 'off'}"
            # 都落ち needs a round before it.
            self._against_hard(label, default.replace(**{name: is_on}), name == "downfall")
        self._against_hard("Default rules", default, matches=True)
        for preset in ("federation", "party"):
            for matches in (False, True):
                self._against_hard(f"`{preset}`", Rules.preset(preset), matches)

    def earlier(self, weights: Path) -> None:
        _print_score("Against three earlier", self.run("master", Earlier(weights), Rules()))
        now, before = (self.run(p, "normal", Rules()) for p in ("master", Earlier(weights)))
        _print_gain("Against three `normal`", now, before)

    def _against_hard(self, label: str, rules: Rules, matches: bool = False) -> None:
        result = self.run("master", "hard", rules, matches=matches)
        _print_score(label + (", whole matches" if matches else ""), result)


def _print_score(label: str, result: arena.Result) -> None:
    score = f"{result[0].mean:.2f} ± {result[0].margin:.2f}"
    print(f"| {label} | {result.rounds:,} | {result.even:.3g} | {score} |", flush=True)


def _print_gain(label: str, better: arena.Result, baseline: arena.Result) -> None:
    gains = [a - b for a, b in zip(better[0].by_deal, baseline[0].by_deal, strict=True)]
    gain = f"{better[0].mean - baseline[0].mean:+.4f} ± {margin_of(gains):.4f}"
    print(f"| {label} | {better.rounds:,} | {gain} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--earlier", type=Path, metavar="WEIGHTS")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    bench = Bench(options.deals, options.workers)
    if options.earlier:
        bench.earlier(options.earlier)
    else:
        bench.rules()


if __name__ == "__main__":
    main()
