"""The melds that clear the table at once."""

import pytest

from tests.engine.helpers import legal, play, refusal, seen, start

REVOLT = ("CK DK HK SK", "pass", "pass", "pass")


def cleared_by(game, move):
    """The rule by which `move` clears the table, or None if it stays."""
    last = game.play(move)[-1]
    return last.rule if last.kind == "clear" else None


@pytest.mark.parametrize(
    ("meld", "switches", "rule"),
    [
        ("C8", {}, "eight_cut"),
        ("C8 JK", {}, "eight_cut"),
        ("C6 C7 C8", {}, "eight_cut"),
        ("C8", {"eight_cut": False}, None),
        ("C6 C7 C8", {"plain_eight_runs": True}, None),
        ("C8", {"plain_eight_runs": True}, "eight_cut"),
        ("C9 D9", {}, None),
        ("C9 D9", {"ambulance": True}, "ambulance"),
        ("C9 JK", {"ambulance": True}, "ambulance"),
        ("C9", {"ambulance": True}, None),
        ("C9 D9 JK", {"ambulance": True}, None),
        ("C6 D6", {}, None),
        ("C6 D6", {"long_neck": True}, "long_neck"),
        ("C6 D6 H6", {"long_neck": True}, None),
        ("JK JK", {}, None),
        ("JK JK", {"top_clears": True}, "top_clears"),
        ("JK", {"top_clears": True}, None),
        ("C6 D6 H6 S6 JK JK", {"top_clears": True, "big_sets": True}, "top_clears"),
        ("C6 D6 H6 S6 JK", {"top_clears": True, "big_sets": True}, None),
        ("SA S2 JK", {"top_clears": True}, "top_clears"),
        ("JK=SK SA S2", {"top_clears": True}, None),
        ("C3 D3 H3", {}, None),
        ("C3 D3 H3", {"sandstorm": True}, "sandstorm"),
        ("C3 D3 JK", {"sandstorm": True}, None),
        ("C3 D3 H3 S3", {"sandstorm": True}, None),
    ],
)
def test_what_clears_when_led(meld, switches, rule):
    hand = "C3 D3 H3 S3 C6 D6 H6 S6 C7 C8 C9 D9 SA S2 JK JK"
    game = start(hand, "D4", "H4", "S4", **switches)
    assert cleared_by(game, meld) == rule
    assert game.turn == (0 if rule else 1)


def test_an_eight_must_still_beat_the_table():
    game = start("C9 C3", "D8 D3", "H4", "S4")
    play(game, "C9")
    assert refusal(game, "D8") == "too_weak"


def test_the_run_past_the_strongest_end_follows_the_order():
    hands = ("S3 S4 SA S2 JK CK DK HK SK", "D4", "H4", "C4")
    game = start(*hands, top_clears=True)
    assert "SA S2 JK" in legal(game)
    assert "JK S3 S4" not in legal(game)
    play(game, *REVOLT)
    assert "SA S2 JK" not in legal(game)
    assert cleared_by(game, "JK S3 S4") == "top_clears"
    assert "SA S2 JK" not in legal(start(*hands))


def test_the_run_past_the_two_beats_the_strongest_plain_run():
    game = start("HK HA H2 C3", "SA S2 JK D3", "H4", "C4", top_clears=True)
    play(game, "HK HA H2")
    assert legal(game) == ["SA S2 JK", "pass"]


@pytest.mark.parametrize(
    "before",
    [
        ("C2", "JK"),
        ("H4", "H5"),
        ("H4 H5 H6", "pass"),
        ("CK DK HK SK", "pass"),
    ],
)
def test_a_sandstorm_beats_anything_under_any_lock_or_order(before):
    first = f"{before[0]} C9"
    second = "D9" if before[1] == "pass" else f"{before[1]} D9"
    game = start(first, second, "C3 D3 S3 D4", "S4", sandstorm=True, number_lock=True)
    play(game, *before)
    assert cleared_by(game, "C3 D3 S3") == "sandstorm"
    assert game.turn == 2


def test_the_spade_three_beats_a_single_joker_and_clears():
    game = start("JK C3", "S3 H3 D2", "H4", "S4", spade_three=True)
    play(game, "JK")
    assert legal(game) == ["S3", "pass"]
    assert cleared_by(game, "S3") == "spade_three"
    assert game.turn == 1


def test_the_spade_three_ignores_both_locks():
    game = start("H4 C3", "H5 D3", "JK H3", "S3 S4", spade_three=True, number_lock=True)
    play(game, "H4", "H5", "JK")
    assert (seen(game).locked_suits, seen(game).number_lock) == ("H", True)
    assert cleared_by(game, "S3") == "spade_three"


def test_the_spade_three_returns_a_joker_in_a_revolution():
    game = start("CK DK HK SK JK C3", "S3 H3", "H4", "S4", spade_three=True)
    play(game, *REVOLT, "JK")
    assert legal(game) == ["S3", "pass"]


@pytest.mark.parametrize(("table", "is_on"), [("JK", False), ("JK JK", True), ("C2", True)])
def test_otherwise_the_spade_three_is_only_a_three(table, is_on):
    game = start("JK JK C2", "S3 H3", "H4", "S4", spade_three=is_on)
    play(game, table)
    assert legal(game) == ["pass"]
