"""What `View.sample` costs, as a share of a random round.

python -m benchmarks.sample_cost
"""

from __future__ import annotations

import time
from random import Random
from statistics import median

from benchmarks.engine_speed import PRESETS, play_with_engine, rounds_a_second
from daifugo import Match, Rules, View

REPEATS = 15


def views_of_a_match(rules: Rules, seed: int) -> list[View]:
    match, rng, views = Match(rules, seed), Random(seed), []
    while not match.is_over:
        game = match.next_round() if match.round.is_over else match.round
        views.append(game.view(game.turn))
        game.play(rng.choice(game.legal_moves()))
    return views


def samples_a_second(views: list[View], seed: int) -> float:
    started = time.process_time()
    for view in views:
        view.sample(seed)
    return len(views) / (time.process_time() - started)


def main() -> None:
    print(f"{'rules':<12}{'first':>8}{'further':>9}   of a random round, for each view of a match")
    for preset in PRESETS:
        rules, shares = Rules.preset(preset), []
        for repeat in range(REPEATS):
            views = views_of_a_match(rules, repeat)
            rounds = rounds_a_second(play_with_engine, rules, range(repeat * 60, repeat * 60 + 60))
            shares.append([rounds / samples_a_second(views, seed) for seed in range(2)])
        first, further = map(median, zip(*shares, strict=True))
        print(f"{preset:<12}{first:>8.3f}{further:>9.3f}")


if __name__ == "__main__":
    main()
