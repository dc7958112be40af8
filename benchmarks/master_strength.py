"""How strong the master CPU is, and what each of its parts adds. Prints Markdown table rows.

python benchmarks/master_strength.py rules            against hard, under many rules
python benchmarks/master_strength.py parts            with and without each tactic, deal by deal
python benchmarks/master_strength.py earlier WEIGHTS  against earlier weights
"""

from __future__ import annotations

import argparse
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from daifugo import Move, Rules, View, arena
from daifugo.arena._entrants import PlayerSpec
from daifugo.arena._statistics import margin_of
from daifugo.cpu._master.appraisal import appraise
from daifugo.cpu._master.features import BASE_RULES
from daifugo.cpu._master.network import Network, shipped_network
from daifugo.cpu._master.ranking import rank_moves
from daifugo.cpu._tactics import forced_way_out

load_network = cache(Network)


def network_alone(view: View) -> Move:
    moves = view.legal_moves()
    return moves[0] if len(moves) == 1 else appraise(view, shipped_network())[0].move


def without_endgame(view: View) -> Move:
    return forced_way_out(view) or network_alone(view)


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

    def parts(self) -> None:
        players = (network_alone, without_endgame, "master")
        alone, tactical, whole = (self.run(player, "hard", Rules()) for player in players)
        _print_gain("Sure ways out", tactical, alone)
        _print_gain("The ending, with the rival's cards known", whole, tactical)
        for name in ("blind_cards", "downfall"):
            rules, matches = Rules().replace(**{name: True}), name == "downfall"
            tactical, whole = (self.run(p, "hard", rules, matches=matches) for p in players[1:])
            _print_gain(f"The ending, under `{name}`", whole, tactical)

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
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("table", choices=("rules", "parts", "earlier"))
    parser.add_argument("weights", nargs="?", type=Path)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    if (options.table == "earlier") != (options.weights is not None):
        parser.error("a file of weights goes with earlier, and only with it")
    bench = Bench(options.deals, options.workers)
    if options.weights:
        bench.earlier(options.weights)
    else:
        getattr(bench, options.table)()


if __name__ == "__main__":
    main()
