"""Which habit a mistake shows, and when one is named."""

import pytest

from daifugo import Round, cpu, review
from daifugo.review._habits import Count, Tally, costliest, tally
from tests.support.coach_habits import tally_of


def match_with(rounds=5, **habits):
    return Tally(rounds, {name: Count(times, cost, 0, 0) for name, (times, cost) in habits.items()})


def jokers(move):
    return sum(card.rank is None for card in move.cards)


def test_a_habit_is_true_of_its_mistake_and_the_tally_points_at_the_costliest():
    games = [Round(seed=seed) for seed in range(12)]
    for seed, game in enumerate(games):
        player = cpu.create("easy", seed)
        while not game.is_over:
            game.play(player.choose(game.view(game.turn)))
    rounds = [list(review.decisions(game)) for game in games]
    for game, each in ((g, d) for g, found in zip(games, rounds, strict=True) for d in found):
        view, ranks = game.rewound(each.index).view(0), {card.rank for card in each.move.cards}
        is_true = {
            None: True,
            "passes": not each.move.cards and each.best.cards,
            "spends_joker": jokers(each.move) > jokers(each.best),
            "misses_way_out": each.best_expected == round(each.best_expected),
            "spends_top": ranks & {None, "3" if view.revolution else "2"},
            "spends_eight": "8" in ranks or jokers(each.move),
            "breaks_sets": each.move.cards and len(view.hand) > each.move.size,
            "plays_high": each.move.cards and each.best.cards,
            "plays_low": each.move.cards and each.best.cards,
        }
        assert is_true[each.habit]
        assert each.habit is None or each.is_mistake
    counts = tally(rounds, games[0].rules).habits
    assert len(counts) > 4
    for habit, count in counts.items():
        slips = [each for found in rounds for each in found if each.habit == habit]
        worst = next(each for each in rounds[count.round] if each.index == count.move)
        assert worst.loss == max(each.loss for each in slips)
        assert count[:2] == (len(slips), round(100 * sum(each.loss for each in slips)))


@pytest.mark.parametrize("share", [0.75, 1])
def test_a_bot_that_breaks_pairs_is_told_so(share):
    assert costliest([tally_of("breaks_sets", seed, share) for seed in range(3)]) == "breaks_sets"


@pytest.mark.parametrize(("move", "habit"), [("C5", "breaks_sets"), ("C3", "misses_way_out")])
def test_a_missed_way_out_is_put_down_to_its_cause_if_it_has_one(move, habit):
    game = Round.from_hands(["C3 C5 D5", "D9", "C7", "HA"])
    game.play(move)
    made = next(review.decisions(game))
    assert (made.reason, made.habit) == ("sure_way_out", habit)


@pytest.mark.parametrize(
    ("matches", "named"),
    [
        ([], None),
        ([match_with(passes=(9, 300))] * 2, None),
        ([match_with(passes=(9, 300)), match_with(), match_with()], None),
        ([match_with(passes=(1, 100))] * 5, None),
        ([match_with(passes=(3, 20))] * 10, None),
        ([match_with(passes=(2, 30))] * 3, "passes"),
        ([match_with(passes=(9, 60), spends_joker=(2, 90))] * 3, "spends_joker"),
        ([match_with(passes=(2, 30), of_a_later_release=(9, 900))] * 3, "passes"),
    ],
    ids=["none", "few matches", "a bad day", "rare", "cheap", "just enough", "by cost", "unknown"],
)
def test_nothing_is_said_without_evidence(matches, named):
    assert costliest(matches) == named
