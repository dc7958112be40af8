"""Each thing that つよい knows, in a position where ふつう does otherwise."""

import pytest

from daifugo import Round, cpu
from daifugo._tactics.outlook import spends_trump
from daifugo._tactics.unbroken import forced_way_out
from tests.cpu.helpers import FILLER, choice_of, facing
from tests.engine.helpers import play, seen


def choices(game):
    return choice_of("normal", game), choice_of("hard", game)


def test_it_keeps_a_set_whole():
    assert choices(facing("C4 D7 H7 SQ DK", "S6")) == ("D7", "SQ")


def test_it_keeps_a_run_whole():
    assert choices(facing("C4 S9 S10 SJ DQ", "H7")) == ("S9", "DQ")


def test_it_passes_rather_than_break_a_run():
    assert choices(facing("C4 D5 S9 S10 SJ", "H7")) == ("S9", "pass")


def test_it_cuts_with_an_eight_and_then_sheds_a_weak_card():
    game = facing("S3 C4 C7 D7 S8 DQ", "H6")
    assert choices(game) == ("C7", "S8")
    play(game, "S8")
    assert choice_of("hard", game) in ("S3", "C4")


@pytest.mark.parametrize("trump", ["S2", "JK"])
def test_it_saves_a_trump_while_its_hand_is_large(trump):
    assert choices(facing(f"S3 C4 D5 H6 C7 D7 S9 C10 DJ HQ {trump}", "HA")) == (trump, "pass")


def test_it_spends_a_trump_once_its_hand_is_small():
    assert choice_of("hard", facing("C4 D7 H7 S2", "HA")) == "S2"


def test_it_never_answers_with_a_trump_from_a_large_hand_without_a_reason():
    hard, held_back = cpu.create("hard"), 0
    for seed in range(15):
        game = Round(seed=seed)
        while not game.is_over:
            view = seen(game)
            move = hard.choose(view)
            if view.table and len(view.hand) >= 10 and min(view.counts) > 3:
                assert not spends_trump(move, view.reversed) or forced_way_out(view)
                held_back += any(spends_trump(meld, view.reversed) for meld in view.legal_moves())
            game.play(move)
    assert held_back > 50


def test_it_counts_the_played_cards():
    kings_are_high = ("C3 D4 H5 S6 CQ", "D3 H4 S5 C6 DJ", "H3 S4 C5 D6 H10")
    aces_are_out = ("C3 D4 H5 SA C2", "D3 H4 S5 CA D2", "H3 S4 C5 DA JK")
    assert choice_of("hard", facing("C4 HK", None, kings_are_high)) == "HK"
    assert choice_of("hard", facing("C4 HK", None, aces_are_out)) == "C4"


def test_it_sees_a_forced_way_out_and_follows_it():
    game = facing("C4 S8 D2 H2 JK", "C7")
    play_order = []
    while game.hand(0):
        move = choice_of("hard", game) if game.turn == 0 else choice_of("normal", game)
        play_order += [game.turn] * (move != "pass")
        game.play(move)
    assert set(play_order) == {0}
    assert choices(facing("C4 S8 D2 H2"))[0] == "C4"
    assert choices(facing("C4 S8 D2 H2"))[1] != "C4"


def test_it_starts_a_revolution_with_a_weak_hand():
    others = ("D10 HJ SQ CK DA H2", "H10 SJ CQ DK HA S2", "S10 CJ DQ HK SA C2")
    game = facing("C3 D3 H4 S5 C6 C9 D9 H9 S9", None, others)
    assert choices(game) == ("C3 D3", "C9 D9 H9 S9")


def test_it_holds_a_revolution_back_with_a_strong_hand():
    game = facing("C7 D7 H7 S7 SQ DK HK HA C2 D2")
    normal, hard = choices(game)
    assert normal == "C7 D7 H7 S7"
    assert len(hard.split()) < 4


def test_it_leads_a_pair_past_a_seat_with_one_card():
    hand = "C4 D7 H7 SQ"
    assert choice_of("hard", facing(hand)) == "C4"
    assert choices(facing(hand, None, ("S9", *FILLER[1:]))) == ("C4", "D7 H7")


def test_it_plays_high_in_front_of_a_seat_with_one_card():
    hand = "C4 D7 SK"
    assert choice_of("hard", facing(hand, "H6")) == "D7"
    assert choices(facing(hand, "H6", ("S9", *FILLER[1:]))) == ("D7", "SK")


def test_it_spends_a_trump_to_keep_the_lead_from_a_seat_that_is_about_to_go_out():
    hand = "S3 C4 D5 H6 C7 D7 S9 C10 DJ HQ S2"
    assert choice_of("hard", facing(hand, "HA", (*FILLER[:2], "H3"))) == "S2"
