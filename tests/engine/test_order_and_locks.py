"""What may answer a meld: revolution, 11バック, 縛り and 数縛り."""

import pytest

from tests.engine.helpers import legal, play, refusal, seen, start

ALL_PASS = ("pass", "pass", "pass")


@pytest.mark.parametrize("four", ["C6 D6 H6 S6", "C6 D6 H6 JK", "C6 D6 JK JK"])
def test_a_set_of_four_reverses_the_order(four):
    game = start("C6 D6 H6 S6 JK JK C9 C3", "D4 DK", "H9", "S9")
    assert play(game, four) == ["play", "revolution"]
    play(game, *ALL_PASS, "C9")
    assert legal(game) == ["D4", "pass"]


def test_a_revolution_is_answered_in_the_new_order_and_undone():
    game = start("C6 D6 H6 S6 C3", "C4 D4 H4 S4 CK DK HK SK", "H9", "S9")
    play(game, "C6 D6 H6 S6")
    assert legal(game) == ["C4 D4 H4 S4", "pass"]
    assert play(game, "C4 D4 H4 S4") == ["play", "counter_revolution"]
    assert not seen(game).revolution


def test_four_eights_revolt_and_clear():
    game = start("C8 D8 H8 S8 C3", "D4", "H9", "S9")
    assert play(game, "C8 D8 H8 S8") == ["play", "revolution", "clear"]


def test_without_revolution_four_are_only_four():
    game = start("C6 D6 H6 S6 C3", "D4", "H9", "S9", revolution=False)
    assert play(game, "C6 D6 H6 S6") == ["play"]


@pytest.mark.parametrize(
    ("run", "switches", "revolts"),
    [
        ("C3 C4 C5 C6", {}, False),
        ("C3 C4 C5", {"run_revolution": True}, False),
        ("C3 C4 C5 C6", {"run_revolution": True}, True),
        ("C3 C4 C5 C6 C7", {"run_revolution": True}, True),
        ("C3 C4 C5 C6", {"run_revolution": True, "revolution": False}, False),
    ],
)
def test_a_run_revolts_only_under_its_own_rule(run, switches, revolts):
    game = start("C3 C4 C5 C6 C7 DK", "D4", "H9", "S9", **switches)
    play(game, run)
    assert seen(game).revolution == revolts


@pytest.mark.parametrize("jacks", ["CJ", "CJ DJ"])
def test_jack_back_flips_the_order_once_until_the_clear(jacks):
    game = start("CJ DJ C9 C3", "D4 H4 DK HK", "H9", "S9", jack_back=True)
    play(game, jacks)
    assert {move.rank for move in game.legal_moves()} == {"4", None}
    play(game, *ALL_PASS, "C9")
    assert legal(game) == ["DK", "HK", "pass"]


def test_jack_back_in_a_revolution_gives_the_normal_order():
    game = start("C6 D6 H6 S6 CJ C9", "D4 DK", "H9", "S9", jack_back=True)
    play(game, "C6 D6 H6 S6", *ALL_PASS, "CJ")
    assert legal(game) == ["DK", "pass"]
    play(game, *ALL_PASS)
    assert seen(game).reversed


def test_four_jacks_revolt_and_flip_back():
    game = start("CJ DJ HJ SJ C3", "CK DK HK SK C4 D4 H4 S4", "H9", "S9", jack_back=True)
    assert play(game, "CJ DJ HJ SJ") == ["play", "revolution", "jack_back"]
    assert legal(game) == ["CK DK HK SK", "pass"]


def test_a_second_jack_in_the_trick_flips_the_order_again():
    game = start("CJ CQ CK C3", "D9 D10 DJ D3", "H9", "S9", jack_back=True)
    play(game, "CJ CQ CK", "D9 D10 DJ")
    assert not seen(game).reversed


def test_the_same_suit_twice_locks_it_until_the_clear():
    game = start("H4 C3", "H7 D3 D4", "S9 HK JK", "S10")
    assert play(game, "H4", "H7") == ["play", "suit_lock"]
    assert legal(game) == ["HK", "JK", "pass"]
    assert refusal(game, "S9") == "suit_locked"
    play(game, *ALL_PASS, "D3")
    assert "S9" in legal(game)


def test_a_lock_needs_exactly_the_same_suits():
    game = start("H4 S4 C3", "H7 D7 D3", "S9", "S10")
    assert play(game, "H4 S4", "H7 D7") == ["play"]


def test_a_joker_satisfies_a_lock_only_beside_a_locked_suit():
    game = start("H4 S4 C3", "H7 S7 D3", "D9 H9 JK JK", "S10")
    play(game, "H4 S4", "H7 S7")
    assert legal(game) == ["H9 JK", "JK JK", "pass"]


@pytest.mark.parametrize(
    ("first", "second"), [("H4 JK", "H7 JK"), ("H4 JK", "H7 S7"), ("H4 S4", "H7 JK")]
)
def test_a_set_with_or_after_a_joker_starts_no_lock(first, second):
    game = start("H4 S4 JK C3", "H7 S7 JK D3", "S9", "S10")
    assert play(game, first, second) == ["play"]


def test_runs_lock_even_with_jokers():
    game = start("H3 H4 JK C3", "H6 H7 JK D3", "S9 S10 SJ HJ HQ HK", "D10")
    assert play(game, "H3 H4 JK=H5", "JK=H5 H6 H7") == ["play", "suit_lock"]
    assert legal(game) == ["HJ HQ HK", "pass"]


def test_sets_of_four_start_no_lock():
    game = start("C6 D6 H6 S6 C3", "C4 D4 H4 S4 D3", "S9", "S10")
    assert "suit_lock" not in play(game, "C6 D6 H6 S6", "C4 D4 H4 S4")


def test_without_suit_lock_suits_are_free():
    game = start("H4 C3", "H7 D3", "S9", "S10", suit_lock=False)
    play(game, "H4", "H7")
    assert legal(game) == ["S9", "pass"]


def test_one_step_locks_the_number_whatever_the_suits():
    game = start("H4 C3", "D5 D3", "C6 S6 S7 JK", "S10", number_lock=True)
    assert play(game, "H4", "D5") == ["play", "number_lock"]
    assert legal(game) == ["C6", "S6", "JK", "pass"]
    assert refusal(game, "S7") == "number_locked"


def test_both_locks_can_hold_at_once():
    game = start("H4 C3", "H5 D3", "C6 H6 H7", "S10", number_lock=True)
    assert play(game, "H4", "H5") == ["play", "suit_lock", "number_lock"]
    assert legal(game) == ["H6", "pass"]


def test_a_step_is_measured_in_the_order_before_each_play():
    game = start("H10 C3", "DJ D3", "C9 C10 CQ", "S10", number_lock=True, jack_back=True)
    assert play(game, "H10", "DJ") == ["play", "number_lock", "jack_back"]
    assert legal(game) == ["C10", "pass"]


def test_jokers_alone_never_start_a_number_lock_but_other_melds_with_them_do():
    game = start("H2 C3", "JK D3", "C6", "S10", number_lock=True)
    assert play(game, "H2", "JK") == ["play"]
    game = start("H4 S4 C3", "D5 JK D3", "C6", "S10", number_lock=True)
    assert play(game, "H4 S4", "D5 JK") == ["play", "number_lock"]
