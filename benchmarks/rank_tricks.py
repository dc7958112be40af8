"""What dropping bad matches, or taking a late hint, gains a `normal` player against `normal`.

A hint and giving up leave the same forfeit, so one figure serves for both.

python -m benchmarks.rank_tricks
"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from statistics import mean, median, stdev
from typing import NamedTuple

from daifugo import Match, Rules, cpu, review
from daifugo._page.documents.fields import digest
from daifugo._page.documents.records import forfeit_of, result_of
from daifugo._page.documents.results import Result
from daifugo._page.documents.save import Save
from daifugo._page.frames.rank import changes
from daifugo._page.seats import PLAIN_SEAT
from daifugo.review._estimates import luck_of_deals


class Played(NamedTuple):
    result: Result
    before_last_round: Result
    """The forfeit that leaving then would have been."""
    before_last_move: Result
    early_prospects: float
    """The coach's estimate at the last turn at which leaving is free, less the deal's luck."""


def play(seed: int) -> Played:
    save, player = Save.shuffled(Rules(), "normal", digest("tricks", seed)), cpu.create("normal")
    match, forfeits = save.match, []
    while not match.is_over:
        if match.round.is_over:
            forfeits = [forfeit_of(save, 0)]
            match.next_round()
        view = match.round.view(match.round.turn)
        if view.seat == PLAIN_SEAT and not save.is_rank_at_stake:
            last_free = view
        if len(match.rounds) == match.rules.total_rounds:
            forfeits[1:] = [forfeit_of(save, 0)]
        match.play(player.choose(view))
    first_deal = Match.from_deals(match.deals[:1], rules=Rules(rounds_per_set=1))
    prospects = review.judge(last_free)[0][1] - luck_of_deals(first_deal, PLAIN_SEAT)
    result = result_of(save, 0)._replace(luck=round(10 * luck_of_deals(match, PLAIN_SEAT)))
    return Played(result, forfeits[0], forfeits[-1], prospects)


def rating(results: list[Result]) -> float:
    """The mean over the second half of a run."""
    ratings = [change.after for change in changes(results)]
    return mean(ratings[len(ratings) // 2 :])


def with_hindsight(run: list[Played]) -> list[Result]:
    """Forfeits, just before its last move, every match for which that turns out better."""
    kept: list[Result] = []
    for each in run:
        endings = (each.result, each.before_last_move)
        kept.append(max(endings, key=lambda ending: [*changes([*kept, ending])][-1].after))
    return kept


def early(run: list[Played]) -> list[Result]:
    usual = median(each.early_prospects for each in run)
    return [each.result for each in run if each.early_prospects >= usual]


TRICKS: dict[str, Callable[[list[Played]], list[Result]]] = {
    "behind before the last round": lambda run: [
        each.before_last_round if each.before_last_round.total < 6 else each.result for each in run
    ],
    "a total under 8, at the last move": lambda run: [
        each.before_last_move if each.result.total < 8 else each.result for each in run
    ],
    "with hindsight, at the last move": with_hindsight,
    "the worse half by the coach, while it is free": early,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--matches", type=int, default=120)
    options = parser.parse_args()
    size = options.matches
    runs = [[play(run * size + n) for n in range(size)] for run in range(options.runs)]
    honest = [rating([each.result for each in run]) for run in runs]
    print(f"honest: {mean(honest):.0f}")
    for name, trick in TRICKS.items():
        gains = [rating(trick(run)) - fair for run, fair in zip(runs, honest, strict=True)]
        print(f"{name}: {mean(gains):+.0f} ± {2 * stdev(gains) / len(gains) ** 0.5:.0f}")


if __name__ == "__main__":
    main()
