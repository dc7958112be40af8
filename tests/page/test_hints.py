"""A hint, as the page gets it."""

from itertools import chain

import pytest

from daifugo import Round, Rules, View, cpu, review
from daifugo._page.features.study.review import _report
from daifugo._page.table.hints import describe_advice, describe_reason, percent


def hint_at(**facts):
    view = View.from_position(**facts)
    return describe_advice(review.advise(view), view)


def texts(moves):
    return [move["text"] for move in moves]


def test_the_candidates_come_best_first_and_the_first_is_selected():
    hint = hint_at(hand="C4 D6 H9 SK D2 JK", counts=(6, 9, 9, 9))
    percents = [each["percent"] for each in hint["candidates"]]
    assert (len(percents), hint["line"]) == (3, [])
    assert percents == sorted(percents, reverse=True)
    assert hint["moves"] == hint["candidates"][0]["moves"]
    assert hint["goal"] == {"place": 1, "or_better": False}


def test_the_goal_is_the_best_place_within_reach():
    second = hint_at(hand="C4 D6 SK D2", counts=(4, 0, 9, 9), places=(None, 0, None, None))
    assert second["goal"] == {"place": 2, "or_better": False}
    hopeless = hint_at(hand="C3 D3 H4 S4 C5 D6 H7 S9 C10 DJ", counts=(10, 1, 1, 12))
    assert hopeless["goal"]["or_better"]
    assert hopeless["candidates"][0]["percent"] >= 5


def test_a_way_out_is_sent_only_if_it_goes_on():
    assert texts(hint_at(hand="C3 JK", counts=(2, 9, 9, 9), table="C5")["line"]) == ["JK", "C3"]
    assert hint_at(hand="C6", counts=(1, 9, 9, 9), table="C5")["line"] == []


@pytest.mark.parametrize(("meld", "picks"), [("C10 D10", 2), ("CQ DQ", 1)])
def test_one_tap_picks_all_the_cards_of_a_choice_but_only_one_rank(meld, picks):
    rules = Rules(ten_discard=True, queen_bomber=True)
    view = View.from_position(hand=f"C3 D4 H5 S6 D9 {meld}", counts=(7, 9, 9, 9), rules=rules)
    game = view.sample(1)
    game.play(meld)
    hint = describe_advice(review.advise(game.view(0)), game.view(0))
    assert (len(hint["candidates"][0]["moves"]), len(hint["moves"])) == (2, picks)


@pytest.mark.parametrize(
    ("cards", "kind"), [("D6 H6", "set"), ("S4 S5 S6", "run"), ("D6", None), ("D2 JK", None)]
)
def test_a_reasons_cards_are_named_as_the_meld_that_they_are(cards, kind):
    reason = describe_reason("keeps_cards", {"cards": cards.split(), "instead_of": ["pass"]})
    assert (reason["meld"] and reason["meld"]["kind"], reason["instead_of"]) == (kind, [])


def test_only_what_is_proved_is_a_hundred_percent():
    assert [percent(chance) for chance in (0, 0.504, 0.9999, 1)] == [0, 50, 99, 100]


def name_of(move):
    """All that the page says of a meld."""
    return (
        move["text"] if move["has_namesake"] else (move["kind"], move["rank"], len(move["cards"]))
    )


def test_no_two_melds_of_a_hint_or_of_a_verdict_have_one_name():
    messages = []
    for seed in range(6):
        game, player = Round(seed=seed), cpu.create("easy", seed)
        while not game.is_over:
            view = game.view(game.turn)
            if len(view.hand) > 8 and len(view.legal_moves()) > 2:
                hint = describe_advice(review.advise(view), view)
                messages.append((hint["reason"], [each["moves"] for each in hint["candidates"]]))
            game.play(player.choose(view))
        for each in _report(game, 0, list(review.decisions(game)))["decisions"]:
            messages.append((each["reason"], [each["played"], (each["better"] or [])[:1]]))
    namesakes = 0
    for reason, options in messages:
        moves = [*chain(*options, reason["instead_of"]), reason["meld"]]
        melds = {move["text"]: move for move in moves if move and len(move["cards"]) > 1}
        assert len({name_of(meld) for meld in melds.values()}) == len(melds)
        namesakes += any(meld["has_namesake"] for meld in melds.values())
    assert 0 < namesakes < len(messages) / 2
