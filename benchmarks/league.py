"""How long a league takes as it grows, and whether equal bots come out equal."""

from __future__ import annotations

import argparse
from random import Random
from statistics import correlation, fmean
from time import perf_counter

from daifugo import arena

SIZES = (15, 30, 60)


def field(size: int) -> list[str]:
    """Mostly `normal`, with a stronger and a weaker player in every ten."""
    return [{0: "hard", 1: "easy"}.get(number % 10, "normal") for number in range(size)]


def time_by_size(deals: int) -> None:
    first = 0.0
    for size in SIZES:
        started = perf_counter()
        result = arena.league(field(size), deals=deals)
        seconds = perf_counter() - started
        first = first or seconds / size
        widest = max(score.margin for score in result.scores)
        each = seconds / size / first
        print(
            f"{size} bots: {seconds:.1f} s, {each:.2f} times as long a bot, ±{widest:.3f} at most"
        )


def equals(deals: int, leagues: int) -> None:
    """Names decide the seating, so each league names the same field in a new order."""
    places: list[int] = []
    errors: list[float] = []
    for seed in range(leagues):
        players = field(30)
        Random(seed).shuffle(players)
        entrants = {f"{place:02}": player for place, player in enumerate(players)}
        result = arena.league(entrants, deals=deals, seed=seed)
        normals = [result[name] for name, player in entrants.items() if player == "normal"]
        common = fmean(score.mean for score in normals)
        places += [int(score.name) for score in normals]
        errors += [(score.mean - common) / score.margin for score in normals]
    inside = fmean(abs(error) <= 1 for error in errors)
    print(f"{inside:.1%} of {len(errors)} equal bots' intervals hold their common mean")
    print(f"Score and place in the list correlate by {correlation(places, errors):+.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--leagues", type=int, default=3)
    options = parser.parse_args()
    time_by_size(options.deals)
    equals(options.deals, options.leagues)
