"""Random rounds a second through the public API, beside the brute-force referee.

python -m benchmarks.engine_speed                      in CPython
python -m builder.pyodide benchmarks/engine_speed.py   in Pyodide
"""

from __future__ import annotations

import argparse
import platform
import sys
import time
from collections.abc import Callable
from random import Random
from statistics import median

from daifugo import Round, Rules
from tests.reference import ReferenceRound

PRESETS = ("standard", "federation", "party")
REPEATS = 5
ENGINE_ROUNDS_PER_REFERENCE_ROUND = 20

# Processor time ignores other work on the machine, but Pyodide has no such clock.
clock = time.perf_counter if sys.platform == "emscripten" else time.process_time


def play_with_engine(rules: Rules, seed: int, rng: Random) -> None:
    game = Round(rules=rules, seed=seed)
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))


def play_with_reference(rules: Rules, seed: int, rng: Random) -> None:
    dealt = Round(rules=rules, seed=seed)
    hands = [[str(card) for card in dealt.hand(seat)] for seat in range(4)]
    game = ReferenceRound(hands, rules, dealt.turn)
    while not game.is_over:
        game.play(rng.choice(sorted(game.legal_moves())))


def rounds_a_second(
    play: Callable[[Rules, int, Random], None], rules: Rules, seeds: range
) -> float:
    rng = Random(seeds.start)
    started = clock()
    for seed in seeds:
        play(rules, seed, rng)
    return len(seeds) / (clock() - started)


def compare(rules: Rules, rounds: int) -> tuple[float, float, float]:
    """Median speeds and their median ratio. The two alternate, so that load slows both alike."""
    samples = []
    for repeat in range(REPEATS):
        seeds = range(repeat * rounds, (repeat + 1) * rounds)
        engine = rounds_a_second(play_with_engine, rules, seeds)
        slow = rounds_a_second(
            play_with_reference, rules, seeds[::ENGINE_ROUNDS_PER_REFERENCE_ROUND]
        )
        samples.append((engine, slow, engine / slow))
    engine, slow, ratio = map(median, zip(*samples, strict=True))
    return engine, slow, ratio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=600, help="in each of five timings")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be at least 1")
    print(f"Python {platform.python_version()} on {sys.platform}: random rounds a second")
    print(f"{'rules':<12}{'engine':>8}{'referee':>11}{'ratio':>8}")
    for preset in PRESETS:
        engine, slow, ratio = compare(Rules.preset(preset), rounds)
        print(f"{preset:<12}{engine:>8.0f}{slow:>11.1f}{ratio:>7.2f}x")


if __name__ == "__main__":
    main()
