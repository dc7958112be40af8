"""The journey's feats: what each asks for, and that it can be done at its table."""

import pytest

from daifugo._page.features.journey import feats
from daifugo._page.features.journey.tables import TABLES
from tests.engine.helpers import start
from tests.support.journey import play

SEEDS = dict.fromkeys(TABLES, 0)
"""With `hard` in the person's seat, as benchmarks/journey.py prints them."""
OTHERS = ("H3 H6 H10 CK DK HK SK D2 H2", "C3 CJ C2 JK")
RULES = ("spade_three", "five_skip", "seven_pass", "queen_bomber", "number_lock", "coup")


@pytest.mark.parametrize("name", TABLES)
def test_every_feat_can_be_reached(name):
    table, known = TABLES[name], SEEDS[name]
    # Should the CPUs come to play otherwise, a later seed will do.
    assert any(table.stars(play(table, "hard", seed))[2] for seed in range(known, known + 100))


@pytest.mark.parametrize(
    ("feat", "hand", "hit", "near_miss"),
    [
        (feats.cut_and_go, "S4 S8", "S8,S4", "S4,pass,pass,S8"),
        (feats.revolt_and_win, "CA DA HA SA S4", "CA DA HA SA,pass,pass,S4", "CA DA HA SA"),
        (
            feats.lock_out,
            "S4 D4 H9 HA S9",
            "S4,H6,pass,H9,pass,pass,D4,H10,pass,HA,pass,pass",
            "S4,H6,pass,H9,pass,pass,D4,H10,pass,HA,H2,pass,pass",
        ),
        (feats.beat_a_joker, "S3 S4 S9", "S4,pass,JK,S3", "S3,pass,JK,pass,pass"),
        (feats.skip_two, "D5 S5 S9", "D5 S5", "D5"),
        (
            feats.win_in_a_rush,
            "S4 SA",
            "S4,H6,pass,pass,H3,pass,pass,H10,pass,SA",
            "S4,H6,pass,pass,H3,pass,pass,D2 H2,pass,pass,H10,pass,SA",
        ),
        (feats.give_away_the_last, "S4 S7", "S7,give S4", "S4,pass,pass,S7"),
        (feats.trump_and_win, "S4 S2", "S2,pass,pass,S4", "S4,pass,pass,S2"),
        (feats.bomb_four_cards, "S4 SQ", "SQ,name K", "SQ,name 2"),
        (feats.revolt_by_a_trick, "S4 C9 D9 S9 H9", "C9 D9 S9", "C9 D9 S9 H9"),
        (feats.lock_both_ways, "S4 HJ HA", "S4,H10,pass,HJ,pass,pass", "S4,H10,pass,HA,pass,pass"),
    ],
)
def test_a_feat_asks_for_just_what_it_says(feat, hand, hit, near_miss):
    def doers(moves):
        game = start(hand, *OTHERS, seats=3, **dict.fromkeys(RULES, True))
        for move in moves.split(","):
            game.play(move)
        return [seat for seat in range(3) if feat(game.events, seat)]

    assert (doers(hit), doers(near_miss)) == ([0], [])
