"""What the page says of the match is held to the match's own scoring."""

from copy import copy
from types import SimpleNamespace

import pytest

from daifugo import Match, Rules, cpu
from daifugo._page.core.phrase import say
from daifugo._page.table.story import describe_story
from daifugo._page.table.table import Scoreboard
from tests.page.saves import finished, played_until


def story_of(match):
    return describe_story(match.round, Scoreboard.of(match), 0)


def stakes_told(rules, seed):
    """A finished match, and the exits so far and the stake at each move of its last round."""
    match, player, told = Match(rules, seed=seed), cpu.create("easy", seed=seed), []
    while not match.is_over:
        if match.round.is_over:
            match.next_round()
        stake = story_of(match)["stake"]
        if len(match.rounds) < rules.total_rounds:
            assert stake is None
        elif (moment := (exits_of(match.round), stake)) not in told:
            told.append(moment)
        match.play(player.choose(match.round.view(match.round.turn)))
    return match, told


def exits_of(round_):
    return [(event.seat, event.kind) for event in round_.events if event.kind in ("out", "foul")]


def endings(rules, ranking, exits):
    """Every order that the round can end in after these exits, from the rules' page alone."""
    clean = [seat for seat, kind in exits if kind == "out"]
    offenders = [seat for seat, kind in reversed(exits) if kind == "foul"]
    if rules.uprising and clean == [ranking[-1]]:
        return [[seat for seat in reversed(ranking) if seat not in offenders] + offenders]
    has_fallen = rules.downfall and clean and ranking[0] not in dict(exits)
    fallen = [ranking[0]] if has_fallen else []
    left = [seat for seat in ranking if seat not in clean + fallen + offenders]
    if len(left) <= 1:
        return [clean + left + fallen + offenders]
    kinds = ("out", "foul") if rules.foul_finish else ("out",)
    return [
        order
        for seat in left
        for kind in kinds
        for order in endings(rules, ranking, [*exits, (seat, kind)])
    ]


def final_place(match, order):
    twin = copy(match)
    twin._rounds[-1] = SimpleNamespace(standings=order, is_over=True, rules=match.rules)
    return twin.standings.index(0)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"bonus": 2, "points": (6, 4, 2, 0)},
        {"points": (1, 1, 0, -2), "downfall": True},
        {"uprising": True},
        {"uprising": True, "downfall": True, "seats": 5},
        {"uprising": True, "downfall": True, "foul_finish": True},
    ],
)
def test_the_stake_is_the_most_that_every_remaining_order_bears_out(changes):
    kinds, rules = set(), Rules(rounds_per_set=3, **changes)
    for seed in range(16):
        match, told = stakes_told(rules, seed)
        ranking = match.rounds[-2].standings
        for exits, stake in told:
            orders = set(map(tuple, endings(rules, ranking, exits)))
            outcomes = [(order.index(0), final_place(match, order)) for order in orders]
            possible = sorted({place for place, _ in outcomes})
            true_claims = [
                {"final": final, "needs": None if needs == possible[-1] else needs}
                for final in range(rules.seats - 1)
                for needs in reversed(possible)
                if all(got <= final for place, got in outcomes if place <= needs)
            ]
            # Once the person has left the round, there is no place left to play for.
            can_fall = rules.downfall and ranking[0] == 0
            has_left = any(seat == 0 or (can_fall and kind == "out") for seat, kind in exits)
            claims = (claim for claim in true_claims if not has_left or claim["needs"] is None)
            assert stake == next(claims, None)
            kinds.add(stake and (stake["final"] == 0, stake["needs"] is None))
    assert len(kinds) == 5


def test_the_end_of_a_set_and_its_bonus_are_told():
    rules = Rules(rounds_per_set=2, sets=2, bonus=3)
    for rounds, has_bonus, set_ended in ((1, False, None), (2, True, 1), (4, True, None)):
        match = played_until(lambda match, n=rounds: len(match.round_scores) == n, rules=rules)
        notes = [say("results.bonus", seat=match.round.standings[0], n=3)] if has_bonus else []
        notes += [say("results.set_ended", n=set_ended)] if set_ended else []
        assert [each for each in story_of(match)["notes"] if each != say("results.tie")] == notes


def test_a_tie_is_explained():
    match = finished(rules=Rules(rounds_per_set=1, points=(1, 1, 0, 0)))
    assert story_of(match)["notes"] == [say("results.tie")]
    assert story_of(finished(rules=Rules(rounds_per_set=1)))["notes"] == []
