"""Matches on deals that the caller gives."""

from itertools import repeat

import pytest

from daifugo import Match, Rules
from daifugo._page.features.study.commands import Study
from tests.engine.helpers import EVERYTHING, play_out, text
from tests.page.tab import Tab
from tests.reference import DECK, JOKER

ONE_ROUND = Rules(rounds_per_set=1)
CARDS = [*DECK, JOKER, JOKER]
HANDS = [CARDS[:14], CARDS[14:27], CARDS[27:41], CARDS[41:]]


@pytest.mark.parametrize("rules", [Rules(), EVERYTHING.replace(seats=5, rounds_per_set=2)])
def test_a_seeds_deals_give_its_match_and_its_record(rules):
    seeded = Match(rules, seed=3)
    given = Match.from_deals(seeded.deals, rules=rules)
    play_out(seeded)
    play_out(given)
    assert given.to_json() == seeded.to_json()


def test_a_stacked_deck_is_dealt_as_given_and_opens_in_the_page():
    match = Match.from_deals([HANDS], rules=ONE_ROUND)
    for seat, hand in enumerate(HANDS):
        assert sorted(text(match.round.hand(seat)).split()) == sorted(hand)
    play_out(match)
    tab = Tab()
    tab.ask("study", source={"file": match.to_json()})
    assert tab.session[Study].opened.match.rows() == match.rows()


@pytest.mark.parametrize(
    ("deals", "cause"),
    [
        (None, "deals must be a list"),
        ([], "ask for 1, not 0"),
        (repeat(HANDS), "ask for 1, not more"),
        ([" ".join(hand) for hand in HANDS], r"deals\[0\]: hands must be a list of four hands"),
        ([["S3", "S4", "S5", "S6"]], r"deals\[0\]: the hands must have \[13, 13, 14, 14\] cards"),
        ([["S3", "S4", "S5", "S3"]], "S3 appears twice"),
        ([["S3", "S4", "S5", "X9"]], r"deals\[0\]: in hands\[3\]"),
    ],
)
def test_bad_deals_are_refused_with_their_cause(deals, cause):
    with pytest.raises(ValueError, match=cause):
        Match.from_deals(deals, rules=ONE_ROUND)
