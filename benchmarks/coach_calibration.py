"""The coach's estimates against what really happens when every seat follows its advice.

Everything is in places. Prints Markdown table rows.
"""

from __future__ import annotations

import argparse
from itertools import pairwise
from pathlib import Path
from statistics import correlation, fmean
from typing import NamedTuple

from matplotlib.figure import Figure

from daifugo import Round, review
from daifugo._engine.dealing import generator, pick
from daifugo._rules import default_points
from daifugo.arena._statistics import margin_of
from tests.support.rounds import TABLES, dealt, play_out, rules_at, seats_below

LOSS_BANDS = (0, 0.05, 0.15, 0.3, 0.6, 5)


class Sample(NamedTuple):
    predicted: float
    real: float


def round_at(table: str, number: int) -> Round:
    """With a point for each place."""
    rules = rules_at(table, number)
    return dealt(rules.replace(points=default_points(rules.seats)), number)


def follow_advice(game: Round) -> tuple[list[Sample], list[Sample]]:
    """Play the round out. Returns the estimates for each seat's deal, and for every move."""
    deals = [(seat, review.deal_value(game, seat)) for seat in range(game.rules.seats)]
    moves = []
    while not game.is_over:
        move, expected = review.judge(game.view(game.turn))[0]
        moves.append((game.turn, expected))
        game.play(move)
    return _with_results(deals, game), _with_results(moves, game)


def _with_results(estimates: list[tuple[int, float]], game: Round) -> list[Sample]:
    return [Sample(expected, seats_below(game, seat)) for seat, expected in estimates]


def summary(rounds: tuple[list[Sample], ...]) -> str:
    """The bias, with an interval over whole rounds, and the correlation."""
    predicted, real = zip(*(sample for samples in rounds for sample in samples), strict=True)
    bias, size = fmean(predicted) - fmean(real), len(real) / len(rounds)
    misses = [sum(s.predicted - s.real - bias for s in samples) / size for samples in rounds]
    return f"{bias:+.3f} ± {margin_of(misses):.3f} | {correlation(predicted, real):.2f}"


def calibrate(tables: list[str], rounds: int, plot: Path | None) -> None:
    every_move = {}
    for table in tables:
        played = (follow_advice(round_at(table, number)) for number in range(rounds))
        deals, moves = zip(*played, strict=True)
        print(f"| `{table}` | {summary(deals)} | {summary(moves)} |", flush=True)
        every_move[table] = [sample for samples in moves for sample in samples]
    if plot:
        draw(every_move, plot)


def draw(samples: dict[str, list[Sample]], path: Path) -> None:
    figure = Figure(figsize=(4.6, 4.2), layout="constrained")
    axes = figure.subplots()
    axes.axline((0, 0), slope=1, color="0.7", linewidth=1)
    for label, pairs in samples.items():
        pairs = sorted(pairs, key=lambda pair: pair.predicted)
        tenths = [pairs[len(pairs) * k // 10 : len(pairs) * (k + 1) // 10] for k in range(10)]
        predicted = [fmean(pair.predicted for pair in tenth) for tenth in tenths]
        real = [fmean(pair.real for pair in tenth) for tenth in tenths]
        axes.plot(predicted, real, "o", markersize=3, label=label)
    axes.set(xlabel="Predicted points, by tenths of the moves", ylabel="Mean real points")
    axes.legend()
    figure.savefig(path, dpi=110)


def check_losses(tables: list[str], rounds: int) -> None:
    """Make a random move in place of master's, and see what it costs by the round's end."""
    samples = []
    for number in range(rounds):
        game = play_out(round_at(tables[number % len(tables)], number))
        rng, moves = generator("losses", number), game.moves
        for _ in range(6):
            branch = game.rewound(pick(range(len(moves)), rng))
            seat = branch.turn
            (best, most), *others = review.judge(branch.view(seat))
            if others and best is moves[len(branch.moves)]:
                move, expected = pick(others, rng)
                branch.play(move)
                real = seats_below(game, seat) - seats_below(play_out(branch), seat)
                samples.append(Sample(most - expected, real))
    for least, most in pairwise(LOSS_BANDS):
        band = [sample for sample in samples if least <= sample.predicted < most]
        if len(band) > 1:
            predicted, real_losses = zip(*band, strict=True)
            cost = f"{fmean(real_losses):.2f} ± {margin_of(real_losses):.2f}"
            print(f"| {least} to {most} | {len(band):,} | {fmean(predicted):.2f} | {cost} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--table", action="append", choices=TABLES, help="default: all")
    parser.add_argument("--plot", type=Path)
    parser.add_argument("--losses", action="store_true", help="check the cost of other moves")
    options = parser.parse_args()
    if options.losses:
        check_losses(options.table or list(TABLES), options.rounds)
    else:
        calibrate(options.table or list(TABLES), options.rounds, options.plot)


if __name__ == "__main__":
    main()
