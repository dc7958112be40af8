"""The coach's estimates against the points that `master` really scores in self-play."""

from __future__ import annotations

import argparse
from itertools import pairwise
from pathlib import Path
from statistics import correlation, fmean
from typing import NamedTuple

from matplotlib.figure import Figure

from benchmarks.master_rounds import play_out, points_of, self_play
from daifugo import Rules, review
from daifugo._engine.dealing import generator, pick
from daifugo._rules import PRESETS
from daifugo.arena._statistics import margin_of

LOSS_BANDS = (0, 0.02, 0.05, 0.1, 0.15, 0.25, 0.5, 3)


class Sample(NamedTuple):
    predicted: float
    real: float


def calibrate(rules: Rules, rounds: int, plot: Path | None) -> None:
    samples: dict[str, list[Sample]] = {"Deal": [], "Round's first move": [], "Every move": []}
    deals, first_moves, every_move = samples.values()
    agreed = 0
    for number, game in enumerate(self_play(rules, rounds)):
        deals += [Sample(review.deal_value(game, seat), points_of(game, seat)) for seat in range(4)]
        opener, seat = game.rewound().turn, number % 4
        first = next(review.decisions(game, opener))
        first_moves.append(Sample(first.expected, points_of(game, opener)))
        for decision in review.decisions(game, seat):
            every_move.append(Sample(decision.expected, points_of(game, seat)))
            agreed += decision.move is decision.best
    for label, pairs in samples.items():
        predicted, real = zip(*pairs, strict=True)
        bias, r = fmean(predicted) - fmean(real), correlation(predicted, real)
        print(f"| {label} | {len(pairs):,} | {bias:+.3f} | {r:.2f} |")
    print(f"The advice was master's own move {agreed:,} times in {len(every_move):,}.")
    if plot:
        draw(samples, rules, plot)


def draw(samples: dict[str, list[Sample]], rules: Rules, path: Path) -> None:
    figure = Figure(figsize=(4.6, 4.2), layout="constrained")
    axes = figure.subplots()
    ends = (rules.points[3], rules.points[0])
    axes.plot(ends, ends, color="0.7", linewidth=1)
    for label, pairs in samples.items():
        pairs = sorted(pairs, key=lambda pair: pair.predicted)
        tenths = [pairs[len(pairs) * k // 10 : len(pairs) * (k + 1) // 10] for k in range(10)]
        predicted = [fmean(pair.predicted for pair in tenth) for tenth in tenths]
        real = [fmean(pair.real for pair in tenth) for tenth in tenths]
        axes.plot(predicted, real, "o", markersize=4, label=label)
    axes.set(xlabel="Predicted points, by tenths of the sample", ylabel="Mean real points")
    axes.legend()
    figure.savefig(path, dpi=110)


def check_losses(rules: Rules, rounds: int) -> None:
    """Make a random move in place of master's, and see what it costs by the round's end."""
    samples = []
    for number, game in enumerate(self_play(rules, rounds)):
        rng, moves = generator("losses", number), game.moves
        for _ in range(6):
            branch = game.rewound(pick(range(len(moves)), rng))
            seat = branch.turn
            (best, most), *others = review.judge(branch.view(seat))
            if others and best is moves[len(branch.moves)]:
                move, expected = pick(others, rng)
                branch.play(move)
                real = points_of(game, seat) - points_of(play_out(branch), seat)
                samples.append(Sample(most - expected, real))
    for least, most in pairwise(LOSS_BANDS):
        band = [sample for sample in samples if least <= sample.predicted < most]
        if len(band) > 1:
            predicted, real_losses = zip(*band, strict=True)
            cost = f"{fmean(real_losses):.2f} ± {margin_of(real_losses):.2f}"
            print(f"| {least} to {most} | {len(band):,} | {fmean(predicted):.2f} | {cost} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--rules", choices=PRESETS, default="standard")
    parser.add_argument("--matches", action="store_true", help="not only first rounds")
    parser.add_argument("--plot", type=Path)
    parser.add_argument("--losses", action="store_true", help="check the cost of other moves")
    options = parser.parse_args()
    rules = PRESETS[options.rules]
    if not options.matches:
        rules = rules.replace(rounds_per_set=1, sets=1)
    if options.losses:
        check_losses(rules, options.rounds)
    else:
        calibrate(rules, options.rounds, options.plot)


if __name__ == "__main__":
    main()
