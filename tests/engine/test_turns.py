"""Whose turn it is: passes, clears, skips, direction and going out."""

import pytest

from tests.engine.helpers import legal, play, refusal, seen, start


def test_the_table_clears_when_everyone_else_has_passed():
    game = start("C4 C5", "D9", "H9", "S9")
    assert play(game, "C4", "pass", "pass") == ["pass"]
    assert play(game, "pass") == ["pass", "clear"]
    assert (game.turn, seen(game).table, legal(game)) == (0, None, ["C5"])


def test_passes_are_counted_anew_after_each_play():
    game = start("C4 CK C3", "D9 D3", "H9 H3", "S6 S3")
    play(game, "C4", "pass", "pass", "S6", "pass")
    assert (game.turn, str(seen(game).table), seen(game).passed) == (1, "S6", (0,))
    assert legal(game) == ["D9", "pass"]


def test_when_the_last_player_is_out_everyone_gets_a_turn_and_the_next_seat_leads():
    game = start("C3 C5", "DK", "H9 H3", "S6 S3")
    assert play(game, "C3", "DK") == ["play", "out"]
    assert play(game, "pass", "pass") == ["pass"]
    assert play(game, "pass") == ["pass", "clear"]
    assert game.turn == 2


def test_going_out_on_a_clearing_play_gives_the_lead_to_the_next_seat_still_in():
    game = start("C8", "D4", "H9 H3", "S6 S3", leader=1)
    assert play(game, "D4", "pass", "pass", "C8") == ["play", "out", "clear"]
    assert (game.turn, seen(game).table) == (2, None)


def test_the_round_ends_at_once_when_one_seat_is_left():
    game = start("C4", "D5", "H3 H9", "S6")
    assert play(game, "C4", "D5", "pass") == ["pass"]
    assert (game.is_over, game.standings) == (False, [])
    assert play(game, "S6") == ["play", "out", "round_over"]
    assert (game.is_over, game.standings) == (True, [0, 1, 3, 2])


@pytest.mark.parametrize("move", ["H9", "pass", "give H9"])
def test_there_is_no_move_after_the_end(move):
    game = start("C4", "D5", "H6", "H9")
    play(game, "C4", "D5", "H6")
    assert legal(game) == []
    assert refusal(game, move) == "round_over"


def test_the_effects_of_a_last_meld_still_apply():
    game = start("C6 D6 H6 S6", "D9 D3", "H9", "S9")
    play(game, "C6 D6 H6 S6")
    assert seen(game).revolution


@pytest.mark.parametrize(
    ("meld", "turn", "skips"),
    [("C5", 2, 1), ("C5 D5", 3, 2), ("C5 JK", 3, 2), ("C4 C5 C6", 2, 1)],
)
def test_each_five_skips_a_seat(meld, turn, skips):
    game = start("C4 C5 D5 C6 JK", "D9", "H9", "S9", five_skip=True)
    assert play(game, meld) == ["play"] + ["skip"] * skips
    assert game.turn == turn


def test_a_skipped_seat_gets_no_turn_before_the_clear():
    game = start("C5 C4", "D9", "H9", "S9", five_skip=True)
    assert play(game, "C5", "pass", "pass") == ["pass", "clear"]


@pytest.mark.parametrize("meld", ["C5 D5 H5", "C5 D5 H5 S5"])
def test_skipping_everyone_clears_the_table(meld):
    game = start("C5 D5 H5 S5 C4", "D9", "H9", "S9", five_skip=True)
    assert play(game, meld)[-4:] == ["skip", "skip", "skip", "clear"]
    assert game.turn == 0


def test_seats_that_are_out_do_not_use_up_a_skip():
    game = start("C5 C4", "D3", "H9", "S9", leader=1, five_skip=True)
    play(game, "D3", "pass", "pass")
    assert [(event.kind, event.seat) for event in game.play("C5")] == [("play", 0), ("skip", 2)]
    assert game.turn == 3


@pytest.mark.parametrize("meld", ["C9", "C9 D9", "C9 C10 CJ"])
def test_a_nine_reverses_the_direction_once_for_the_rest_of_the_round(meld):
    game = start("C9 D9 C10 CJ C4 D3", "DK", "HK", "SK", nine_reverse=True)
    play(game, meld)
    assert game.turn == 3
    play(game, "pass", "pass", "pass", "C4")
    assert (game.turn, seen(game).direction) == (3, -1)


def test_a_second_nine_restores_the_direction():
    game = start("C9 D9 C4", "DK", "HK", "SK", nine_reverse=True)
    play(game, "C9", "pass", "pass", "pass", "D9")
    assert game.turn == 1


def test_a_run_reverses_before_it_skips():
    switches = {"five_skip": True, "nine_reverse": True, "eight_cut": False}
    game = start("C5 C6 C7 C8 C9 D3", "DK", "HK", "SK", **switches)
    assert play(game, "C5 C6 C7 C8 C9") == ["play", "reverse", "skip"]
    assert game.turn == 2


def test_a_clear_comes_instead_of_a_skip():
    game = start("C5 C6 C7 C8 D3", "DK", "HK", "SK", five_skip=True)
    assert play(game, "C5 C6 C7 C8") == ["play", "clear"]


def test_after_going_out_on_a_nine_the_lead_goes_the_new_way():
    game = start("C9", "DK", "HK", "SK", nine_reverse=True)
    play(game, "C9", "pass", "pass", "pass")
    assert (game.turn, seen(game).table) == (3, None)


def test_a_lasting_pass_holds_until_the_clear():
    game = start("C4 CK C3", "D2 D3", "H9 H3", "S6 S3", lasting_pass=True)
    play(game, "C4", "pass", "H9", "pass", "CK")
    assert (game.turn, seen(game).passed) == (2, (1, 3))
    assert play(game, "pass") == ["pass", "clear"]
    play(game, "C3")
    assert game.turn == 1


def test_a_play_that_nobody_may_answer_clears_at_once():
    game = start("C4 C3", "D2", "H2", "S6 S3", lasting_pass=True)
    assert play(game, "C4", "pass", "pass", "S6", "pass") == ["pass", "clear"]
    game = start("C4 CK C3", "D2", "H2", "S6", lasting_pass=True)
    assert play(game, "C4", "pass", "pass", "S6", "CK") == ["play", "clear"]


def test_a_skip_is_no_pass_and_does_not_count_seats_that_passed():
    game = start("C3 CK C4", "D2 D3", "H5 H3", "S6 S3", lasting_pass=True, five_skip=True)
    play(game, "C3", "pass", "H5")
    assert game.turn == 0
    play(game, "CK", "pass")
    assert (game.turn, legal(game)) == (3, ["pass"])
    game = start("C3 C5 C4", "D2 D3", "H4 H3", "S6 S3", lasting_pass=True, five_skip=True)
    play(game, "C3", "pass", "H4", "pass")
    assert [(event.kind, event.seat) for event in game.play("C5")][1:] == [
        ("skip", 2),
        ("clear", 0),
    ]
