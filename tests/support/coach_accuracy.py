"""The coach's reviews of rounds in which the four levels play each other."""

from __future__ import annotations

from daifugo import cpu, review
from tests.support.rounds import dealt, rules_at


def reviews_by_level(table: str, rounds: int) -> dict[str, list[review.RoundReview]]:
    reviews: dict[str, list[review.RoundReview]] = {level: [] for level in cpu.LEVELS}
    for number in range(rounds):
        game = dealt(rules_at(table, number), number)
        levels = [cpu.LEVELS[(number + seat) % len(cpu.LEVELS)] for seat in game.state.seats]
        players = [cpu.create(level, number) for level in levels]
        while not game.is_over:
            game.play(players[game.turn].choose(game.view(game.turn)))
        for seat, level in enumerate(levels):
            reviews[level].append(review.review_round(game, seat))
    return reviews


def accuracies(reviews: list[review.RoundReview]) -> list[float]:
    return [each.accuracy for each in reviews if each.accuracy is not None]
