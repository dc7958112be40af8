"""7渡し, 10捨て and 12ボンバー."""

from tests.engine.helpers import legal, play, refusal, seen, start, text

CHOICES = {"seven_pass": True, "ten_discard": True, "queen_bomber": True}


def test_each_seven_may_give_a_card_to_the_next_seat():
    game = start("C7 JK C3 D4 H5", "D9", "H9", "S9", seven_pass=True)
    play(game, "C7 JK")
    assert (game.turn, legal(game)) == (0, ["give C3", "give D4", "give H5", "pass"])
    play(game, "give C3", "give H5")
    assert (game.turn, text(game.hand(0)), text(game.hand(1))) == (1, "D4", "C3 H5 D9")


def test_two_jokers_are_one_choice():
    game = start("C7 JK JK", "D9", "H9", "S9", seven_pass=True)
    play(game, "C7")
    assert legal(game) == ["give JK", "pass"]


def test_a_gift_passes_over_seats_that_are_out():
    game = start("C7 C3 C4", "D4", "H9", "S9", leader=1, seven_pass=True)
    play(game, "D4", "pass", "pass", "C7", "give C3")
    assert text(game.hand(2)) == "C3 H9"


def test_a_gift_goes_in_the_direction_that_the_same_run_has_set():
    game = start("C7 C8 C9 D3 D4", "D9", "H9", "S9", seven_pass=True, nine_reverse=True)
    play(game, "C7 C8 C9", "give D3")
    assert text(game.hand(3)) == "D3 S9"


def test_only_the_two_seats_concerned_see_a_gift():
    game = start("C7 C3 C4", "D9", "H9", "S9", seven_pass=True)
    play(game, "C7", "give C3")
    gifts = [game.view(seat).history[-1] for seat in range(4)]
    assert [text(gift.cards) for gift in gifts] == ["C3", "C3", "", ""]
    assert {(gift.kind, gift.seat, gift.to, gift.move) for gift in gifts} == {("give", 0, 1, None)}


def test_each_ten_may_discard_a_card_face_up():
    game = start("C10 C3 C4", "D9", "H9", "S9", ten_discard=True)
    play(game, "C10", "discard C4")
    assert text(game.view(2).history[-1].cards) == "C4"
    assert "C4" in text(game.view(2).played)
    assert game.turn == 1


def test_a_pass_declines_the_rest_and_is_no_lasting_pass():
    game = start("C7 D7 CK DK C3", "D9 H9 D3", "H4", "S4", seven_pass=True, lasting_pass=True)
    assert play(game, "C7 D7", "pass") == ["decline"]
    play(game, "D9 H9", "pass", "pass")
    assert (game.turn, legal(game)) == (0, ["CK DK", "pass"])


def test_a_run_asks_in_order_and_clears_after_its_last_choice():
    game = start("C7 C8 C9 C10 CJ CQ D3 D4 D5", "D9", "H9", "S9", **CHOICES)
    assert play(game, "C7 C8 C9 C10 CJ CQ") == ["play"]
    assert [choice.kind for choice in seen(game).choices] == ["give", "discard", "name"]
    play(game, "pass", "discard D3")
    assert play(game, "name K") == ["name", "clear"]


def test_a_named_rank_leaves_every_hand():
    game = start("CQ CK C3", "DK HK D3", "H9", "SK S3", queen_bomber=True)
    play(game, "CQ")
    assert len(legal(game)) == 13
    assert refusal(game, "pass") == "choice_expected"
    assert play(game, "name K") == ["name", "discard", "discard", "discard"]
    assert [text(game.hand(seat)) for seat in range(4)] == ["C3", "D3", "H9", "S3"]


def test_a_rank_may_be_named_twice_and_with_an_empty_hand():
    game = start("CQ DQ", "DK D3", "H9", "S9", queen_bomber=True)
    assert play(game, "CQ DQ") == ["play"]
    assert play(game, "name K") == ["name", "discard"]
    assert play(game, "name K") == ["name", "out"]


def test_giving_and_discarding_stop_at_an_empty_hand():
    game = start("C7 D7 C3", "D9", "H9", "S9", seven_pass=True)
    assert play(game, "C7 D7", "give C3") == ["give", "out"]
    game = start("C10", "D9", "H9", "S9", ten_discard=True)
    assert play(game, "C10") == ["play", "out"]


def test_a_hand_emptied_by_a_choice_is_no_foul():
    game = start("C10 JK", "D9", "H9", "S9", ten_discard=True, foul_finish=True)
    assert play(game, "C10", "discard JK") == ["discard", "out"]


def test_a_foul_stands_through_the_choices_that_follow_it():
    game = start("CQ JK", "D9", "H9", "S9", queen_bomber=True, foul_finish=True)
    assert play(game, "CQ JK", "name 3", "name 4") == ["name", "foul"]


def test_emptied_seats_go_out_from_the_player_on_in_the_current_direction():
    hands = ("CK", "C9 C10 CJ CQ DK", "HK", "SK")
    game = start(*hands, leader=1, queen_bomber=True, nine_reverse=True)
    play(game, "C9 C10 CJ CQ", "name K")
    assert game.standings == [1, 0, 3, 2]


def test_a_champion_emptied_behind_another_seat_still_falls():
    game = start("CQ C3", "DK", "HK", "S9", champion=2, queen_bomber=True, downfall=True)
    play(game, "CQ", "name K")
    assert game.view(0).places == (None, 0, 3, None)


def test_a_fallen_seat_discards_nothing():
    game = start("C4", "DK D3", "HQ H3", "S9 S3", champion=1, queen_bomber=True, downfall=True)
    assert play(game, "C4", "HQ", "name K") == ["name"]
