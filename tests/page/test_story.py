"""What the page says of the match is held to the match's own scoring."""

from copy import copy
from itertools import permutations
from types import SimpleNamespace

import pytest

from daifugo import Match, Rules, cpu
from daifugo._page.frames.match import scoreboard_of
from daifugo._page.frames.story import describe_story
from tests.page.saves import finished, played_until


def story_of(match):
    return describe_story(match.round, scoreboard_of(match))


def stakes_told(rules, seed):
    """A finished match, and the places and the stake at each move of its last round."""
    match, player, told = Match(rules, seed=seed), cpu.create("easy", seed=seed), []
    while not match.is_over:
        if match.round.is_over:
            match.next_round()
        stake = story_of(match)["stake"]
        if len(match.rounds) < rules.total_rounds:
            assert stake is None
        elif (moment := (match.round.view(0).places, stake)) not in told:
            told.append(moment)
        match.play(player.choose(match.round.view(match.round.turn)))
    return match, told


def final_place(match, order):
    twin = copy(match)
    twin._rounds[-1] = SimpleNamespace(standings=order, is_over=True, rules=match.rules)
    return twin.standings.index(0)


@pytest.mark.parametrize(
    "scoring", [{}, {"bonus": 2, "points": (6, 4, 2, 0)}, {"points": (1, 1, 0, -2)}]
)
def test_the_stake_is_the_most_that_every_remaining_order_bears_out(scoring):
    kinds = set()
    for seed in range(25):
        match, told = stakes_told(Rules(rounds_per_set=3, **scoring), seed)
        for places, stake in told:
            outcomes = [
                (order.index(0), final_place(match, order))
                for order in permutations(range(4))
                if all(place in (None, order.index(seat)) for seat, place in enumerate(places))
            ]
            possible = sorted({place for place, _ in outcomes})
            true_claims = [
                {"final": final, "needs": None if needs == possible[-1] else needs}
                for final in range(3)
                for needs in reversed(possible)
                if all(got <= final for place, got in outcomes if place <= needs)
            ]
            assert stake == next(iter(true_claims), None)
            kinds.add(stake and (stake["final"] == 0, stake["needs"] is None))
    assert len(kinds) == 5


def test_the_stake_comes_true_through_fouls_and_falls():
    for seed in range(60):
        match, told = stakes_told(Rules(rounds_per_set=2, downfall=True, foul_finish=True), seed)
        for stake in (stake for _, stake in told if stake):
            if stake["needs"] is None or match.round.standings.index(0) <= stake["needs"]:
                assert match.standings.index(0) <= stake["final"]


def test_the_end_of_a_set_and_its_bonus_are_told():
    rules = Rules(rounds_per_set=2, sets=2, bonus=3)
    for rounds, has_bonus, set_ended in ((1, False, None), (2, True, 1), (4, True, None)):
        match = played_until(lambda match, n=rounds: len(match.round_scores) == n, rules=rules)
        bonus = {"seat": match.round.standings[0], "points": 3} if has_bonus else None
        assert (story_of(match)["bonus"], story_of(match)["set_ended"]) == (bonus, set_ended)


def test_ties_are_told_in_their_final_order():
    match = finished(rules=Rules(rounds_per_set=1, points=(1, 1, 0, 0)))
    assert story_of(match)["ties"] == [match.standings[:2], match.standings[2:]]
    assert story_of(finished(rules=Rules(rounds_per_set=1)))["ties"] == []
