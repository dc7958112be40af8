"""Steps a second of the environments, each with its observation and mask, beside the engine's.

python -m benchmarks.env_speed    With rlcard installed, its Dou Dizhu runs too.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from random import Random
from statistics import median

import gymnasium

from daifugo import Match, Rules, cpu
from daifugo.env import env

REPEATS = 15
Play = Callable[[int, Random], int]
"""Plays the game of a seed with random moves, and counts its steps."""


def engine(rules: Rules) -> Play:
    def play(seed: int, rng: Random) -> int:
        match, steps = Match(rules, seed), 0
        while not match.is_over:
            game = match.next_round() if match.round.is_over else match.round
            while not game.is_over:
                game.play(rng.choice(game.legal_moves()))
                steps += 1
        return steps

    return play


def engine_against_normal(rules: Rules) -> Play:
    """What the opponents' moves in a step of Gymnasium's cost without any environment."""
    rival = cpu.create("normal")

    def play(seed: int, rng: Random) -> int:
        match, steps = Match(rules, seed), 0
        while not match.is_over:
            game = match.next_round() if match.round.is_over else match.round
            while not game.is_over:
                if seat := game.turn:
                    game.play(rival.choose(game.view(seat)))
                else:
                    game.play(rng.choice(game.legal_moves()))
                    steps += 1
        return steps

    return play


def pettingzoo(rules: Rules) -> Play:
    game = env(rules)

    def play(seed: int, rng: Random) -> int:
        game.reset(seed=seed)
        steps = 0
        for _ in game.agent_iter():
            seen, _, is_over, _, _ = game.last()
            if is_over or seen is None:
                break
            # NumPy scans booleans many times faster than integers.
            game.step(rng.choice(seen["action_mask"].view(bool).nonzero()[0]))
            steps += 1
        return steps

    return play


def against_normal(rules: Rules) -> Play:
    """A step includes the three opponents' moves."""
    game = gymnasium.make("daifugo.env:Daifugo-v0", rules=rules, opponents="normal")

    def play(seed: int, rng: Random) -> int:
        (_, info), is_over, steps = game.reset(seed=seed), False, 0
        while not is_over:
            action = rng.choice(info["action_mask"].view(bool).nonzero()[0])
            _, _, is_over, _, info = game.step(action)
            steps += 1
        return steps

    return play


def dou_dizhu() -> Play:
    game = import_module("rlcard").make("doudizhu", config={"seed": 0})

    def play(seed: int, rng: Random) -> int:
        (seen, _), steps = game.reset(), 0
        while not game.is_over():
            seen, _ = game.step(rng.choice(list(seen["legal_actions"])))
            steps += 1
        return steps

    return play


def steps_a_second(play: Play, seeds: range) -> float:
    rng, started = Random(seeds.start), time.process_time()
    steps = sum(play(seed, rng) for seed in seeds)
    return steps / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10, help=f"in each of {REPEATS} timings")
    parser.add_argument("--rules", default="standard", help="a preset")
    options = parser.parse_args()
    games, rules = options.games, Rules.preset(options.rules)
    plays = {
        "engine": engine(rules),
        "PettingZoo": pettingzoo(rules),
        "engine against normal": engine_against_normal(rules),
        "Gymnasium against normal": against_normal(rules),
    }
    if find_spec("rlcard"):
        plays["RLCard's Dou Dizhu"] = dou_dizhu()
    # They take turns, so that load slows all alike.
    runs = [
        {name: steps_a_second(play, range(first, first + games)) for name, play in plays.items()}
        for first in range(0, REPEATS * games, games)
    ]
    print(f"{'':<26}{'steps a second':>15}{'engine steps a step':>21}")
    for name in plays:
        speed = median(run[name] for run in runs)
        cost = median(run["engine"] / run[name] for run in runs)
        print(f"{name:<26}{speed:>15,.0f}{cost:>21.1f}")


if __name__ == "__main__":
    main()
