"""Places with 都落ち and 反則上がり."""

import pytest

from tests.engine.helpers import play, seen, start, text

REVOLT = ("CK DK HK SK", "pass", "pass", "pass")


def test_the_champion_falls_when_another_seat_goes_out_first():
    game = start("C4", "D2 D3", "H5", "S9 S3", champion=1, downfall=True)
    assert play(game, "C4") == ["play", "out", "downfall"]
    assert (game.turn, seen(game).places) == (2, (0, 3, None, None))
    assert {"D2", "D3"} <= set(text(seen(game).unseen).split())
    play(game, "H5")
    assert game.standings == [0, 2, 3, 1]


@pytest.mark.parametrize(("champion", "is_on"), [(0, True), (None, True), (1, False)])
def test_nobody_falls_otherwise(champion, is_on):
    game = start("C4", "D5", "H6", "S9", champion=champion, downfall=is_on)
    play(game, "C4", "D5", "H6")
    assert game.standings == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("last", "switches", "is_foul"),
    [
        ("JK", {}, True),
        ("C5 JK", {}, True),
        ("C2", {}, True),
        ("CK CA C2", {}, True),
        ("C8", {}, True),
        ("C6 C7 C8", {}, True),
        ("S3", {"spade_three": True}, True),
        ("CA", {}, False),
        ("S3", {}, False),
        ("H3 S3", {"spade_three": True}, False),
        ("C8", {"eight_cut": False}, False),
        ("C6 C7 C8", {"plain_eight_runs": True}, False),
        ("C9 D9", {"ambulance": True}, False),
        ("C3 D3 H3 S3", {}, False),
        ("C2 D2 H2 S2", {}, True),
        ("C2", {"foul_finish": False}, False),
    ],
)
def test_which_last_melds_foul(last, switches, is_foul):
    game = start(last, "D4", "H4", "S4", **{"foul_finish": True, **switches})
    assert ("foul" in play(game, last)) == is_foul
    assert game.view(0).places[0] == (3 if is_foul else 0)


@pytest.mark.parametrize(("last", "is_foul"), [("C3", True), ("C2", False), ("JK", True)])
def test_in_a_revolution_the_three_fouls_instead(last, is_foul):
    game = start(f"CK DK HK SK {last}", "D4", "H4", "S4", foul_finish=True)
    assert ("foul" in play(game, *REVOLT, last)) == is_foul


def test_jack_back_does_not_change_which_rank_fouls():
    game = start("CJ C4", "D3", "H4", "S4", foul_finish=True, jack_back=True)
    assert play(game, "CJ", "D3") == ["play", "out"]


def test_the_earliest_offender_comes_last():
    game = start("C2", "JK", "H4 H3", "S5", foul_finish=True)
    play(game, "C2", "JK", "pass", "pass", "H4", "S5")
    assert game.standings == [3, 2, 1, 0]


def test_a_foul_sets_off_no_downfall_and_ranks_below_the_fallen():
    game = start("C8", "D4", "H5 H3", "S5 S3", champion=2, foul_finish=True, downfall=True)
    assert play(game, "C8") == ["play", "foul", "clear"]
    assert play(game, "D4") == ["play", "out", "downfall", "round_over"]
    assert game.standings == [1, 3, 2, 0]


def test_a_foul_after_the_downfall_also_ranks_below_the_fallen():
    game = start("C4", "D2", "H5 H3", "S5 S3", champion=2, foul_finish=True, downfall=True)
    play(game, "C4", "D2")
    assert game.standings == [0, 3, 2, 1]


def test_a_champion_that_fouled_does_not_fall_as_well():
    game = start("C8", "D4", "H5", "S5 S3", champion=0, foul_finish=True, downfall=True)
    assert play(game, "C8", "D4") == ["play", "out"]
    play(game, "H5")
    assert game.standings == [1, 2, 3, 0]


def test_after_three_fouls_the_seat_left_wins():
    game = start("C8", "D8", "H8", "S5", foul_finish=True)
    play(game, "C8", "D8", "H8")
    assert game.standings == [3, 2, 1, 0]
