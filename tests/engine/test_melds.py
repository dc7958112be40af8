"""Sets, runs and jokers, by example."""

import pytest

from tests.engine.helpers import legal, play, refusal, start


def leads(hand, **switches):
    others = [card for card in ("C7", "D7", "H7", "C10", "D10", "H10") if card not in hand]
    return legal(start(hand, *others[:3], **switches))


def test_a_set_is_any_choice_of_one_rank():
    assert leads("C5 H5 S5") == ["C5", "H5", "S5", "C5 H5", "C5 S5", "H5 S5", "C5 H5 S5"]


def test_a_set_has_at_most_four_cards():
    assert "C5 D5 H5 JK" in leads("C5 D5 H5 S5 JK")
    assert "C5 D5 H5 S5 JK" not in leads("C5 D5 H5 S5 JK")


def test_each_place_of_a_joker_in_a_run_is_a_move_of_its_own():
    assert [move for move in leads("S5 S6 JK") if "=" in move] == ["JK=S4 S5 S6", "S5 S6 JK=S7"]


def test_a_five_with_both_jokers_is_a_set_or_one_of_three_runs():
    triples = {move for move in leads("S5 JK JK") if len(move.split()) == 3}
    assert triples == {"S5 JK JK", "JK=S3 JK=S4 S5", "JK=S4 S5 JK=S6", "S5 JK=S6 JK=S7"}


def test_two_jokers_make_no_duplicate_moves():
    assert leads("JK JK") == ["JK", "JK JK"]


def test_a_joker_may_stand_for_a_card_that_is_kept():
    game = start("S4 S5 S6 JK", "C7", "D7", "H7")
    play(game, "S4 JK=S5 S6")
    assert [str(card) for card in game.hand(0)] == ["S5"]


@pytest.mark.parametrize("cards", ["SA S2 S3", "S2 S3 S4", "S3 S4", "S3 S4 H5", "S3 S4 SK"])
def test_a_run_is_three_in_a_row_in_one_suit_without_wrapping(cards):
    assert refusal(start("S3 S4 H5 SK SA S2", "C7", "D7", "H7"), cards) == "no_meld"


def test_a_joker_does_not_extend_a_run_past_either_end():
    runs = [move for move in leads("S3 S4 HA H2 JK") if len(move.split()) == 3]
    assert runs == ["S3 S4 JK=S5", "JK=HK HA H2"]


def test_an_answer_has_the_same_kind_and_size_and_is_strictly_stronger():
    game = start("C5 D5 C3", "H4 S4 H5 S5 H6 S6 D6 CK", "D7", "H7")
    play(game, "C5 D5")
    assert legal(game) == ["D6 H6", "D6 S6", "H6 S6", "pass"]


def test_a_set_and_a_run_of_three_do_not_answer_each_other():
    game = start("C3 C4 C5 CK", "D9 H9 S9 H4 H5 H6", "D7", "H7")
    play(game, "C3 C4 C5")
    assert legal(game) == ["H4 H5 H6", "pass"]


def test_a_longer_run_is_no_answer():
    game = start("C3 C4 C5 CK", "H9 H10 HJ HQ", "D7", "H7")
    play(game, "C3 C4 C5")
    assert refusal(game, "H9 H10 HJ HQ") == "wrong_shape"


def test_a_joker_beats_a_two_but_not_a_joker():
    game = start("C2 C3", "JK D4", "JK S3", "H7")
    play(game, "C2", "JK")
    assert legal(game) == ["pass"]


def test_a_joker_in_a_set_takes_that_rank():
    game = start("C5 JK C3", "D6 H6 D4", "C6 JK", "H7")
    play(game, "C5 JK", "D6 H6")
    assert legal(game) == ["pass"]


@pytest.mark.parametrize("revolt", [[], ["CK DK HK SK", "pass", "pass", "pass"]])
def test_both_jokers_beat_any_pair_in_either_order(revolt):
    pair = "C3 D3" if revolt else "C2 D2"
    game = start(f"{pair} CK DK HK SK", "JK JK D4", "H2 S2 H3 S3", "H7")
    play(game, *revolt, pair, "JK JK")
    assert legal(game) == ["pass"]


@pytest.mark.parametrize(
    ("meld", "switch", "event"),
    [
        ("S6 S7 JK=S8", "eight_cut", "clear"),
        ("S9 S10 JK=SJ", "jack_back", "jack_back"),
        ("JK=S5 S6 S7", "five_skip", "skip"),
        ("JK=S9 S10 SJ", "nine_reverse", "reverse"),
    ],
)
def test_a_joker_counts_as_the_card_it_stands_for(meld, switch, event):
    game = start("S6 S7 S9 S10 SJ JK", "C7", "D7", "H7", **{switch: True})
    assert event in play(game, meld)


def test_a_joker_alone_stands_for_nothing():
    game = start("JK C3", "C7", "D7", "H7", jack_back=True, five_skip=True, nine_reverse=True)
    assert play(game, "JK") == ["play"]


def test_without_runs_there_are_only_sets():
    assert leads("S4 S5 S6", runs=False) == ["S4", "S5", "S6"]


def test_strict_runs_must_lie_wholly_beyond():
    game = start("C3 C4 C5 CK", "H5 H6 H7 H8", "D7", "S7", strict_runs=True)
    play(game, "C3 C4 C5")
    assert legal(game) == ["H6 H7 H8", "pass"]
    assert refusal(game, "H5 H6 H7") == "runs_overlap"


def test_strict_runs_look_downward_in_a_revolution():
    game = start("C9 C10 CJ CK DK HK SK D3", "H6 H7 H8 H9", "D7", "S7", strict_runs=True)
    play(game, "CK DK HK SK", "pass", "pass", "pass", "C9 C10 CJ")
    assert legal(game) == ["H6 H7 H8", "pass"]


@pytest.mark.parametrize("meld", ["C5 D5 H5 S5 JK", "C5 D5 H5 JK JK", "C5 D5 H5 S5 JK JK"])
@pytest.mark.parametrize("revolution", [True, False])
def test_big_sets_revolt_only_with_revolution(meld, revolution):
    game = start("C5 D5 H5 S5 JK JK C3", "C7", "D7", "H7", big_sets=True, revolution=revolution)
    assert play(game, meld) == ["play", "revolution"][: 1 + revolution]
