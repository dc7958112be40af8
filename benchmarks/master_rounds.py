"""Rounds among four master CPUs, for the benchmarks that study them."""

from __future__ import annotations

from collections.abc import Iterator

from daifugo import Match, Round, Rules, cpu

MASTER = cpu.create("master", 0)


def play_out(game: Round) -> Round:
    while not game.is_over:
        game.play(MASTER.choose(game.view(game.turn)))
    return game


def self_play(rules: Rules, rounds: int) -> Iterator[Round]:
    """The rounds of as many whole matches as fit."""
    for seed in range(rounds // rules.total_rounds):
        match = Match(rules, seed)
        while not match.is_over:
            yield play_out(match.next_round() if match.round.is_over else match.round)


def points_of(game: Round, seat: int) -> int:
    return game.rules.points[game.standings.index(seat)]
