"""A hand of any size costs a bounded number of steps, and a dealt one never meets the caps."""

from collections import Counter
from random import Random

import pytest

from daifugo import Round, Rules, cpu
from daifugo._tactics import unbroken
from daifugo.cpu import _picking, _planning
from daifugo.cpu._picking import pick_choice
from tests.cpu.helpers import choice_of, facing
from tests.engine.helpers import seen
from tests.reference import DECK, JOKER

HARD = cpu.create("hard")
PARTY = Rules.preset("party")


@pytest.fixture
def steps(monkeypatch):
    """Counts the calls of the searches' inner steps, apart from their own bookkeeping."""
    counted = Counter()

    def watch(module, name, limit):
        original = getattr(module, name)

        def counting(*arguments):
            counted[name] += 1
            assert counted[name] <= limit, name
            return original(*arguments)

        monkeypatch.setattr(module, name, counting)

    watch(_planning, "contains", 150_000)
    watch(_planning.Planner, "_as_sets", 15_000)
    watch(unbroken, "stepped", 1_200)
    watch(unbroken, "finishes", 70_000)
    return counted


def huge_round(size, rules):
    """Seat 0 holds a 7, a 10, a Q and both jokers."""
    kept = ["C7", "C10", "CQ", JOKER, JOKER]
    cards = [card for card in DECK if card not in (*kept, "S2")]
    Random(size).shuffle(cards)
    hand, rest = kept + cards[: size - 5], ["S2", *cards[size - 5 :]]
    return Round.from_hands([hand, rest[::3], rest[1::3], rest[2::3]], rules=rules)


@pytest.mark.parametrize("size", [27, 36, 50])
@pytest.mark.parametrize("rules", [Rules(), PARTY], ids=["standard", "party"])
def test_hard_leads_from_a_huge_hand_within_its_caps(steps, size, rules):
    game = huge_round(size, rules)
    assert HARD.choose(seen(game)) in game.legal_moves()
    assert steps["finishes"]


@pytest.mark.parametrize("size", [27, 50])
@pytest.mark.parametrize("meld", ["C7", "C10", "CQ"])
def test_a_choice_from_a_huge_hand_stays_within_the_caps(steps, size, meld):
    game = huge_round(size, PARTY)
    game.play(meld)
    assert pick_choice(seen(game)) in game.legal_moves()
    assert steps["_as_sets"]


def test_rough_splits_still_keep_sets_and_runs_whole(monkeypatch):
    monkeypatch.setattr(_picking, "MAX_NODES", 0)
    assert choice_of("hard", facing("C4 D7 H7 SQ DK", "S6")) == "SQ"
    assert choice_of("hard", facing("C4 S9 S10 SJ DQ", "H7")) == "DQ"


def test_the_richest_of_many_deals_are_weighed_exactly(monkeypatch):
    views = [seen(Round(seed=seed)) for seed in range(1000)]
    richest = sorted(views, key=lambda view: -len(view.legal_moves()))[:3]
    capped = list(map(HARD.choose, richest))
    monkeypatch.setattr(_picking, "MAX_NODES", 10**9)
    monkeypatch.setattr(unbroken, "MAX_LISTED", 10**9)
    assert list(map(HARD.choose, richest)) == capped
